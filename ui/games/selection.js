// Which games of a list are selected, and selecting them with the mouse and with Shift.

import { call } from "../frame/bridge.js";
import { dataAt, html } from "../frame/dom.js";
import { icon } from "../frame/icons.js";

/** @import { Rows } from "../frame/rows.js" */
/** @import { GameRow, Selection as Sent } from "../protocol.js" */

/** The list's commands for the keys that, with Shift, select as they go. */
const STEPS = /** @type {const} */ ({
  ArrowUp: "Up",
  ArrowDown: "Down",
  PageUp: "PageUp",
  PageDown: "PageDown",
  Home: "First",
  End: "Last",
});

export const tick = () => html("span", { class: "tick" }, icon("tick"));

export class Selection {
  /** The keys of the selected games or, after "Select all", of the others. @type {Set<number>} */
  #keys = new Set();
  #isAll = false;
  /** The row that a Shift-click selects from. @type {number | undefined} */
  #pivot;
  /** The key of the row that was clicked plainly, which a Ctrl-click adds to. @type {number | undefined} */
  #clicked;
  /** The row that was last selected up to. @type {number | undefined} */
  #reach;
  #rows;
  #list;
  #changed;

  /**
   * @param {Rows<GameRow, number>} rows
   * @param {() => number | null} list
   * @param {() => unknown} changed
   */
  constructor(rows, list, changed) {
    this.#rows = rows;
    this.#list = list;
    this.#changed = changed;
    // It must hear of a click before the cursor moves.
    rows.element.addEventListener("mousedown", (event) => this.#pressed(event), { capture: true });
    rows.element.addEventListener("keydown", (event) => this.#stepped(event));
  }

  get isEmpty() {
    return this.#isAll ? this.#keys.size >= this.#rows.length : !this.#keys.size;
  }

  /** @returns {Sent | undefined} */
  get sent() {
    if (this.isEmpty) return undefined;
    return { type: this.#isAll ? "all_but" : "only", keys: [...this.#keys] };
  }

  /**
   * The selection or, without one, the game under the cursor.
   * @returns {Sent | undefined}
   */
  get orCurrent() {
    const { current } = this.#rows;
    return this.sent ?? (current && { type: "only", keys: [current.key] });
  }

  get commands() {
    return {
      Select: () => {
        const { current, index } = this.#rows;
        if (!current) return;
        this.#pivot = index;
        this.#toggle(current.key);
        this.#rows.select(index + 1);
      },
      SelectAll: () => this.set([], true),
      ...(!this.isEmpty && { Close: () => this.set([]) }),
    };
  }

  /** @param {number} key */
  has(key) {
    return this.#keys.has(key) !== this.#isAll;
  }

  /**
   * @param {number[]} keys
   * @param {boolean} [isAll] whether it is all the others that are selected
   */
  set(keys, isAll = false) {
    [this.#keys, this.#isAll, this.#clicked] = [new Set(keys), isAll, undefined];
    if (!keys.length) this.#pivot = undefined;
    this.#show();
  }

  /**
   * Gives a row that has just been drawn its check box.
   * @param {HTMLElement} row
   */
  adorn(row) {
    row.prepend(tick());
    return this.#mark(row);
  }

  /** @param {Element} row */
  #mark(row) {
    row.setAttribute("aria-checked", `${this.has(Number(row.getAttribute("data-key")))}`);
    return /** @type {HTMLElement} */ (row);
  }

  #show() {
    for (const row of this.#rows.element.querySelectorAll(".row")) this.#mark(row);
    this.#changed();
  }

  /** @param {number} key */
  #toggle(key) {
    if (!this.#keys.delete(key)) this.#keys.add(key);
    this.#clicked = undefined;
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #stepped(event) {
    const step = STEPS[/** @type {keyof typeof STEPS} */ (event.key)];
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    if (this.#reach !== this.#rows.index) this.#pivot = this.#rows.index;
    this.#pivot ??= this.#rows.index;
    this.#rows.commands[step]();
    this.#extend(this.#rows.index, false);
  }

  /** @param {MouseEvent} event */
  #pressed(event) {
    if (!dataAt(event, "key")) return;
    const [key, index] = ["key", "index"].map((name) => Number(dataAt(event, name)));
    // A finger has no Ctrl, so once something is selected each tap adds to that.
    const isAdding = event.ctrlKey || event.metaKey || (this.#rows.isTouched && !this.isEmpty);
    const isOnTick = !!(/** @type {Element} */ (event.target).closest(".tick"));
    if (event.button !== 0 || !(event.shiftKey || isAdding || isOnTick)) {
      // A selected row stays so, to be dragged or for its menu.
      if (!this.has(key)) this.set([]);
      [this.#pivot, this.#clicked] = [index, key];
      return;
    }
    // Two quick clicks here must not open the game.
    event.stopImmediatePropagation();
    if (event.shiftKey) this.#extend(index, isAdding || isOnTick);
    else {
      const { current } = this.#rows;
      const joins = isAdding && this.isEmpty && current?.key === this.#clicked;
      if (joins && current && current.key !== key) this.set([current.key]);
      this.#pivot = index;
      this.#toggle(key);
    }
    this.#rows.select(index);
  }

  /**
   * Selects up to a row. Not all of those between may have been fetched.
   * @param {number} index
   * @param {boolean} isAdding whether what is selected stays so
   */
  async #extend(index, isAdding) {
    this.#pivot ??= this.#rows.index;
    this.#reach = index;
    const [id, first] = [this.#list(), Math.min(this.#pivot, index)];
    const count = Math.abs(this.#pivot - index) + 1;
    const keys = id ? await call("games_keys", { id, first, count }) : [];
    if (id !== this.#list() || index !== this.#reach) return;
    if (!isAdding) return this.set(keys);
    for (const key of keys) this.#keys[this.#isAll ? "delete" : "add"](key);
    this.#show();
  }
}
