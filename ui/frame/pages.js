// The stack of pages in a window. Esc goes back to the one below, as it was left.

import { call } from "./bridge.js";
import { coalesced } from "./coalesce.js";
import { commandButton, focusTarget } from "./commands.js";
import { html } from "./dom.js";

/**
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {string} id what it shows, so that it is not open twice and the sidebar can mark it
 * @property {() => string} name
 * @property {() => void} close
 * @property {(isCovered: boolean) => void} [cover]
 */

/** Each page may hold a million rows, so those further down are closed. */
const MAX_PAGES = 8;

class Pages extends EventTarget {
  element = html("main");
  /** @type {Page[]} */
  #stack = [];
  /** Names the window after the page on top. One request at a time, so that the last name wins. */
  nameWindow = coalesced(() => call("name_window", { name: this.#stack.at(-1)?.name() ?? "" }));

  get top() {
    return this.#stack.at(-1)?.element;
  }

  get id() {
    return this.#stack.at(-1)?.id;
  }

  /** @param {Page} page */
  push(page) {
    const oldest = this.#stack.length >= MAX_PAGES && this.#stack[1];
    this.#drop((other, depth) => depth > 0 && (other.id === page.id || other === oldest));
    this.#stack.push(page);
    page.element.classList.add("page");
    this.element.append(page.element);
    this.show();
  }

  /** @param {Page} page the only one from now on */
  reset(page) {
    this.#drop(() => true);
    this.push(page);
  }

  /** Closes the page on top, unless it is the last. */
  back() {
    if (this.#stack.length < 2) return false;
    this.#drop((page) => page.element === this.top);
    this.show();
    return true;
  }

  /** Shows the page on top, focuses it, and names the window after it. */
  show() {
    for (const page of this.#stack) {
      page.element.hidden = page.element !== this.top;
      page.cover?.(page.element !== this.top);
    }
    focusTarget(this.top)?.focus();
    this.nameWindow();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(page: Page, depth: number) => boolean} shouldClose */
  #drop(shouldClose) {
    const closing = this.#stack.filter(shouldClose);
    this.#stack = this.#stack.filter((page) => !closing.includes(page));
    for (const page of closing) {
      page.close();
      page.element.remove();
    }
  }
}

export const pages = new Pages();

export const backButton = () => commandButton("Close", { icon: "back" });
