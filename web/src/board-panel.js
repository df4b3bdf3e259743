// The board with a player at each edge, as seen from one side.

import { Arrows } from "./arrows.js";
import { pieceIcon } from "./art.js";
import { Diagram } from "./diagram.js";
import { html, set } from "./dom.js";
import { onDemand } from "./on-demand.js";
import { PlayerBar } from "./player-bar.js";
import { sideOf, split } from "./position.js";
import { Squares } from "./squares.js";

/** @import { Describer } from "./describer.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Place, Solver } from "./solver.js" */
/** @import { GameNode } from "./view.js" */

export class BoardPanel {
  #describer;
  #pieceSet;
  #playerBars;
  #board;
  #solvingSide;
  /** @type {Element[]} */
  #highlighted = [];
  /** @type {HTMLElement | undefined} */
  #question;

  /**
   * @param {Describer} describer
   * @param {Settings} settings
   * @param {boolean} flipped
   * @param {Solver} [solver] one that is at work
   */
  constructor(describer, settings, flipped, solver) {
    this.#solvingSide = solver?.side;
    this.#describer = describer;
    this.#pieceSet = settings.pieceSet;
    this.diagram = new Diagram(describer.art, flipped, settings.pieceSet);
    this.arrows = new Arrows(describer.art, this.diagram);
    this.squares = new Squares(describer, flipped);
    this.#playerBars = [0, 1].map(
      (side) => new PlayerBar(describer, settings, side, side === solver?.side),
    );
    this.#board = html(
      "div",
      { part: "board" },
      this.diagram.element,
      this.squares.element,
      this.arrows.element,
    );
    const [near, far] = flipped ? [1, 0] : [0, 1];
    this.#playerBars[far].element.classList.add("far");
    const edges = this.#playerBars.map((bar) => bar.element);
    this.element = html(
      "div",
      { class: `board-panel ${describer.game.variant}` },
      edges[far],
      this.#board,
      edges[near],
    );
    if (!solver) return;
    onDemand.solve?.allowDragging(this.element, {
      lift: (place) => (solver.lift(place) ? this.#picture(place) : undefined),
      drop: (square) => solver.drop(square),
    });
  }

  get visibleBars() {
    return this.#playerBars.filter((bar) => !bar.element.hidden).length;
  }

  /**
   * @param {GameNode} node
   * @param {boolean} seen whether to draw the pieces, as well as name them
   */
  show(node, seen) {
    const { nodes, marker } = this.#describer.game;
    const { squares, hands, turn } = split(node.fen);
    const last = node.kind === "end" ? nodes[node.back ?? 0] : node;
    const { from, to } = last.kind === "start" ? { from: undefined, to: marker } : last;
    const king = last.check
      ? squares.indexOf("Kk"[last.kind === "start" ? turn : 1 - last.side])
      : -1;
    if (seen) this.diagram.show(squares, { from, to, check: king < 0 ? undefined : king });
    this.squares.show(squares);
    for (const bar of this.#playerBars) bar.show(hands);
    if (this.#solvingSide === undefined) return;
    // A finger on any other square still scrolls the page.
    squares.forEach((letter, square) => {
      const isOwn = !!letter && sideOf(letter) === this.#solvingSide;
      this.squares.cell(square)?.toggleAttribute("data-draggable", isOwn);
    });
  }

  /** @param {Place} place */
  #picture(place) {
    if (typeof place === "number") return this.diagram.raise(place);
    return this.element.querySelector(`[data-hand="${CSS.escape(place)}"] svg`) ?? undefined;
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
    const { art, say } = this.#describer;
    const faces = { promote: art.pieces[letter].promotes ?? letter, "no-promote": letter };
    const buttons = Object.entries(faces).map(([name, face]) =>
      html(
        "button",
        { part: `button ${name}`, "data-command": name },
        pieceIcon(art, face, this.#pieceSet),
        say(name),
      ),
    );
    this.#question = this.#board.appendChild(html("div", { class: "question" }, ...buttons));
    buttons[0].focus();
  }
}
