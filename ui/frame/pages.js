// A window's tabs, each a stack of pages. Esc goes back to the page below, as it was left.

import { call } from "./bridge.js";
import { coalesced } from "./coalesce.js";
import { commandButton, focusTarget } from "./commands.js";
import { html, set } from "./dom.js";
import { mayClose, workEvents, workIn } from "./unsaved.js";

/**
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {string} id what it shows, so that it is not open twice and the sidebar can mark it
 * @property {() => string} name
 * @property {() => void} close
 * @property {(isCovered: boolean) => void} [cover]
 */

/** @typedef {Page[]} Tab */

/** Each page may hold a million rows, so those further down are closed. */
const MAX_PAGES = 8;

/** @param {Page} page */
const isAtRisk = (page) => workIn(page.element).some((work) => work.isAtRisk);

/** @param {Tab} tab */
export const hasUnsaved = (tab) =>
  tab.some((page) => workIn(page.element).some((work) => work.isUnsaved));

class Pages extends EventTarget {
  /** For a screen reader, since not every page has a title in sight. */
  #heading = html("div", { class: "unseen", role: "heading", "aria-level": 1 });
  element = html("main", {}, this.#heading);
  /** @type {Tab} */
  tab = [];
  tabs = [this.tab];
  /** The tabs in the order in which they were last looked at. @type {Tab[]} */
  #visited = [];

  #nameWindow = coalesced(() => {
    const name = this.tab.at(-1)?.name() ?? "";
    return call("name_window", { name: hasUnsaved(this.tab) ? `• ${name}` : name });
  });

  constructor() {
    super();
    workEvents.addEventListener("change", () => this.nameWindow());
  }

  get top() {
    return this.tab.at(-1)?.element;
  }

  get id() {
    return this.tab.at(-1)?.id;
  }

  /** Names the window and the tabs after their pages. One request at a time, so that the last name wins. */
  nameWindow() {
    this.#heading.textContent = this.tab.at(-1)?.name() || "Qifu";
    this.dispatchEvent(new Event("name"));
    return this.#nameWindow();
  }

  /** @param {Page} page */
  push(page) {
    const oldest = this.tab.length >= MAX_PAGES && this.tab[1];
    const isSpare = (/** @type {Page} */ other) => other.id === page.id || other === oldest;
    this.#drop(this.tab, (other) => isSpare(other) && !isAtRisk(other));
    this.tab.push(page);
    page.element.classList.add("page");
    this.element.append(page.element);
    this.show();
  }

  /** @param {Page} page the only one of this tab from now on, or of a new one if this has unsaved work */
  reset(page) {
    if (this.tab.some(isAtRisk)) return this.openTab(page);
    this.#drop(this.tab, () => true);
    this.push(page);
  }

  /** @param {Page} page */
  openTab(page) {
    if (this.tab.length) {
      this.tab = [];
      this.tabs.push(this.tab);
    }
    this.push(page);
  }

  /**
   * Goes to the tab that shows something, and returns whether there is one.
   * @param {string} id
   */
  reveal(id) {
    const tab = this.tabs.find((pages) => pages.at(-1)?.id === id);
    if (tab) this.select(tab);
    return !!tab;
  }

  /** @param {Tab} tab */
  select(tab) {
    this.tab = tab;
    this.show();
  }

  /** @param {number} step */
  step(step) {
    const { tabs } = this;
    this.select(tabs[(tabs.indexOf(this.tab) + step + tabs.length) % tabs.length]);
  }

  /** Whether there is a page to go back to, in this tab or another. */
  get canGoBack() {
    return this.tab.length > 1 || this.tabs.indexOf(this.tab) > 0;
  }

  /** Closes the page on top, and with the last page of a later tab that tab. */
  async back() {
    const { tab, top } = this;
    if (tab.length < 2) return this.closeTab(tab);
    if (!top || (isAtRisk(tab[tab.length - 1]) && !(await mayClose(top)))) return;
    this.#drop(tab, (page) => page.element === top);
    this.show();
  }

  /** @param {Tab} tab unless it is the only one */
  async closeTab(tab) {
    if (this.tabs.length < 2 || (tab.some(isAtRisk) && !(await this.#settle(tab)))) return;
    this.#drop(tab, () => true);
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.#visited = this.#visited.filter((other) => other !== tab);
    this.select(this.#visited.at(-1) ?? this.tabs[0]);
  }

  /** Asks about all unsaved work, and returns whether none is left. */
  async settleAll() {
    for (const tab of this.tabs) if (!(await this.#settle(tab))) return false;
    return true;
  }

  /** Shows the page on top, focuses it, and names the window after it. */
  show() {
    this.#visited = [...this.#visited.filter((tab) => tab !== this.tab), this.tab];
    for (const page of this.tabs.flat()) {
      page.element.hidden = page.element !== this.top;
      page.cover?.(page.element !== this.top);
    }
    focusTarget(this.top)?.focus();
    this.nameWindow();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Tab} tab */
  async #settle(tab) {
    for (const page of [...tab].reverse()) {
      if (isAtRisk(page)) this.select(tab);
      if (!(await mayClose(page.element))) return false;
    }
    return true;
  }

  /**
   * @param {Tab} tab
   * @param {(page: Page, depth: number) => boolean} shouldClose
   */
  #drop(tab, shouldClose) {
    for (const page of tab.filter(shouldClose)) {
      tab.splice(tab.indexOf(page), 1);
      page.close();
      page.element.remove();
    }
  }
}

export const pages = new Pages();

export const backButton = () => commandButton("Close", { icon: "back" });

/**
 * Marks, from now on, the button in a bar that leads to the page on top.
 * @param {Element} bar
 */
export function markCurrentPage(bar) {
  pages.addEventListener("change", () => {
    for (const link of bar.querySelectorAll("[data-page]")) {
      const isCurrent = link.getAttribute("data-page") === pages.id;
      set(link, { "aria-current": isCurrent ? "page" : undefined });
    }
  });
}
