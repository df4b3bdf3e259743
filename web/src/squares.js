// The grid that lies over the picture: what a screen reader reads, and what a reader picks.

import { html, set } from "./dom.js";
import { insetClass } from "./styles.js";
import { COLUMNS } from "./view.js";

/** @import { Describer } from "./describer.js" */

/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-COLUMNS, 0],
  End: [COLUMNS, 0],
};

/**
 * @param {number} value
 * @param {number} count
 */
const within = (value, count) => Math.max(0, Math.min(value, count - 1));

export class Squares {
  #describer;
  /** In the order in which they are seen. @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} */
  #shown = [];
  #flipped;
  /** The one cell that Tab stops at. */
  #cursor = 0;

  /**
   * @param {Describer} describer
   * @param {boolean} flipped
   */
  constructor(describer, flipped) {
    this.#describer = describer;
    this.#flipped = flipped;
    const { art, game, say } = describer;
    const [x, y] = [0, 1].map((axis) => art.origin[axis] - art.cell[axis] / 2);
    this.element = html("div", {
      role: "grid",
      class: insetClass(y / art.height, x / art.width),
      "aria-label": say(game.variant),
    });
    for (let row = 0; row < art.rows; row++) {
      const cells = Array.from({ length: COLUMNS }, (_, column) =>
        html("div", { role: "gridcell", "data-square": this.#turn(row * COLUMNS + column) }),
      );
      this.#cells.push(...cells);
      this.element.append(html("div", { role: "row" }, ...cells));
    }
    this.#cells[0].tabIndex = 0;
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {string[]} squares */
  show(squares) {
    const describer = this.#describer;
    squares.forEach((letter, square) => {
      if (letter === this.#shown[square]) return;
      const content = letter ? describer.piece(letter) : describer.say("empty");
      this.cell(square)?.setAttribute("aria-label", `${describer.square(square)}, ${content}`);
    });
    this.#shown = squares;
  }

  /**
   * @param {number} square
   * @returns {HTMLElement | undefined}
   */
  cell(square) {
    return this.#cells[this.#turn(square)];
  }

  /** Gives the keys to the grid, without moving the page under a finger. */
  focus() {
    this.#cells[this.#cursor].focus({ preventScroll: true });
  }

  /**
   * From a square to its place as seen, or back.
   * @param {number} index
   */
  #turn(index) {
    return this.#flipped ? this.#describer.art.rows * COLUMNS - 1 - index : index;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) this.#moveCursor(step);
    else if (event.key === "Enter" || event.key === " ") this.#cells[this.#cursor].click();
    else return;
    event.preventDefault();
  }

  /** @param {number[]} step */
  #moveCursor([across, down]) {
    const old = this.#cursor;
    const row = within(Math.floor(old / COLUMNS) + down, this.#describer.art.rows);
    this.#cursor = row * COLUMNS + within((old % COLUMNS) + across, COLUMNS);
    this.#cells[this.#cursor].tabIndex = 0;
    this.#cells[this.#cursor].focus();
    if (old !== this.#cursor) set(this.#cells[old], { tabindex: undefined });
  }
}
