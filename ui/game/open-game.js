// The game on a board, and the requests about it, one at a time so that each finds the board current.

import { call, release } from "../frame/bridge.js";
import { Queue } from "../frame/queue.js";
import { clearError } from "../frame/toasts.js";
import { Board } from "./board.js";

/** @import { Change, EditState, Shown, Spot } from "../protocol.js" */

/** @type {EditState} */
const NO_GAME = {
  name: "",
  isUnsaved: false,
  canUndo: false,
  canRedo: false,
  revision: 0,
  standing: null,
};

/** Fires "move" when the board shows another node or view, "notation" for another notation, and "state" when `state` has changed. */
export class OpenGame extends EventTarget {
  board = new Board(() => this.#moved());
  /** The game; 0 while there is none. */
  id = 0;
  /** A line of the opening tree, or an engine's, that is shown in the game's place. */
  line = 0;
  isEngineLine = false;
  /** @type {EditState} */
  state = NO_GAME;
  /** Whether the game has no moves, so that a line of the tree leaves nothing. */
  isBlank = false;
  /** Whether the user has said not to save the game as it is. Its work is kept until it is closed. */
  isGivenUp = false;
  /** The node at which that line left the game. */
  #leftAt = 0;
  /** @type {number[]} */
  #wayToLine = [];
  /** Whether a comment has changed since the board got its view. */
  #isStale = false;
  #queue = new Queue();
  /** How many requests are under way that may put the board on another node. */
  #moving = 0;
  /** How many are under way that change the game. */
  #changing = 0;

  /** @returns {Spot} */
  get spot() {
    return { game: this.line || this.id, node: this.board.node, flipped: this.board.flipped };
  }

  /** The node of the game that is shown, or from which a line of the tree is. */
  get node() {
    return this.line ? this.#leftAt : this.board.node;
  }

  /**
   * The same as a place in the game itself.
   * @returns {Spot}
   */
  get ownSpot() {
    return { ...this.spot, game: this.id, node: this.node };
  }

  /** The game's nodes that lead to that one, as far as the board has them. */
  get way() {
    return this.line ? this.#wayToLine : this.board.way;
  }

  /** Whether closing it now could lose work, which `state` may not show yet. */
  get isAtRisk() {
    return this.state.isUnsaved || this.#changing > 0;
  }

  /**
   * Does something once all that was asked before it is done.
   * @template T
   * @param {() => Promise<T> | T} work
   */
  inTurn(work) {
    return this.#queue.add(work);
  }

  /**
   * Moves about on the board: at once, unless it has yet to show what earlier keys did.
   * @param {() => unknown} go
   */
  navigate(go) {
    if (!this.#moving) return go();
    return this.#move(() => {
      go();
      return this.#refresh();
    });
  }

  /**
   * @param {number} id 0 for a game that could not be read
   * @param {number} [node] where to open, in place of where the game says
   */
  open(id, node) {
    return this.#move(async () => {
      const shown = id ? await call("game_view", { game: id, node: node ?? null }) : undefined;
      await this.#release();
      this.id = id;
      if (shown) await this.#show(shown, false);
      else this.#setState(NO_GAME);
    });
  }

  close() {
    this.board.close();
    return this.inTurn(() => this.#release());
  }

  /** @param {Change} change */
  edit(change) {
    const free = this.board.isFree;
    return this.#edit(() => call("edit", { spot: this.spot, change, free }));
  }

  pasteHere() {
    return this.#edit(() => call("paste_here", { spot: this.spot }));
  }

  /**
   * Rewrites the comment of the node that the board is on, or is about to be on. The board keeps its
   * view meanwhile, since a new one would end what an input method is composing.
   * @param {(comment: string) => string} rewrite
   */
  comment(rewrite) {
    const write = () => {
      const { spot, board } = this;
      const text = rewrite(board.data?.comment ?? "");
      if (board.data) board.data.comment = text;
      this.#isStale = true;
      return async () => this.#setState(await call("comment", { spot, text }));
    };
    if (this.#moving || this.line) return this.#change(() => write()());
    this.#changing++;
    return this.inTurn(write()).finally(() => this.#changing--);
  }

  /** Asks for the state in its turn, since an edit may have overtaken the save's own answer. */
  followSave() {
    return this.inTurn(async () => {
      if (this.id) this.#setState(await call("edit_state", { game: this.id }));
    });
  }

  /** @param {EditState} state */
  #setState(state) {
    [this.state, this.isGivenUp] = [state, false];
    this.dispatchEvent(new Event("state"));
  }

  /** @param {number} number */
  goToNumber(number) {
    return this.#move(async () =>
      this.#goTo(await call("game_go_to", { spot: this.spot, number })),
    );
  }

  /**
   * Plays a move of the tree: in the game if it has that move, and else as a line of its own.
   * @param {string} played
   */
  playFromTree(played) {
    return this.#move(async () => {
      const step = await call("tree_play", { spot: this.spot, played });
      if ("node" in step) return this.#goTo(step.node);
      this.isEngineLine = false;
      await this.#showLine(step.line);
    });
  }

  /**
   * Shows an engine's line from the position on the board, after so many of its moves.
   * @param {string[]} moves
   * @param {number} played
   */
  playLine(moves, played) {
    return this.#move(async () => {
      const line = await call("play_line", { spot: this.spot, moves, played });
      this.isEngineLine = true;
      await this.#showLine(line);
    });
  }

  /** @param {number} line */
  async #showLine(line) {
    const shown = await call("game_view", { game: line, node: null });
    [this.#leftAt, this.#wayToLine] = [this.node, this.way];
    release(this.line);
    this.line = line;
    await this.#show(shown, false);
  }

  /**
   * Goes to a node of the game itself, from a line too.
   * @param {number | ((from: Spot) => Promise<number>)} where
   */
  goToInGame(where) {
    return this.#move(async () => {
      const node = typeof where === "number" ? where : await where(this.ownSpot);
      if (!this.line) return this.#goTo(node);
      await this.#backToGame(await call("game_view", { game: this.id, node }));
    });
  }

  /**
   * Asks how some work on a game stands, and shows what that has changed.
   * @template {{ shown: Shown | null }} Step
   * @param {number} game
   * @param {(spot: Spot) => Promise<Step>} ask
   * @returns {Promise<Step | undefined>} nothing once that game is closed
   */
  follow(game, ask) {
    return this.inTurn(async () => {
      const step = game === this.id ? await ask(this.ownSpot) : undefined;
      if (step?.shown)
        await (this.line ? this.#backToGame(step.shown) : this.#show(step.shown, true));
      return step;
    });
  }

  leaveLine() {
    return this.#move(async () =>
      this.#backToGame(await call("game_view", { game: this.id, node: this.#leftAt })),
    );
  }

  /** Adds the line that is shown, if any is, to the game: up to the move on the board, or whole. */
  async keepLine(isWhole = false) {
    if (!this.line) return;
    if (isWhole) this.navigate(this.board.commands.End);
    await this.#change(async () => {});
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

  /** @param {() => Promise<unknown> | unknown} work */
  #move(work) {
    this.#moving++;
    return this.inTurn(work).finally(() => this.#moving--);
  }

  /** @param {() => Promise<unknown>} work */
  #change(work) {
    this.#changing++;
    return this.#move(async () => {
      // A line of the tree that is written on is one that the user wants.
      await this.#keepLine();
      await work();
    }).finally(() => this.#changing--);
  }

  /** @param {() => Promise<Shown>} request */
  #edit(request) {
    return this.#change(async () => {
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
    if (this.#isStale || this.board.needsView) this.#move(() => this.#refresh());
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
      this.#setState(shown.state);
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
