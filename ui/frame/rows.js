// A virtual list of any length: only the visible rows are fetched and drawn.

import { coalesced } from "./coalesce.js";
import { dataAt, html, labelled, set } from "./dom.js";

/** How many rows are kept ready on each side of the visible ones. */
const OVERSCAN = 24;
/** Browsers lay out nothing much taller, so a longer list scrolls to scale. */
const MAX_HEIGHT = 16_000_000;
const MAX_POLL_INTERVAL = 160;

/**
 * @template Item
 * @typedef {{ rows: Item[], length: number, loading: boolean, anchor: number | null }} Slice
 */

/**
 * @template Item, Key
 * @typedef {object} Source
 * @property {string} name the message that says what it lists
 * @property {(first: number, count: number, anchor: Key | null) => Promise<Slice<Item> | undefined>} fetch
 *   gives nothing if the answer is out of date
 * @property {(item: Item) => Key} key
 * @property {(item: Item) => HTMLElement} draw
 * @property {(item: Item) => unknown} open
 * @property {(item: Item | undefined) => unknown} [onSelect] called with the item under the cursor
 */

/** @template Item, Key */
export class Rows {
  /** As the style sheet has it for this screen. */
  #rowHeight = 32;
  #layer = html("div", { class: "layer" });
  #track = html("div", { class: "track" }, this.#layer);
  element = html(
    "div",
    { class: "rows", role: "listbox", tabindex: 0, "data-keys": "" },
    this.#track,
  );
  #source;
  /** Whether it was last pressed with a finger, with which one tap opens a row. */
  isTouched = false;
  /** @type {Item[]} */
  #items = [];
  #first = 0;
  #length = 0;
  #selected = 0;
  /** The selected item, even once it has been scrolled away. @type {Item | undefined} */
  current;
  /** Counts the restarts, so that a fetch can tell that it is stale. */
  #restarts = 0;
  /** The key of the row that the cursor keeps to while others arrive. @type {Key | null} */
  #anchor = null;
  #seeksAnchor = false;
  /** Where the list is scrolled to, which a hidden element forgets. */
  #top = 0;
  #pollInterval = 5;
  #timer = 0;
  #isLoading = true;
  /** @type {((nothing?: undefined) => void)[]} */
  #filling = [];
  #sizes = new ResizeObserver(() => this.#resized());

  /** @param {Source<Item, Key>} source */
  constructor(source) {
    this.#source = source;
    this.#sizes.observe(this.element);
    this.element.addEventListener("scroll", () => this.#scrolled());
    labelled(this.element, source.name);
    this.element.addEventListener("pointerdown", ({ pointerType }) => {
      this.isTouched = pointerType === "touch";
    });
    this.element.addEventListener("mousedown", (event) => {
      const index = dataAt(event, "index");
      if (!index) return;
      this.select(Number(index));
      // A row may be redrawn between two clicks, and then no `dblclick` comes.
      if (event.button === 0 && (this.isTouched || event.detail === 2)) this.open();
    });
  }

  get length() {
    return this.#length;
  }

  /** The row that the cursor is on. */
  get index() {
    return this.#selected;
  }

  /** The commands that every list has. */
  get commands() {
    const page = Math.max(1, Math.floor(this.element.clientHeight / this.#rowHeight) - 1);
    const by = (/** @type {number} */ rows) => () => this.select(this.#selected + rows);
    const [Up, Down, PageUp, PageDown] = [-1, 1, -page, page].map(by);
    return {
      Up,
      Down,
      PageUp,
      PageDown,
      First: by(-Infinity),
      Last: by(Infinity),
      Enter: () => this.open(),
    };
  }

  /** Fetches the visible rows, and goes on doing so while more arrive. */
  refresh = coalesced(async () => {
    clearTimeout(this.#timer);
    const first = Math.max(0, Math.floor(this.#top / this.#rowHeight) - OVERSCAN);
    const [anchor, restarts] = [this.#anchor, this.#restarts];
    const slice = await this.#source.fetch(
      first,
      Math.ceil(innerHeight / this.#rowHeight) + 2 * OVERSCAN,
      anchor,
    );
    if (!slice || restarts !== this.#restarts) return;
    [this.#first, this.#length] = [first, slice.length];
    this.#sizeTrack();
    if (anchor === this.#anchor) this.#selected = slice.anchor ?? this.#selected;
    this.#selected = Math.max(0, Math.min(this.#selected, this.#length - 1));
    this.#draw(slice.rows);
    this.current = this.#items[this.#selected - first] ?? (this.#length ? this.current : undefined);
    if (this.#seeksAnchor && slice.anchor !== null) this.#scrollToSelection();
    this.#seeksAnchor &&= slice.loading;
    this.#positionRows();
    this.#markSelection();
    this.#isLoading = slice.loading;
    this.#pollInterval = Math.min(this.#pollInterval * 2, MAX_POLL_INTERVAL);
    if (!slice.loading || slice.length > 1) this.#filling.splice(0).map((resolve) => resolve());
    if (slice.loading) this.#timer = window.setTimeout(this.refresh, this.#pollInterval);
  });

  /**
   * Starts again from the top, or from the row with a key.
   * @param {Key | null} [anchor]
   */
  restart(anchor = null) {
    [this.#items, this.current] = [[], undefined];
    this.#restarts++;
    [this.#anchor, this.#seeksAnchor] = [anchor, anchor !== null];
    [this.#selected, this.#top, this.#pollInterval, this.element.scrollTop] = [0, 0, 5, 0];
    return this.refresh();
  }

  /**
   * Shows other rows in the same place, with the cursor on a key if one is given.
   * @param {Key | null} anchor
   */
  replace(anchor) {
    this.#restarts++;
    [this.#anchor, this.#seeksAnchor] = [anchor, false];
    return this.refresh();
  }

  /**
   * The gap between rows that is nearest to a height in the window: the row below it, and its height.
   * @param {number} y
   */
  gapAt(y) {
    const top = this.element.getBoundingClientRect().top - this.#top;
    const row = Math.max(0, Math.min(Math.round((y - top) / this.#rowHeight), this.#length));
    return { row, y: top + row * this.#rowHeight };
  }

  /** @param {number} index */
  select(index) {
    this.#selected = Math.max(0, Math.min(index, this.#length - 1));
    this.current = this.#items[this.#selected - this.#first];
    this.#anchor = this.current ? this.#source.key(this.current) : null;
    this.#seeksAnchor = false;
    this.#scrollToSelection();
    this.#markSelection();
  }

  /** Resolves once there are rows to choose between, or no more will come. */
  async filled() {
    if (this.#isLoading && this.#length < 2)
      await new Promise((resolve) => this.#filling.push(resolve));
  }

  async open() {
    if (!this.current) await this.refresh();
    if (this.current) await this.#source.open(this.current);
  }

  close() {
    clearTimeout(this.#timer);
    this.#sizes.disconnect();
  }

  /** How far the rows move for each pixel that the element scrolls. */
  get #scale() {
    const { clientHeight } = this.element;
    return Math.max(
      1,
      (this.#length * this.#rowHeight - clientHeight) / (MAX_HEIGHT - clientHeight),
    );
  }

  /** @param {Item[]} items */
  #draw(items) {
    this.#items = items;
    const rows = items.map((item, n) => {
      const index = this.#first + n;
      const place = { "aria-posinset": index + 1, "aria-setsize": this.#length };
      return set(this.#source.draw(item), { role: "option", "data-index": index, ...place });
    });
    this.#layer.replaceChildren(...rows);
  }

  #sizeTrack() {
    this.#track.style.height = `${Math.min(this.#length * this.#rowHeight, MAX_HEIGHT)}px`;
  }

  #markSelection() {
    for (const [n, row] of [...this.#layer.children].entries()) {
      set(row, { "aria-selected": this.#first + n === this.#selected });
    }
    if (!this.#seeksAnchor) this.#source.onSelect?.(this.current);
  }

  #scrollToSelection() {
    const [top, room] = [
      this.#selected * this.#rowHeight,
      this.element.clientHeight || this.#rowHeight,
    ];
    this.#top = Math.min(top, Math.max(this.#top, top + this.#rowHeight - room));
    this.element.scrollTop = this.#top / this.#scale;
    this.#positionRows();
    this.#fetchIfNeeded();
  }

  #resized() {
    if (!this.element.clientHeight) return;
    const height = Number.parseFloat(getComputedStyle(this.element).getPropertyValue("--row"));
    if (height !== this.#rowHeight) {
      [this.#top, this.#rowHeight] = [(this.#top * height) / this.#rowHeight, height];
      this.#sizeTrack();
    }
    this.element.scrollTop = this.#top / this.#scale;
    this.#positionRows();
    this.#fetchIfNeeded();
  }

  #scrolled() {
    const { scrollTop, clientHeight } = this.element;
    if (!clientHeight) return;
    if (Math.abs(scrollTop - this.#top / this.#scale) >= 1) this.#top = scrollTop * this.#scale;
    this.#positionRows();
    this.#fetchIfNeeded();
  }

  #positionRows() {
    const offset = this.element.scrollTop + this.#first * this.#rowHeight - this.#top;
    this.#layer.style.top = `${Math.round(offset)}px`;
  }

  /** Fetches more when the visible rows come near the end of those that are drawn. */
  #fetchIfNeeded() {
    const from = Math.max(0, this.#top / this.#rowHeight - OVERSCAN / 2);
    const to = Math.min(
      this.#length,
      (this.#top + this.element.clientHeight) / this.#rowHeight + OVERSCAN / 2,
    );
    if (from < this.#first || to > this.#first + this.#items.length) this.refresh();
  }
}
