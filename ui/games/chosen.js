// The game that is open in a table's place, and stepping from it to the others.

import { call, release } from "../frame/bridge.js";
import { focusTarget } from "../frame/commands.js";
import { Queue } from "../frame/queue.js";
import { say } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { GameView } from "../game/view.js";

/** @import { Label } from "../frame/dom.js" */

/**
 * The title and the buttons around the games.
 * @typedef {object} Frame
 * @property {Label} title
 * @property {(name: string) => void} [named] hears the name of the open game; empty for none
 * @property {[number, number] | null} [at] the key of a game to open once it is read, and a node of it
 * @property {HTMLElement} [search] a field in the title's place
 * @property {() => HTMLElement} [back] makes the button that leaves
 * @property {() => HTMLElement} [expand] makes the button that a preview has
 */

/**
 * @typedef {object} Table
 * @property {HTMLElement} element
 * @property {HTMLElement} room what holds either it or the game
 * @property {() => number | null} id
 * @property {(index: number) => unknown} select
 * @property {(fen: string) => unknown} showReaching
 */

export class ChosenGame {
  /** Its key in the table. */
  key = 0;
  /** Whether its file has no other, so that there is no table to go back to. */
  isAlone = false;
  /** @type {GameView | undefined} */
  #view;
  #opening = new Queue();
  #isClosed = false;
  #frame;
  #table;

  /**
   * @param {Frame} frame
   * @param {Table} table
   */
  constructor(frame, table) {
    this.#frame = frame;
    this.#table = table;
  }

  /**
   * Its key and its node, if one is open.
   * @returns {[number, number] | undefined}
   */
  get at() {
    return this.#view && [this.key, this.#view.node];
  }

  /**
   * Opens a game once those asked for before it are open, so that no key is lost.
   * @param {number | undefined} key none means the game that is open by then
   * @param {number} step
   * @param {number} [node]
   */
  open(key, step, node) {
    return this.#opening.add(async () => {
      if (this.#view && !(await this.#view.settle())) return;
      const id = this.#table.id();
      const opened = id
        ? await call("games_open", { id, key: key ?? this.key, step }).catch(() => null)
        : null;
      if (this.#isClosed) return release(opened?.game);
      if (!opened) return showToast(say("NoOtherGame"));
      const { index, length, name } = opened.found;
      this.key = opened.found.key;
      this.#table.select(index);
      const view = this.#view ?? this.#makeView();
      this.#frame.named?.(name);
      await view.show(opened, name, this.isAlone ? undefined : [index + 1, length], node);
    });
  }

  /**
   * Follows the file's number of games: a lone game opens at once, and gets its table when others come.
   * @param {number} total
   * @param {boolean} isAlone
   */
  follow(total, isAlone) {
    const [at, wasAlone] = [this.#frame.at, this.isAlone];
    this.isAlone = isAlone || (wasAlone && total < 2);
    if (wasAlone && !this.isAlone) this.#view?.putInTable(this.#commands, [this.key + 1, total]);
    if (wasAlone) return;
    if (isAlone) this.open(0, 0, at?.[1]);
    else if (at && total > Math.max(1, at[0])) this.open(at[0], 0, at[1]);
    else return;
    this.#frame.at = null;
  }

  /** Resolves once what has been asked for is open. */
  settled() {
    return this.#opening.add(() => {});
  }

  close() {
    this.#isClosed = true;
    this.#view?.close();
  }

  get #commands() {
    return {
      Close: async () =>
        (!this.#view?.isAtRisk || (await this.#view.settle())) && this.#swap(undefined),
      NextGame: () => this.open(undefined, 1),
      PreviousGame: () => this.open(undefined, -1),
    };
  }

  #makeView() {
    const view = new GameView(this.#frame, this.#table.showReaching);
    if (!this.isAlone) view.putInTable(this.#commands);
    this.#swap(view);
    return view;
  }

  /** @param {GameView | undefined} view none goes back to the table */
  #swap(view) {
    const { element, room } = this.#table;
    const hasFocus = room.contains(document.activeElement) || !this.#frame.expand;
    this.#view?.close();
    this.#view?.element.remove();
    this.#view = view;
    if (!view) this.#frame.named?.("");
    element.hidden = !!view;
    room.append(view?.element ?? "");
    if (hasFocus) focusTarget(room)?.focus();
  }
}
