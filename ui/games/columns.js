// The columns of a table of games: their headings, the order that those choose, and the rows.

import { button, html, set } from "../frame/dom.js";
import { say } from "../frame/session.js";

/** @import { GameRow, Slice } from "../protocol.js" */

/** @typedef {keyof typeof HEADINGS} Column */

const HEADINGS = {
  number: "",
  first: "",
  "first-rating": "Rating",
  second: "",
  "second-rating": "Rating",
  result: "Result",
  date: "Date",
  event: "Event",
  opening: "Opening",
  moves: "Moves",
  file: "File",
};
const COLUMNS = /** @type {Column[]} */ (Object.keys(HEADINGS));
/** @type {Column[]} */
const SORTABLE = COLUMNS.filter((column) => column !== "file");

export class Columns {
  #headings = COLUMNS.map((column) =>
    set(
      button({}, () => this.#sort(column)),
      { class: `cell ${column}` },
    ),
  );
  element = html("div", { class: "row head" }, ...this.#headings);
  /** @type {{ column: Column, descending: boolean }} */
  order = { column: "number", descending: false };
  #changed;

  /** @param {() => unknown} changed */
  constructor(changed) {
    this.#changed = changed;
    for (const [n, heading] of this.#headings.entries())
      heading.disabled = !SORTABLE.includes(COLUMNS[n]);
  }

  /** @param {Slice} slice */
  label({ players: [first, second], hasTitles }) {
    const { column, descending } = this.order;
    const headings = { ...HEADINGS, ...(hasTitles && { event: "Title" }) };
    for (const [n, [name, message]] of Object.entries(headings).entries()) {
      const words = message ? say(message) : ({ first, second }[name] ?? "#");
      if (this.#headings[n].textContent !== words) this.#headings[n].textContent = words;
      const isSorted = name === column && (descending || name !== "number");
      set(this.#headings[n], { "data-sort": isSorted ? (descending ? "down" : "up") : undefined });
    }
  }

  get commands() {
    const { column } = this.order;
    const shown = SORTABLE.filter((_, n) => this.#headings[n].offsetWidth);
    return {
      Sort: () => this.#sort(shown[(shown.indexOf(column) + 1) % shown.length]),
      Reverse: () => this.#sort(column),
    };
  }

  /** @param {Column} column */
  #sort(column) {
    this.order = { column, descending: column === this.order.column && !this.order.descending };
    return this.#changed();
  }
}

/** @param {GameRow} game */
export function drawGame(game) {
  const cells = COLUMNS.map((column) => {
    const text = `${game[column] ?? ""}`;
    return html(
      "span",
      { class: `cell ${column}`, title: text.length > 10 ? text : undefined },
      text,
    );
  });
  if (game.isCopy) set(cells[0], { title: say("IsCopy") });
  return html(
    "div",
    { class: game.isCopy ? "row copy" : "row", "data-key": game.key, "data-result": game.score },
    ...cells,
  );
}
