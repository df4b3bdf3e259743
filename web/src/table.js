// The board with a player at each edge, as seen from one side.

import { pieceIcon } from "./art.js";
import { Diagram } from "./diagram.js";
import { html, set } from "./dom.js";
import { split } from "./position.js";
import { Seat } from "./seat.js";
import { Squares } from "./squares.js";

/** @import { Narrator } from "./narrator.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Place, Solver } from "./solver.js" */
/** @import { GameNode } from "./view.js" */

export class Table {
  #narrator;
  #latin;
  #seats;
  #board;
  /** @type {Element[]} */
  #highlighted = [];
  /** @type {HTMLElement | undefined} */
  #question;

  /**
   * @param {Narrator} narrator
   * @param {Settings} settings
   * @param {boolean} flipped
   * @param {number} [solving] the side that a solver plays
   */
  constructor(narrator, settings, flipped, solving) {
    this.#narrator = narrator;
    this.#latin = settings.latin;
    this.diagram = new Diagram(narrator.art, flipped, settings.latin);
    this.squares = new Squares(narrator, flipped);
    this.#seats = [0, 1].map((side) => new Seat(narrator, settings, side, side === solving));
    this.#board = html("div", { part: "board" }, this.diagram.element, this.squares.element);
    const [near, far] = flipped ? [1, 0] : [0, 1];
    this.#seats[far].element.classList.add("far");
    const edges = this.#seats.map((seat) => seat.element);
    this.element = html(
      "div",
      { class: `table ${narrator.game.variant}` },
      edges[far],
      this.#board,
      edges[near],
    );
  }

  /**
   * @param {GameNode} node
   * @param {boolean} seen whether to draw the pieces, as well as name them
   */
  show(node, seen) {
    const { nodes, marker } = this.#narrator.game;
    const { squares, hands } = split(node.fen);
    const last = node.kind === "end" ? nodes[node.back ?? 0] : node;
    if (seen) this.diagram.show(squares, last.kind === "start" ? { to: marker } : last);
    this.squares.show(squares);
    for (const seat of this.#seats) seat.show(hands);
  }

  /**
   * Shows what a solver has picked, been hinted, got wrong or is being asked.
   * @param {Solver} solver
   */
  showAttempt(solver) {
    for (const element of this.#highlighted.splice(0)) {
      set(element, { class: undefined, "aria-selected": undefined, "aria-pressed": undefined });
    }
    for (const place of solver.hints) this.#highlight(place, "hinted");
    this.#highlight(solver.missed, "missed");
    const state = typeof solver.picked === "string" ? "aria-pressed" : "aria-selected";
    this.#highlight(solver.picked, "picked")?.setAttribute(state, "true");
    this.#highlight(solver.promotion?.to, "picked");
    this.#ask(solver.promotion?.piece);
  }

  /**
   * @param {Place | undefined} place
   * @param {string} name
   */
  #highlight(place, name) {
    const element =
      typeof place === "number"
        ? this.squares.cell(place)
        : place && this.element.querySelector(`[data-hand="${CSS.escape(place)}"]`);
    if (!element) return;
    this.#highlighted.push(element);
    return set(element, { class: name });
  }

  /** @param {string} [letter] the piece that may promote; none takes the question away */
  #ask(letter) {
    this.#question?.remove();
    if (!letter) return;
    const { art, say } = this.#narrator;
    const faces = { promote: art.pieces[letter].promotes ?? letter, "no-promote": letter };
    const buttons = Object.entries(faces).map(([name, face]) =>
      html(
        "button",
        { part: `button ${name}`, "data-command": name },
        pieceIcon(art, face, this.#latin),
        say(name),
      ),
    );
    this.#question = this.#board.appendChild(html("div", { class: "question" }, ...buttons));
    buttons[0].focus();
  }
}
