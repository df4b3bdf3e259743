// The position that is being set up, with every earlier one to go back to.

import { call } from "../frame/bridge.js";
import { say } from "../frame/session.js";

/** @import { SetupBoard, SetupStep } from "../protocol.js" */

export class Steps extends EventTarget {
  #boards;
  #index = 0;
  /** Each step starts from the last one's result, however fast they come. @type {Promise<unknown>} */
  settled = Promise.resolve();

  /** @param {SetupBoard} board */
  constructor(board) {
    super();
    this.#boards = [board];
  }

  get board() {
    return this.#boards[this.#index];
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#boards.length - 1;
  }

  /** @param {SetupStep} step */
  take(step) {
    return this.#then(async () => this.#add(await call("set_up", { fen: this.board.fen, step })));
  }

  /**
   * Goes to another position. It rejects with the reason if the text is none.
   * @param {string} fen
   * @param {string} [variant] the game that it must be of
   */
  load(fen, variant) {
    return this.#then(async () => {
      const board = await call("set_up", { fen, step: null });
      if (variant && board.variant !== variant) throw say("OtherGamesPosition");
      this.#add(board);
    });
  }

  undo = () => this.#then(() => this.canUndo && this.#index--);

  redo = () => this.#then(() => this.canRedo && this.#index++);

  /** @param {SetupBoard} board */
  #add(board) {
    if (board.fen !== this.board.fen) this.#boards.splice(++this.#index, Infinity, board);
  }

  /** @param {() => unknown} work */
  #then(work) {
    const done = this.settled.then(work).then(() => this.dispatchEvent(new Event("change")));
    this.settled = done.catch(() => {});
    return done;
  }
}
