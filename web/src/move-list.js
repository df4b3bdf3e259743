// The score of the line that the reader is in. Only that line is built, so a book's size costs nothing.

import { html, withBreaks, withMarks } from "./dom.js";
import { lineAfter, lineTo } from "./view.js";

/** @import { Describer } from "./describer.js" */

/** A very long line is built this many moves on either side of the current one. */
const REACH = 400;
/** How many of its moves an unfolded variation shows. A click on one shows the whole. */
const PREVIEW = 10;

/** @param {number} seconds */
const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** A larger book prints only the line that is open. */
const MOST_PRINTED = 2000;

export class MoveList {
  #describer;
  #comments;
  /** The nodes that are listed. @type {number[]} */
  #line = [];
  /** The nodes whose alternatives are unfolded. @type {Set<number>} */
  unfolded = new Set();
  /** The current node. The list scrolls only when it changes. */
  index = 0;

  /**
   * @param {Describer} describer
   * @param {boolean} comments
   */
  constructor(describer, comments) {
    this.#describer = describer;
    this.#comments = comments;
    const label = describer.say("moves");
    this.element = html("div", { part: "moves", role: "group", tabindex: 0, "aria-label": label });
  }

  /** Has the next node that is shown bring the rows up to date, after the game has changed. */
  forget() {
    this.#line = [-1];
  }

  /** @param {number} index */
  show(index) {
    const { game } = this.#describer;
    const fresh = !this.#line.length;
    const line = [...lineTo(game, index), ...lineAfter(game, index)];
    const { ply } = game.nodes[index];
    const middle = ply - (ply % (REACH / 2));
    const listed = line.slice(Math.max(0, middle - REACH), middle + REACH);
    const moved = index !== this.index;
    this.index = index;
    if (fresh || listed[0] !== this.#line[0] || listed.at(-1) !== this.#line.at(-1)) {
      this.#line = listed;
      this.#build();
    }
    this.#markCurrent();
    // Measuring waits for the frame, so that many boards cost one layout.
    if (moved) requestAnimationFrame(() => this.#reveal());
  }

  /**
   * Folds or unfolds the alternatives to a node's next move.
   * @param {number} index
   */
  fold(index) {
    if (!this.unfolded.delete(index)) this.unfolded.add(index);
    const { scrollTop } = this.element;
    this.#build();
    this.#markCurrent();
    // WebKit scrolls up while rows are replaced.
    this.element.scrollTop = scrollTop;
  }

  get #current() {
    return this.element.querySelector(`.row [data-node="${this.index}"]`);
  }

  #markCurrent() {
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#current?.setAttribute("aria-current", "true");
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  #reveal() {
    const list = this.element;
    const frame = list.getBoundingClientRect();
    const { top, bottom, height } = this.#current?.getBoundingClientRect() ?? frame;
    if (top < frame.top || bottom + height > frame.bottom) {
      list.scrollTop += top - frame.top - (frame.height - height) / 3;
    }
  }

  #build() {
    const { nodes } = this.#describer.game;
    /** @type {HTMLElement[]} */
    const rows = [];
    /** The row that waits for the second player's reply. @type {HTMLElement | undefined} */
    let open;
    let aside = false;
    for (const index of [0, ...this.#line]) {
      const { kind, side, back = 0, comment } = nodes[index];
      const isMove = kind === "move" || kind === "unplayed";
      const joins = isMove && side ? open : undefined;
      const row = joins ?? html("div", { class: "row" });
      if (!joins) rows.push(row);
      open = isMove && !side ? row : undefined;
      aside ||= index > 0 && nodes[back].next !== index;
      const others = (index && nodes[back].choices?.filter((other) => other !== index)) || [];
      const column = isMove ? ["first", "second"][side] : "whole";
      const cell = html(
        "div",
        { class: aside ? `${column} aside` : column },
        this.#move(index, !joins),
      );
      row.append(cell);
      if (others.length) cell.append(this.#foldButton(back, others.length));
      if (comment && this.#comments)
        rows.push(html("p", { class: "printed" }, ...withMarks(comment)));
      for (const other of nodes.length > MOST_PRINTED ? [] : others) {
        if (other > index && !nodes[other].own)
          rows.push(html("p", { class: "printed" }, this.#inBrackets(other)));
      }
      if (this.unfolded.has(back)) rows.push(...others.map((other) => this.#variation(other)));
    }
    // Rows that are as they were stay, and so need no new layout.
    const old = [...this.element.children];
    rows.forEach((row, n) => {
      if (!old[n]) this.element.append(row);
      else if (!row.isEqualNode(old[n])) old[n].replaceWith(row);
    });
    for (const row of old.slice(rows.length)) row.remove();
  }

  /**
   * A variation as a book prints it, with its comments and its own variations.
   * @param {number} first
   */
  #inBrackets(first) {
    const describer = this.#describer;
    const words = [];
    let depth = 0;
    for (const node of describer.game.nodes.slice(first)) {
      const { opens, closes = 0, number = "", comment } = node;
      const note = this.#comments && comment ? ` ${withBreaks(comment)}` : "";
      words.push(
        `${opens ? "(" : ""}${number} ${describer.move(node)}${note}${")".repeat(closes)}`,
      );
      depth += Number(!!opens) - closes;
      if (depth <= 0) break;
    }
    return words.join(" ");
  }

  /**
   * @param {number} index
   * @param {number} count
   */
  #foldButton(index, count) {
    const unfolded = this.unfolded.has(index);
    const title = this.#describer.say("variations", count);
    return html(
      "button",
      {
        part: "fold",
        tabindex: -1,
        "data-fold": index,
        "aria-expanded": unfolded,
        "aria-label": title,
        title,
      },
      unfolded ? "−" : `+${count}`,
    );
  }

  /** @param {number} first */
  #variation(first) {
    const line = [first, ...lineAfter(this.#describer.game, first)];
    const moves = line.slice(0, PREVIEW).map((index) => this.#move(index, index === first));
    return html("div", { class: "variation" }, ...moves, line.length > PREVIEW ? "…" : "");
  }

  /**
   * @param {number} index
   * @param {boolean} leads whether it begins a row, and so needs its number
   */
  #move(index, leads) {
    const describer = this.#describer;
    const node = describer.game.nodes[index];
    const { kind, comment, bookmarks, seconds, own } = node;
    // Xiangqi numbers a pair of moves, and shogi each.
    const numbered = index && kind !== "end" && (leads || !node.number?.endsWith("…"));
    const number = numbered && (leads ? describer.number(node) : node.number);
    return html(
      "button",
      {
        part: index ? (own ? "move own" : "move") : undefined,
        class: comment && this.#comments ? `${kind} noted` : kind,
        tabindex: -1,
        "data-node": index,
        title: bookmarks?.join(),
      },
      number ? html("small", {}, `${number} `) : "",
      html("span", {}, ...withMarks(describer.move(node) + (bookmarks ? " ⚑" : ""))),
      seconds === undefined ? "" : html("time", {}, clock(seconds)),
    );
  }
}
