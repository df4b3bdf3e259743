// Everywhere that a piece can be while a position is set up: the board, the hands and the box.

import { html, set } from "../frame/dom.js";
import { say } from "../frame/session.js";
import { Drawing } from "./drawing.js";

/** @import { Pile, SetupPlace, Starts } from "../protocol.js" */
/** @import { Steps } from "./steps.js" */

/** @type {SetupPlace} */
export const BOX = { box: "" };

export class Pieces {
  board = html("div", { class: "board", tabindex: 0, role: "application" });
  #hands = ["P", "p"].map((hand) => html("div", { class: "hand", "data-hand": hand }));
  #spare = [0, 1].map(() => html("div", { class: "piles" }));
  table = html("div", { class: "setup-table" }, this.#hands[1], this.board, this.#hands[0]);
  box = html("div", { class: "box", "data-box": "" }, this.#spare[1], this.#spare[0]);
  /** The piece that has been picked up. @type {SetupPlace | undefined} */
  held;
  /** The square that the keys work on. */
  cursor = 40;
  flipped = false;
  #starts;
  #steps;

  /**
   * @param {Starts} starts
   * @param {Steps} steps
   */
  constructor(starts, steps) {
    this.#starts = starts;
    this.#steps = steps;
    set(this.board, { "aria-label": `${say("SetUpBoard")}: ${say("SetUpKeys")}` });
  }

  get drawing() {
    const { flipped } = this;
    return Object.assign(new Drawing(this.#starts, this.#steps.board.variant), { flipped });
  }

  /**
   * The piece that can be taken from a place, or "".
   * @param {SetupPlace} place
   */
  letterAt(place) {
    const { squares, hands, spare } = this.#steps.board;
    if ("square" in place) return squares[place.square] ?? "";
    const [piles, letter] = "box" in place ? [spare, place.box] : [hands, place.hand];
    const pile = piles.flat().find((pile) => pile.letter === letter);
    return pile && ("box" in place || pile.count) ? letter : "";
  }

  /** @param {SetupPlace | undefined} place */
  hold(place) {
    this.held = place && this.letterAt(place) ? place : undefined;
    this.mark();
  }

  /**
   * A click: it picks a piece up, or puts down the one that is held.
   * @param {SetupPlace} place
   */
  async choose(place) {
    await this.#steps.settled;
    const { held } = this;
    if (!held) return this.hold(place);
    if (JSON.stringify(held) === JSON.stringify(place)) return this.hold(undefined);
    const isBeside = "hand" in held && "hand" in place && sideOf(held.hand) === sideOf(place.hand);
    if (isBeside || ("box" in held && "box" in place)) return this.hold(place);
    if (!("box" in held)) this.hold(undefined);
    await this.move(held, place);
    // A piece from the box stays in hand while the box has more.
    const left = this.#steps.board.spare.flat().filter(({ count }) => count);
    if ("box" in held && !left.some(({ letter }) => letter === held.box)) this.hold(undefined);
  }

  /**
   * @param {SetupPlace} from
   * @param {SetupPlace} to
   */
  move(from, to) {
    return this.#steps.take({ type: "move", value: [from, to] });
  }

  /** @param {number} square */
  turn(square) {
    if (this.held && "square" in this.held) this.hold(undefined);
    return this.#steps.take({ type: "turn", value: square });
  }

  draw() {
    const { squares, hands, spare, sides, turn, variant } = this.#steps.board;
    const { drawing } = this;
    this.cursor = Math.min(this.cursor, squares.length - 1);
    this.board.replaceChildren(drawing.board(squares));
    set(this.table, { "data-variant": variant });
    for (const part of [this.table, this.box]) part.classList.toggle("flipped", this.flipped);
    for (const side of [0, 1]) {
      const name = html("b", { class: side === turn ? "to-move" : undefined }, sides[side]);
      fill(this.#hands[side], "hand", hands[side], drawing, name);
      fill(this.#spare[side], "box", spare[side], drawing);
    }
    this.hold(this.held);
  }

  /** Shows which piece is held, and where the cursor is. */
  mark() {
    const [kind, value] = Object.entries(this.held ?? {})[0] ?? [];
    for (const part of [this.table, this.box]) {
      for (const place of part.querySelectorAll("[data-square],.pile")) {
        const isHeld = !!kind && place.getAttribute(`data-${kind}`) === `${value}`;
        place.classList.toggle("held", isHeld);
        place.classList.toggle("cursor", place.getAttribute("data-square") === `${this.cursor}`);
        if (place.matches(".pile")) set(place, { "aria-pressed": isHeld });
      }
    }
  }
}

/** @param {string} letter */
const sideOf = (letter) => letter === letter.toUpperCase();

/**
 * The place that an element is, or is in.
 * @param {EventTarget | null} target
 * @returns {SetupPlace | undefined}
 */
export function placeOf(target) {
  const place = /** @type {Element} */ (target)?.closest("[data-square],[data-hand],[data-box]");
  if (!place) return undefined;
  const { square, hand, box = "" } = /** @type {HTMLElement} */ (place).dataset;
  return square ? { square: Number(square) } : hand ? { hand } : { box };
}

/**
 * Draws a row of piles. It is one stop for Tab, and the focus stays where it was.
 * @param {HTMLElement} row
 * @param {"hand" | "box"} kind
 * @param {Pile[]} piles
 * @param {Drawing} drawing
 * @param {Node | string} [label]
 */
function fill(row, kind, piles, drawing, label = "") {
  const focused = [...row.querySelectorAll(".pile")].findIndex((it) => it.matches(":focus"));
  const buttons = piles.map(({ letter, name, count }, n) =>
    html(
      "button",
      {
        type: "button",
        class: "pile",
        [`data-${kind}`]: letter,
        "data-count": count,
        "aria-label": `${name} ${count}`,
        tabindex: n === Math.max(0, focused) ? 0 : -1,
      },
      drawing.icon(letter),
      html("small", {}, `${count}`),
    ),
  );
  row.replaceChildren(label, ...buttons);
  buttons[focused]?.focus();
}
