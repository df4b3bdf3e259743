// The tools beside the board, and the commands that change its game.

import { call } from "../frame/bridge.js";
import { around, commandButton, nameOf } from "../frame/commands.js";
import { ask, choose } from "../frame/dialog.js";
import { button, field, html, labelled, set } from "../frame/dom.js";
import { showEditMenu } from "../frame/menus.js";
import { say } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { commentField } from "./comment-field.js";
import { editHeaders } from "./headers.js";
import { MoveField } from "./move-field.js";

/** @import { Handlers } from "../frame/commands.js" */
/** @import { OpenGame } from "./open-game.js" */

/** The commands that are a change and nothing more. */
const CHANGES = /** @type {const} */ ({
  Undo: "undo",
  Redo: "redo",
  ClearShapes: "clear_shapes",
  DeleteMove: "delete_move",
  CutAfter: "cut_after",
  DeleteVariation: "delete_variation",
  Promote: "promote",
  VariationUp: "variation_up",
  VariationDown: "variation_down",
});

/** @param {Element} element */
function below(element) {
  const { left, bottom } = element.getBoundingClientRect();
  return [left, bottom + 4];
}

export class Editor {
  #game;
  #move;
  #comment;
  #undo = commandButton("Undo", { icon: "undo" });
  #redo = commandButton("Redo", { icon: "redo" });
  #mark = commandButton("Annotate", { icon: "mark" });
  #free = commandButton("FreeMode", { icon: "free" });
  /** @type {HTMLElement} */
  #menu = labelled(
    button({ icon: "edit" }, () => showEditMenu(below(this.#menu))),
    "EditMenu",
  );

  /** @param {OpenGame} game */
  constructor(game) {
    this.#game = game;
    this.#move = new MoveField(game);
    this.#comment = commentField(game);
    const buttons = [this.#undo, this.#redo, this.#mark, this.#free, this.#menu];
    const row = html("div", { class: "buttons" }, ...buttons);
    const tools = html("div", { slot: "tools", class: "tools" }, this.#move.element, row);
    game.board.allowEditing({
      moves: (node) => call("legal_moves", { spot: { ...game.spot, node } }),
      play: (value) => game.edit({ type: "move", value }),
      draw: (value) => game.edit({ type: "draw", value }),
      slotted: [tools, this.#comment],
    });
    game.addEventListener("state", () => {
      this.#undo.disabled = !game.state.canUndo;
      this.#redo.disabled = !game.state.canRedo;
    });
    game.board.element.addEventListener("contextmenu", (event) => {
      if (event.defaultPrevented || /** @type {Element} */ (event.target).matches("input,textarea"))
        return;
      event.preventDefault();
      showEditMenu([event.clientX, event.clientY]);
    });
  }

  /** @returns {Handlers} */
  get commands() {
    const game = this.#game;
    const changes = Object.entries(CHANGES).map(([name, type]) => [
      name,
      () => game.edit({ type }),
    ]);
    /** @type {Handlers} */
    const handlers = {
      ...Object.fromEntries(changes),
      TypeMove: () => this.#move.focus(false),
      Correct: () => this.#move.focus(true),
      Comment: () => this.#writeComment(),
      Annotate: () => this.#annotate(),
      Bookmark: () => this.#bookmark(),
      Draw: () => this.#draw(),
      EndLine: () => this.#endLine(),
      EditHeaders: () => editHeaders(game),
      FreeMode: () => this.#toggleFreeMode(),
      PasteHere: () => game.pasteHere(),
    };
    return around(handlers, (run) => {
      game.board.pause();
      return run();
    });
  }

  #writeComment() {
    const { length } = this.#comment.value;
    this.#comment.focus();
    this.#comment.setSelectionRange(length, length);
  }

  #toggleFreeMode() {
    const { board } = this.#game;
    board.isFree = !board.isFree;
    set(this.#free, { "aria-pressed": board.isFree });
    showToast(say(board.isFree ? "FreeModeOn" : "FreeModeOff"));
  }

  async #annotate() {
    const { annotations } = await call("edit_choices", { game: this.#game.id });
    const has = this.#game.board.data?.annotation?.split(" ")[0];
    const choices = annotations.map(([value, name, detail]) => ({
      value,
      name,
      detail,
      note: name === has ? "✓" : "",
    }));
    const chosen = await choose(choices, { kind: "menu marks", at: below(this.#mark) });
    if (chosen) await this.#game.edit({ type: "annotate", value: chosen.value });
  }

  async #endLine() {
    const { endings } = await call("edit_choices", { game: this.#game.id });
    const choices = endings.map((name, value) => ({ name, value }));
    const chosen = await choose(choices, { kind: "menu", at: below(this.#menu) });
    if (chosen) await this.#game.edit({ type: "end", value: chosen.value });
  }

  async #bookmark() {
    const input = field("BookmarkName");
    input.value = this.#game.board.data?.bookmarks?.[0] ?? "";
    if ((await ask(nameOf("Bookmark"), input, "Cancel", "Done")) === "Done")
      await this.#game.edit({ type: "bookmark", value: input.value });
  }

  async #draw() {
    const isShogi = this.#game.board.position.split("/").length === 9;
    const input = field(() => (isShogi ? "55, 7776, R7776" : "e4, h2e2, Rh2e2"));
    const question = html("div", {}, html("p", { class: "hint" }, say("DrawHint")), input);
    if ((await ask(nameOf("Draw"), question, "Cancel", "Done")) === "Done")
      await this.#game.edit({ type: "draw_typed", value: input.value });
  }
}
