// Edit mode: takes moves and drawings from the board, and reports them to whoever keeps the record.

import { BoardInput } from "./board-input.js";
import { dataAt } from "./dom.js";
import { allowDrawing } from "./drawing.js";
import { Mover } from "./mover.js";
import { revise } from "./revise.js";
import { addSlots } from "./slots.js";
import { nextOf, VERSION } from "./view.js";

/** @import { Place } from "./drag.js" */
/** @import { Move } from "./mover.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Arrow, Game, GameNode, View } from "./view.js" */
/** @import { Owner, Viewer } from "./viewer.js" */

/**
 * A page's own rules.
 * @typedef {object} Editor
 * @property {(node: number) => Move[] | Promise<Move[]>} moves
 * @property {boolean} free whether any piece may go anywhere
 */

/** The milliseconds for which a dragged piece stays where it was put, while the move is played. */
const PATIENCE = 600;
/** The list's height on a phone, which must not grow with the game. */
const LIST_HEIGHT = 240;

export class Editing {
  #mover;
  /** @type {BoardInput | undefined} */
  #input;
  /** @type {GameNode | undefined} */
  #shown;
  /** Folds outlast a screen. @type {Set<number>} */
  #unfolded = new Set();

  /**
   * @param {Viewer} viewer
   * @param {Owner} owner
   */
  constructor(viewer, owner) {
    this.viewer = viewer;
    this.owner = owner;
    this.#mover = new Mover(viewer.describer.art, {
      moves: () => this.moves(),
      turn: () => this.turn,
      isFree: () => !!owner.editor()?.free,
      refresh: () => this.showPicked(),
      play: (move, isOffered) => {
        if (isOffered) this.#hold(move);
        else if (viewer.screen) viewer.screen.boardPanel.diagram.draggedTo = undefined;
        this.play(move);
      },
    });
  }

  /** The side to move. A record may have one side move twice, which only its next move shows. */
  get turn() {
    const next = nextOf(this.viewer.game, this.viewer.node);
    return next?.kind === "move" ? next.side : this.#mover.position.turn;
  }

  /** @returns {Move[] | Promise<Move[]>} */
  moves() {
    return this.owner.editor()?.moves(this.viewer.index) ?? [];
  }

  /** @param {Move} move */
  play(move) {
    this.owner.emit("qifu-play", { node: this.viewer.index, ...move });
  }

  /** @param {Arrow} shape */
  draw(shape) {
    this.owner.emit("qifu-draw", { node: this.viewer.index, ...shape });
  }

  /** @param {Place} place */
  pick(place) {
    this.viewer.autoplay(false);
    this.#mover.pick(place);
  }

  /**
   * @param {string} command
   * @returns {boolean} whether it applied
   */
  run(command) {
    const mover = this.#mover;
    if (command.endsWith("promote") && mover.promotion) mover.choose(command === "promote");
    else if (command === "cancel" && mover.picked !== undefined) {
      mover.cancel();
      this.showPicked();
    } else return false;
    return true;
  }

  /**
   * Takes a view that the page has set, if it can be an edit of the game that is shown.
   * @param {View | null} view
   * @param {number} number the game's
   */
  accept(view, number) {
    const { variant, flipped, nodes } = this.viewer.game;
    try {
      const game = view?.qifu === "view" && view.version <= VERSION && view.games[number - 1];
      if (!game || !this.owner.editor() || game.variant !== variant) return false;
      if (game.nodes[0].fen !== nodes[0].fen || !game.flipped !== !flipped) return false;
      if (!game.nodes.every((node) => node.fen)) return false;
      this.change(game, game.opensAt ?? 0);
      return true;
    } catch {
      // Loading it afresh says what is wrong with it.
      return false;
    }
  }

  /**
   * Shows the game as an edit has left it.
   * @param {Game} game
   * @param {number} index
   */
  change(game, index) {
    const { card } = this.owner;
    card.keepingFocus(() => {
      const words = revise(this.viewer, game, index);
      if (words) card.announce(words);
    });
  }

  /** @param {Screen} screen one that has just been built */
  attach(screen) {
    const { boardPanel, element, list, layout } = screen;
    this.#input = new BoardInput(boardPanel, this.#mover);
    allowDrawing(boardPanel, (shape) => this.draw(shape));
    addSlots(screen, !!this.owner.editor());
    layout.list = LIST_HEIGHT;
    if (list) list.unfolded = this.#unfolded;
    element.addEventListener("contextmenu", (event) => {
      const node = element.contains(/** @type {Node} */ (event.target)) && dataAt(event, "node");
      if (node) this.owner.card.keepingFocus(() => this.viewer.go(Number(node)));
    });
  }

  /** Follows the screen to the viewer's node. */
  show() {
    const { node } = this.viewer;
    if (node !== this.#shown) this.#mover.turnTo(node.fen);
    this.#shown = node;
    const { squares } = this.#mover.position;
    this.#input?.offer(squares, this.owner.editor() ? undefined : this.turn);
    this.showPicked();
  }

  showPicked() {
    this.#input?.show(this.#mover.targets);
  }

  close() {
    this.#mover.turnTo("");
  }

  /**
   * Keeps a dragged piece from going home for the moment before its move is shown.
   * @param {Move} move
   */
  #hold({ from, to }) {
    const diagram = this.viewer.screen?.boardPanel.diagram;
    if (from === undefined || diagram?.draggedTo !== to) return;
    const [[x, y], [fromX, fromY]] = [to, from].map((square) => diagram.centre(square));
    const translate = `${x - fromX}px ${y - fromY}px`;
    diagram.raise(from)?.animate({ translate: [translate, translate] }, PATIENCE);
  }
}
