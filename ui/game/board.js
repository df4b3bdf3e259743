// <qifu-board> filling its part of the window.

import { lineTo } from "../../web/src/view.js";
import { html, set } from "../frame/dom.js";
import { session, watch } from "../frame/session.js";

/** @import { QifuBoard } from "../../web/src/element.js" */
/** @import { Arrow, GameNode } from "../../web/src/view.js" */
/** @import { BoardMove, Drawn, Shown } from "../protocol.js" */

/**
 * What the board needs in order to be edited.
 * @typedef {object} Editing
 * @property {(id: number) => Promise<BoardMove[]>} moves
 * @property {(move: BoardMove) => unknown} play
 * @property {(shape: Drawn) => unknown} draw
 * @property {HTMLElement[]} slotted
 */

/** The element's commands, by the app's names for them. */
const COMMANDS = {
  Back: "back",
  Next: "next",
  NextVariation: "next-variation",
  PreviousVariation: "previous-variation",
  PreviousBranch: "previous-branch",
  NextBranch: "next-branch",
  MainLine: "main-line",
  Start: "start",
  End: "end",
  Autoplay: "autoplay",
  ScrollUp: "scroll-up",
  ScrollDown: "scroll-down",
  Notation: "notation",
  Flip: "flip",
};

export class Board {
  #board = /** @type {QifuBoard} */ (
    set(document.createElement("qifu-board"), { fit: "", theme: "wood", smooth: "" })
  );
  element = html("div", { class: "room", tabindex: -1, "data-keys": "" });
  /** @type {Shown | undefined} */
  #shown;
  /** The notation that the settings chose when they were last looked at. */
  #chosen = "";
  #listening = new AbortController();

  /** @param {() => unknown} moved */
  constructor(moved) {
    this.#listen("qifu-move", () => moved());
    watch(this.element, () => this.#restyle());
    // The window gives the board its keys, so a click need not ring it as the thing in focus.
    this.element.addEventListener("mousedown", (event) => {
      if (event.defaultPrevented && event.target === this.#board) this.element.focus();
    });
  }

  /** @param {Editing} editing */
  allowEditing({ moves, play, draw, slotted }) {
    const offered = (/** @type {number} */ index) => {
      const shown = this.#shown;
      return index === shown?.at ? shown.moves : moves(shown?.ids[index] ?? 0);
    };
    this.#board.editor = { moves: offered, free: false };
    set(this.#board, { mode: "edit" }).append(...slotted);
    this.#listen("qifu-play", ({ from, to, piece, promotes }) =>
      play({ from, to, piece, promotes }),
    );
    this.#listen("qifu-draw", ({ from, to, color }) => draw({ from, to, color }));
  }

  get isFree() {
    return !!this.#board.editor?.free;
  }

  set isFree(free) {
    if (this.#board.editor) this.#board.editor.free = free;
  }

  /** The id of the node that is shown. */
  get node() {
    return this.#shown?.ids[this.#board.node] ?? 0;
  }

  /**
   * What the view says of that node.
   * @returns {GameNode | undefined}
   */
  get data() {
    return this.#shown?.view.games[0].nodes[this.#board.node];
  }

  /** Whether the board has gone beyond the part of a huge game that it was given. */
  get needsView() {
    return !!this.#shown?.serves && !this.#shown.serves.includes(this.node);
  }

  get flipped() {
    return this.#board.flipped;
  }

  set flipped(flipped) {
    this.#board.flipped = flipped;
  }

  /** @param {Arrow[]} shapes drawn with the record's */
  set shapes(shapes) {
    if (JSON.stringify(shapes) !== JSON.stringify(this.#board.shapes)) this.#board.shapes = shapes;
  }

  /** The ids of the nodes from the start to the one that is shown. */
  get way() {
    const { view, ids = [] } = this.#shown ?? {};
    return view ? [0, ...lineTo(view.games[0], this.#board.node)].map((index) => ids[index]) : [];
  }

  get position() {
    return this.#board.position;
  }

  get notation() {
    return this.#board.notation;
  }

  get commands() {
    return Object.fromEntries(
      Object.entries(COMMANDS).map(([name, command]) => [
        name,
        () => void this.#board.run(command),
      ]),
    );
  }

  /**
   * @param {Shown} shown
   * @param {boolean} [isSameGame] whether it keeps the notation that the user has switched to
   */
  async show(shown, isSameGame) {
    const board = this.#board;
    const [game, before] = [shown.view.games[0], this.#shown?.view.games[0]];
    // Another game keeps the user's own turn of the board, on top of its record's.
    const isTurnedByUser = board.flipped !== !!before?.flipped;
    const flipped = isTurnedByUser !== !!game.flipped;
    this.#chosen = session.notations[game.variant].chosen;
    const notation = isSameGame ? board.notation : this.#chosen || shown.notation;
    board.view = { ...shown.view, games: [{ ...game, opensAt: shown.at }] };
    Object.assign(board, { flipped, notation });
    this.#shown = shown;
    // On the page without a view, the element would look for a record of its own.
    if (!board.parentNode) this.element.append(board);
    await board.ready;
  }

  /**
   * Goes to a node, and returns whether the view has it.
   * @param {number} id
   */
  async goTo(id) {
    await this.#board.ready;
    return this.#board.goTo(this.#shown?.ids.indexOf(id) ?? -1);
  }

  /** Stops autoplay, which would take the board away from the move that is being written on. */
  pause() {
    this.#board.goTo(this.#board.node);
  }

  close() {
    this.#listening.abort();
  }

  /**
   * @param {string} type
   * @param {(detail: BoardMove & Drawn) => unknown} handle
   */
  #listen(type, handle) {
    const listener = (/** @type {Event} */ event) =>
      handle(/** @type {CustomEvent} */ (event).detail);
    this.#board.addEventListener(type, listener, { signal: this.#listening.signal });
  }

  #restyle() {
    set(this.#board, { pieces: session.pieces, lang: session.language });
    if (!this.#shown) return;
    const { chosen } = session.notations[this.#shown.view.games[0].variant];
    if (chosen !== this.#chosen) this.#board.notation = chosen || this.#shown.notation;
    this.#chosen = chosen;
  }
}
