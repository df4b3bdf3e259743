// The board with a player at each edge, as seen from one side.

import { Arrows } from "./arrows.js";
import { Diagram } from "./diagram.js";
import { html } from "./dom.js";
import { PlayerBar } from "./player-bar.js";
import { split } from "./position.js";
import { Squares } from "./squares.js";

/** @import { Describer } from "./describer.js" */
/** @import { Settings } from "./settings.js" */
/** @import { GameNode } from "./view.js" */

export class BoardPanel {
  #playerBars;

  /**
   * @param {Describer} describer
   * @param {Settings} settings
   * @param {boolean} flipped
   * @param {boolean[]} picks whether the reader picks pieces from each side's stand
   */
  constructor(describer, settings, flipped, picks) {
    this.describer = describer;
    this.pieceSet = settings.pieceSet;
    this.diagram = new Diagram(describer.art, flipped, settings.pieceSet);
    this.arrows = new Arrows(describer.art, this.diagram);
    this.squares = new Squares(describer, flipped);
    this.#playerBars = [0, 1].map((side) => new PlayerBar(describer, settings, side, picks[side]));
    this.board = html(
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
      this.board,
      edges[near],
    );
  }

  get visibleBars() {
    return this.#playerBars.filter((bar) => !bar.element.hidden).length;
  }

  /**
   * @param {GameNode} node
   * @param {boolean} seen whether to draw the pieces, as well as name them
   */
  show(node, seen) {
    const { nodes, marker } = this.describer.game;
    const { squares, hands, turn } = split(node.fen);
    const last = node.kind === "end" ? nodes[node.back ?? 0] : node;
    const { from, to } = last.kind === "start" ? { from: undefined, to: marker } : last;
    const king = last.check
      ? squares.indexOf("Kk"[last.kind === "start" ? turn : 1 - last.side])
      : -1;
    if (seen) this.diagram.show(squares, { from, to, check: king < 0 ? undefined : king });
    this.squares.show(squares);
    for (const bar of this.#playerBars) bar.show(hands);
  }
}
