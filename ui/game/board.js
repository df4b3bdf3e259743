// <qifu-board> filling its part of the window.

import { html, set } from "../frame/dom.js";
import { session, watch } from "../frame/session.js";

/** @import { QifuBoard } from "../../web/src/element.js" */

/** @import { Shown } from "../protocol.js" */

/** The element's commands, by the app's names for them. */
const COMMANDS = {
  Back: "back",
  Next: "next",
  NextVariation: "next-variation",
  PreviousVariation: "previous-variation",
  PreviousBranch: "previous-branch",
  NextBranch: "next-branch",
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
  element = html("div", { class: "room", tabindex: -1, "data-keys": "" }, this.#board);
  /** @type {Shown | undefined} */
  #shown;
  /** The notation that the settings chose when they were last looked at. */
  #chosen = "";
  #listening = new AbortController();

  /** @param {() => unknown} moved */
  constructor(moved) {
    this.#board.addEventListener("qifu-move", () => moved(), { signal: this.#listening.signal });
    watch(this.element, () => this.#restyle());
  }

  /** The node that is shown, as the view numbers it. */
  get node() {
    return this.#board.node;
  }

  get flipped() {
    return this.#board.flipped;
  }

  get position() {
    return this.#board.position;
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
   * @param {number} [node] where to open, in place of where the view says
   */
  async show(shown, node) {
    const board = this.#board;
    const [game, before] = [shown.view.games[0], this.#shown?.view.games[0]];
    // Another game keeps the user's own turn of the board, on top of its record's.
    const isTurnedByUser = board.flipped !== !!before?.flipped;
    const inUse = shown === this.#shown && board.notation;
    this.#shown = shown;
    this.#chosen = session.notations[game.variant].chosen;
    board.view = { ...shown.view, games: [{ ...game, opensAt: node ?? game.opensAt }] };
    board.flipped = isTurnedByUser !== !!game.flipped;
    board.notation = inUse || this.#chosen || shown.notation;
    await board.ready;
  }

  /** @param {number} node */
  async goTo(node) {
    await this.#board.ready;
    this.#board.goTo(node);
  }

  flip() {
    this.#board.flip();
  }

  close() {
    this.#listening.abort();
  }

  #restyle() {
    set(this.#board, { pieces: session.pieces, lang: session.language });
    if (!this.#shown) return;
    const { chosen } = session.notations[this.#shown.view.games[0].variant];
    if (chosen !== this.#chosen) this.#board.notation = chosen || this.#shown.notation;
    this.#chosen = chosen;
  }
}
