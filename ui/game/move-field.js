// The field in which a move is typed, with the moves that it may become.

import { call } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { dataAt, field, html, set } from "../frame/dom.js";
import { say } from "../frame/session.js";

/** @import { OpenGame } from "./open-game.js" */

export class MoveField {
  /** Whether the move takes the place of the one on the board. */
  #replaces = false;
  #input = field(() => say(this.#replaces ? "CorrectionHint" : "MoveHint"), {
    name: "move",
    role: "combobox",
    "aria-expanded": false,
    "aria-autocomplete": "list",
    "aria-controls": "completions",
    "data-own-keys": "",
  });
  #list = html("div", { id: "completions", class: "choices", role: "listbox", hidden: "" });
  element = html("div", { class: "move-field" }, this.#input, this.#list);
  /** @type {string[]} */
  #offered = [];
  /** Which of those the arrows have chosen; -1 for what is typed. */
  #selected = -1;
  #game;

  /** @param {OpenGame} game */
  constructor(game) {
    this.#game = game;
    const input = this.#input;
    input.addEventListener("input", () => this.#complete());
    input.addEventListener("focus", () => game.board.pause());
    input.addEventListener("blur", () => this.#reset());
    input.addEventListener("keydown", (event) => this.#press(event));
    game.addEventListener("move", () => this.#hasFocus && this.#complete());
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", (event) => {
      const move = this.#offered[Number(dataAt(event, "index"))];
      if (move) this.#play(move);
    });
  }

  /** @param {boolean} replaces */
  focus(replaces) {
    this.#setReplaces(replaces);
    this.#input.focus();
  }

  get #hasFocus() {
    return document.activeElement === this.#input;
  }

  /** @param {boolean} replaces */
  #setReplaces(replaces) {
    this.#replaces = replaces;
    const hint = say(replaces ? "CorrectionHint" : "MoveHint");
    set(this.#input, { placeholder: hint, "aria-label": hint });
  }

  #reset() {
    this.#input.value = "";
    this.#setReplaces(false);
    this.#offer([]);
  }

  #complete = coalesced(async () => {
    const { spot, board } = this.#game;
    const [text, replaces] = [this.#input.value, this.#replaces];
    set(this.#input, { "aria-invalid": undefined });
    const asked = { spot, text, notation: board.notation, replaces };
    const moves = text.trim() ? await call("completions", asked) : [];
    this.#offer(this.#hasFocus && text === this.#input.value ? moves : []);
  });

  /** @param {string[]} moves */
  #offer(moves) {
    this.#offered = moves;
    this.#list.hidden = !moves.length;
    const isLow = moves.length > 0 && this.#input.getBoundingClientRect().top > innerHeight / 2;
    this.#list.classList.toggle("upward", isLow);
    set(this.#input, { "aria-expanded": moves.length > 0 });
    this.#list.replaceChildren(
      ...moves.map((move, index) => html("div", { role: "option", "data-index": index }, move)),
    );
    this.#select(moves.length === 1 ? 0 : -1);
  }

  /** @param {number} index */
  #select(index) {
    this.#selected = index;
    for (const [n, row] of [...this.#list.children].entries())
      set(row, { "aria-selected": n === index });
    this.#list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { length } = this.#offered;
    const isBack = event.key === "ArrowUp" || (event.key === "Tab" && event.shiftKey);
    if (event.key === "Escape") this.#game.board.element.focus();
    else if (event.key === "Enter") {
      // A lone offer may be for what was typed a moment ago, and the text finds it anyway.
      this.#play((length > 1 && this.#offered[this.#selected]) || this.#input.value);
    } else if (length && /^(ArrowUp|ArrowDown|Tab)$/.test(event.key)) {
      this.#select(
        (Math.max(isBack ? 0 : -1, this.#selected) + (isBack ? length - 1 : 1)) % length,
      );
    } else return;
    event.preventDefault();
  }

  /** @param {string} text */
  async #play(text) {
    if (!text.trim()) return;
    const type = this.#replaces ? "correct" : "type";
    // The next move may be typed before this one is played.
    this.#reset();
    try {
      await this.#game.edit({ type, value: text });
    } catch (cause) {
      if (this.#hasFocus && !this.#input.value) {
        this.#setReplaces(type === "correct");
        set(Object.assign(this.#input, { value: text }), { "aria-invalid": true }).select();
      }
      throw cause;
    }
  }
}
