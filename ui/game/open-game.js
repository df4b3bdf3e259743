// The game on a board, and the requests about it, one at a time so that each finds the board current.

import { call, release } from "../frame/bridge.js";
import { clearError } from "../frame/toasts.js";
import { Board } from "./board.js";

/** @import { Change, EditState, Shown, Spot } from "../protocol.js" */

const NO_GAME = { name: "", isUnsaved: false, canUndo: false, canRedo: false };

/** Fires "move" when the board shows another node or view, and "state" when `state` has changed. */
export class OpenGame extends EventTarget {
  board = new Board(() => this.#moved());
  /** The game; 0 while there is none. */
  id = 0;
  /** A line of the opening tree that is shown in the game's place. */
  line = 0;
  /** @type {EditState} */
  state = NO_GAME;
  /** Whether the game has no moves, so that a line of the tree leaves nothing. */
  isBlank = false;
  /** Whether the user has said not to save the game as it is. Its work is kept until it is closed. */
  isGivenUp = false;
  /** The node at which that line left the game. */
  #leftAt = 0;
  /** Whether a comment has changed since the board got its view. */
  #isStale = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @returns {Spot} */
  get spot() {
    return { game: this.line || this.id, node: this.board.node, flipped: this.board.flipped };
  }

  /** The node of the game that is shown, or from which a line of the tree is. */
  get node() {
    return this.line ? this.#leftAt : this.board.node;
  }

  /**
   * Does something once all that was asked before it is done.
   * @template T
   * @param {() => Promise<T> | T} work
   * @returns {Promise<T>}
   */
  async inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return await done;
  }

  /**
   * @param {number} id 0 for a game that could not be read
   * @param {number} [node] where to open, in place of where the game says
   */
  open(id, node) {
    return this.inTurn(async () => {
      const shown = id ? await call("game_view", { game: id, node: node ?? null }) : undefined;
      await this.#release();
      this.id = id;
      if (shown) await this.#show(shown, false);
      else this.setState(NO_GAME);
    });
  }

  close() {
    this.board.close();
    return this.inTurn(() => this.#release());
  }

  /** @param {Change} change */
  edit(change) {
    return this.#change(() => call("edit", { spot: this.spot, change, free: this.board.isFree }));
  }

  pasteHere() {
    return this.#change(() => call("paste_here", { spot: this.spot }));
  }

  /**
   * Writes the comment of the node on the board. The board keeps its view meanwhile, since a new one
   * would end what an input method is composing.
   * @param {string} text
   */
  comment(text) {
    const { spot, board } = this;
    if (board.data) board.data.comment = text;
    this.#isStale = true;
    return this.inTurn(async () => this.setState(await call("comment", { spot, text })));
  }

  /** @param {EditState} state */
  setState(state) {
    [this.state, this.isGivenUp] = [state, false];
    this.dispatchEvent(new Event("state"));
  }

  /** @param {number} number */
  goToNumber(number) {
    return this.inTurn(async () =>
      this.#goTo(await call("game_go_to", { spot: this.spot, number })),
    );
  }

  /**
   * Plays a move of the tree: in the game if it has that move, and else as a line of its own.
   * @param {string} played
   */
  playFromTree(played) {
    return this.inTurn(async () => {
      const step = await call("tree_play", { spot: this.spot, played });
      if ("node" in step) return this.#goTo(step.node);
      const shown = await call("game_view", { game: step.line, node: null });
      this.#leftAt = this.node;
      release(this.line);
      this.line = step.line;
      await this.#show(shown, false);
    });
  }

  leaveLine() {
    return this.inTurn(async () =>
      this.#backToGame(await call("game_view", { game: this.id, node: this.#leftAt })),
    );
  }

  keepLine() {
    return this.inTurn(() => this.#keepLine());
  }

  async #keepLine() {
    if (this.line)
      await this.#backToGame(await call("keep_line", { game: this.id, line: this.spot }));
  }

  /** @param {Shown} shown */
  #backToGame(shown) {
    release(this.line);
    this.line = 0;
    return this.#show(shown, false);
  }

  /** @param {() => Promise<Shown>} request */
  #change(request) {
    return this.inTurn(async () => {
      // A line of the tree that is written on is one that the user wants.
      await this.#keepLine();
      await this.#show(await request(), true);
      clearError();
    });
  }

  /** @param {number} node */
  async #goTo(node) {
    if (await this.board.goTo(node)) return;
    await this.#show(await call("game_view", { game: this.spot.game, node }), true);
  }

  #moved() {
    this.dispatchEvent(new Event("move"));
    if (this.#isStale || this.board.needsView) this.inTurn(() => this.#refresh());
  }

  async #refresh() {
    while (this.#isStale || this.board.needsView) {
      const { game, node } = this.spot;
      const shown = await call("game_view", { game, node });
      // The user may have gone on meanwhile.
      if (node === this.board.node) return this.#show(shown, true);
    }
  }

  /**
   * @param {Shown} shown
   * @param {boolean} isSameGame
   */
  async #show(shown, isSameGame) {
    this.#isStale = false;
    await this.board.show(shown, isSameGame);
    if (!this.line) {
      this.isBlank = shown.ids.length === 1;
      this.setState(shown.state);
    }
    this.dispatchEvent(new Event("move"));
  }

  async #release() {
    if (this.id && this.isGivenUp) await call("discard", { game: this.id });
    release(this.id);
    release(this.line);
    this.id = this.line = 0;
  }
}
