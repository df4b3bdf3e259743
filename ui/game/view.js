// A game on its board, with all that can be done to it.

import { call, release } from "../frame/bridge.js";
import { commandButton, nameOf, registerCommands } from "../frame/commands.js";
import { ask } from "../frame/dialog.js";
import { button, errorNotice, field, html, localized, set } from "../frame/dom.js";
import { say, watch } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { Board } from "./board.js";
import { exportGame } from "./export.js";
import { TreePanel } from "./tree.js";

/** @import { Handlers } from "../frame/commands.js" */
/** @import { Copyable, Opened, Shown, Spot } from "../protocol.js" */

/** Whether the opening tree was beside the last board, and so is beside the next. */
let showsTree = false;

export class GameView {
  #board = new Board(() => this.#tree.update());
  #tree = new TreePanel(
    () => this.#spot,
    (move) => this.#play(move),
  );
  #title = html("h1");
  #count = html("span", { class: "count" });
  #error = html("div", { class: "aside" });
  #lineBanner = html(
    "div",
    { class: "detour", hidden: "" },
    localized("span", {}, "OffRecord"),
    button({ label: "BackToGame", kind: "plain" }, () => this.#leaveLine()),
  );
  #treeButton = commandButton("Tree", { icon: "tree", label: nameOf("Tree") });
  #stage = html(
    "div",
    { class: "stage" },
    html("div", {}, this.#lineBanner, this.#board.element),
    this.#tree.element,
  );
  element = html("div", { class: "game" });
  /** The game that was opened, and a line of the tree that is shown in its place. */
  #ids = { game: 0, line: 0 };
  /** @type {Shown | undefined} */
  #shown;
  /** The node at which that line left the game. */
  #leftAt = 0;
  /** @type {number[] | undefined} */
  #ordinal;
  #isClosed = false;
  #showReaching;

  /**
   * @param {{ back?: () => HTMLElement, expand?: () => HTMLElement }} frame
   * @param {Handlers} inTable what the table around it offers
   * @param {(fen: string) => unknown} showReaching lists the library's games that reach a position
   */
  constructor({ back, expand }, inTable, showReaching) {
    this.#showReaching = showReaching;
    const neighbours = [
      commandButton("PreviousGame", { icon: "up" }),
      commandButton("NextGame", { icon: "down" }),
    ];
    const actions = expand
      ? [expand()]
      : [
          commandButton("Flip", { icon: "flip", label: nameOf("Flip") }),
          this.#treeButton,
          commandButton("Export", { icon: "export", label: nameOf("Export") }),
          commandButton("Menu", { icon: "more" }),
        ];
    const bar = html("header", { class: "bar" }, back?.() ?? "", this.#title, this.#count);
    bar.append(...(inTable.NextGame ? neighbours : []), ...actions);
    this.element.append(bar, this.#error, this.#stage);
    this.showTree(showsTree && !expand);
    watch(this.#count, () => this.#label());
    registerCommands(this.element, "Game", () => ({
      ...inTable,
      ...(this.#ids.game && this.#commands),
    }));
  }

  /**
   * @param {Omit<Opened, "found">} opened
   * @param {string} name
   * @param {number[]} [ordinal] its number in its table, and that table's length
   * @param {number} [node] where to open, in place of where the game says
   */
  async show({ game, failure: cause }, name, ordinal, node) {
    const shown = game ? await call("game_view", { game }) : undefined;
    if (this.#isClosed) return release(game);
    this.#release();
    [this.#ids, this.#shown, this.#ordinal] = [{ game: game ?? 0, line: 0 }, shown, ordinal];
    this.#title.replaceChildren(name);
    this.#label();
    this.#error.replaceChildren(cause ? errorNotice(cause) : "");
    this.#stage.classList.toggle("failed", !shown);
    await this.#leaveLine(node ?? null);
  }

  /** The node of the game that is shown, or from which a line of the tree is. */
  get node() {
    return this.#ids.line ? this.#leftAt : this.#board.node;
  }

  /** @param {boolean} on */
  showTree(on) {
    set(this.#treeButton, { "aria-pressed": on });
    this.#tree.element.hidden = !on;
    return this.#tree.update();
  }

  close() {
    this.#isClosed = true;
    this.#release();
    this.#board.close();
    this.#tree.close();
  }

  /** @returns {Spot} */
  get #spot() {
    return {
      game: this.#ids.line || this.#ids.game,
      node: this.#board.node,
      flipped: this.#board.flipped,
    };
  }

  /** @returns {Handlers} */
  get #commands() {
    const copy = (/** @type {Copyable} */ what) => () =>
      call("copy", { spot: this.#spot, what }).then(showToast);
    return {
      ...this.#board.commands,
      GoTo: () => this.#goToNumber(),
      Tree: () => {
        showsTree = !!this.#tree.element.hidden;
        return this.showTree(showsTree);
      },
      Reaching: () => this.#showReaching(this.#board.position),
      CopyPosition: copy("position"),
      CopyGame: copy("game"),
      CopyTag: copy("tag"),
      Export: () => exportGame(this.#spot),
      ...(!this.#lineBanner.hidden && { Close: () => this.#leaveLine() }),
    };
  }

  #label() {
    this.#count.replaceChildren(this.#ordinal ? say("GameOf", ...this.#ordinal) : "");
  }

  #release() {
    for (const id of Object.values(this.#ids)) release(id);
  }

  async #goToNumber() {
    const input = field("AskMoveNumber", { inputmode: "numeric", maxlength: 7 });
    const answer = await ask(nameOf("GoTo"), input, "Cancel", "Done");
    const number = Number.parseInt(input.value.normalize("NFKC"), 10);
    if (answer !== "Done" || !(number >= 0)) return;
    await this.#board.goTo(await call("game_go_to", { spot: this.#spot, number }));
    await this.#tree.update();
  }

  /**
   * Plays a move of the tree: in the game if it has that move, and else as a line of its own.
   * @param {string} played
   */
  async #play(played) {
    const step = await call("tree_play", { spot: this.#spot, played });
    if ("line" in step) {
      const shown = await call("game_view", { game: step.line });
      if (!this.#ids.line) this.#leftAt = this.#board.node;
      release(this.#ids.line);
      this.#ids.line = step.line;
      this.#lineBanner.hidden = this.#shown?.view.games[0].nodes.length === 1;
      await this.#board.show(shown);
    } else await this.#board.goTo(step.node);
    await this.#tree.update();
  }

  /** @param {number | null} node none means where the game opens */
  async #leaveLine(node = this.#leftAt) {
    release(this.#ids.line);
    this.#ids.line = 0;
    this.#lineBanner.hidden = true;
    if (this.#shown) await this.#board.show(this.#shown, node ?? undefined);
    await this.#tree.update();
  }
}
