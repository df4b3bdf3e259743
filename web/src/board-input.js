// The reader's hand on the board, in solve mode and edit mode: picking, dragging and promoting.

import { pieceIcon } from "./art.js";
import { html, set } from "./dom.js";
import { allowDragging } from "./drag.js";
import { sideOf } from "./position.js";
import { COLUMNS } from "./view.js";

/** @import { BoardPanel } from "./board-panel.js" */
/** @import { Place } from "./drag.js" */
/** @import { Art } from "./view.js" */

/**
 * What decides about the reader's moves.
 * @typedef {object} Picker
 * @property {Place | undefined} picked
 * @property {{ piece: string, to: number } | undefined} promotion a move that waits for the choice
 * @property {(place: Place) => boolean} lift takes up a piece to drag, if it may be moved
 * @property {(square?: number) => void} drop ends a drag on a square, or anywhere else
 */

/**
 * Whether a piece may promote on its way, and whether it could never move again unless it did.
 * @param {Art} art
 * @param {string} letter
 * @param {number} from
 * @param {number} to
 */
export function promotionOf({ rows, zone = 0, pieces }, letter, from, to) {
  const [left, reached] = [from, to].map((square) => {
    const row = Math.floor(square / COLUMNS);
    return sideOf(letter) ? rows - 1 - row : row;
  });
  const { promotes, deadRows = 0 } = pieces[letter] ?? {};
  return { may: !!promotes && Math.min(left, reached) < zone, must: reached < deadRows };
}

export class BoardInput {
  #panel;
  #picker;
  /** @type {Element[]} */
  #highlighted = [];
  /** @type {HTMLElement | undefined} */
  #question;
  /** @type {Picker["promotion"]} */
  #asked;

  /**
   * @param {BoardPanel} panel
   * @param {Picker} picker
   */
  constructor(panel, picker) {
    this.#panel = panel;
    this.#picker = picker;
    panel.element.classList.add("picking");
    panel.element.addEventListener("pointerdown", ({ target }) => {
      if (!this.#question?.contains(/** @type {Node} */ (target)))
        panel.diagram.draggedTo = undefined;
    });
    allowDragging(panel.element, {
      lift: (place) => (picker.lift(place) ? this.#picture(place) : undefined),
      drop: (square) => {
        panel.diagram.draggedTo = square;
        picker.drop(square);
      },
    });
  }

  /**
   * Says which squares a finger drags from. On any other it still scrolls the page.
   * @param {string[]} squares
   * @param {number} [side] none for both
   */
  offer(squares, side) {
    squares.forEach((letter, square) => {
      const drags = !!letter && sideOf(letter) === (side ?? sideOf(letter));
      this.#panel.squares.cell(square)?.toggleAttribute("data-draggable", drags);
    });
  }

  /**
   * Shows what is picked or being asked, and other marks.
   * @param {[place: Place | undefined, name: string][]} marks
   */
  show(marks) {
    const { picked, promotion } = this.#picker;
    for (const element of this.#highlighted.splice(0)) {
      set(element, { class: undefined, "aria-selected": undefined, "aria-pressed": undefined });
    }
    for (const [place, name] of marks) this.#highlight(place, name);
    const state = typeof picked === "string" ? "aria-pressed" : "aria-selected";
    this.#highlight(picked, "picked")?.setAttribute(state, "true");
    this.#highlight(promotion?.to, "picked");
    if (promotion !== this.#asked) this.#ask(promotion?.piece);
    this.#asked = promotion;
  }

  /** @param {string} letter */
  #held(letter) {
    return this.#panel.element.querySelector(`[data-hand="${CSS.escape(letter)}"]`);
  }

  /** @param {Place} place */
  #picture(place) {
    if (typeof place === "number") return this.#panel.diagram.raise(place);
    return this.#held(place)?.querySelector("svg") ?? undefined;
  }

  /**
   * @param {Place | undefined} place
   * @param {string} name
   */
  #highlight(place, name) {
    const element =
      typeof place === "number" ? this.#panel.squares.cell(place) : place && this.#held(place);
    if (!element) return;
    this.#highlighted.push(element);
    return set(element, { class: name });
  }

  /** @param {string} [letter] the piece that may promote; none takes the question away */
  #ask(letter) {
    this.#question?.remove();
    if (!letter) return;
    const { describer, pieceSet, board } = this.#panel;
    const { art, say } = describer;
    const faces = { promote: art.pieces[letter].promotes ?? letter, "no-promote": letter };
    const buttons = Object.entries(faces).map(([name, face]) =>
      html(
        "button",
        { part: `button ${name}`, "data-command": name },
        pieceIcon(art, face, pieceSet),
        say(name),
      ),
    );
    this.#question = board.appendChild(html("div", { class: "question" }, ...buttons));
    buttons[0].focus();
  }
}
