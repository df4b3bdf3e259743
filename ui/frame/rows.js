// A list of any length, of which only the rows in sight are fetched and drawn.

import { oneAtATime } from "./bridge.js";
import { dataAt, html, set } from "./dom.js";

/** As `.row` has it in the style sheet. */
const HEIGHT = 32;
/** How many rows are kept ready on each side of those in sight. */
const SPARE = 24;
/** Browsers lay out nothing much taller, so a longer list scrolls to scale. */
const TALLEST = 16_000_000;
const LONGEST_PAUSE = 160;

/**
 * @template Item
 * @typedef {{ rows: Item[], length: number, loading: boolean, anchor: number | null }} Slice
 */

/**
 * @template Item
 * @typedef {object} Source
 * @property {(first: number, count: number, anchor: unknown) => Promise<Slice<Item> | undefined>} fetch
 *   gives nothing if the answer is out of date
 * @property {(item: Item) => unknown} key
 * @property {(item: Item) => HTMLElement} draw
 * @property {(item: Item) => unknown} open
 * @property {(item: Item | undefined) => unknown} [rest] hears where the cursor is
 */

/** @template Item */
export class Rows {
  #layer = html("div", { class: "layer" });
  #track = html("div", { class: "track" }, this.#layer);
  element = html(
    "div",
    { class: "rows", role: "listbox", tabindex: 0, "data-keys": "" },
    this.#track,
  );
  #source;
  /** @type {Item[]} */
  #items = [];
  #first = 0;
  #length = 0;
  #selected = 0;
  /** The selected item, even once it has been scrolled away. @type {Item | undefined} */
  current;
  /** Counts the restarts, so that a fetch can tell that it is stale. */
  #restarts = 0;
  /** The key of the row that the cursor keeps to while others arrive. @type {unknown} */
  #anchor = null;
  #seeksAnchor = false;
  /** Where the list is scrolled to, which a hidden element forgets. */
  #top = 0;
  #pause = 5;
  #timer = 0;
  #isLoading = true;
  /** @type {((nothing?: undefined) => void)[]} */
  #filling = [];
  #sizes = new ResizeObserver(() => this.#resized());

  /** @param {Source<Item>} source */
  constructor(source) {
    this.#source = source;
    this.#sizes.observe(this.element);
    this.element.addEventListener("scroll", () => this.#scrolled());
    this.element.addEventListener("mousedown", (event) => {
      const index = dataAt(event, "index");
      if (!index) return;
      this.select(Number(index));
      // A row may be drawn anew between two clicks, and then no `dblclick` comes.
      if (event.detail === 2 && event.button === 0) this.open();
    });
  }

  /** The commands that every list has. */
  get commands() {
    const page = Math.max(1, Math.floor(this.element.clientHeight / HEIGHT) - 1);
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

  /** Fetches the rows in sight, and goes on doing so while more arrive. */
  refresh = oneAtATime(async () => {
    clearTimeout(this.#timer);
    const first = Math.max(0, Math.floor(this.#top / HEIGHT) - SPARE);
    const [anchor, restarts] = [this.#anchor, this.#restarts];
    const slice = await this.#source.fetch(
      first,
      Math.ceil(innerHeight / HEIGHT) + 2 * SPARE,
      anchor,
    );
    if (!slice || restarts !== this.#restarts) return;
    [this.#first, this.#length] = [first, slice.length];
    this.#track.style.height = `${Math.min(this.#length * HEIGHT, TALLEST)}px`;
    if (anchor === this.#anchor) this.#selected = slice.anchor ?? this.#selected;
    this.#selected = Math.max(0, Math.min(this.#selected, this.#length - 1));
    this.#draw(slice.rows);
    this.current = this.#items[this.#selected - first] ?? (this.#length ? this.current : undefined);
    if (this.#seeksAnchor && slice.anchor !== null) this.#reveal();
    this.#seeksAnchor &&= slice.loading;
    this.#place();
    this.#mark();
    this.#isLoading = slice.loading;
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE);
    if (!slice.loading || slice.length > 1) this.#filling.splice(0).map((resolve) => resolve());
    if (slice.loading) this.#timer = window.setTimeout(this.refresh, this.#pause);
  });

  /**
   * Starts again from the top, or from the row with a key.
   * @param {unknown} [anchor]
   */
  restart(anchor = null) {
    [this.#items, this.current] = [[], undefined];
    this.#restarts++;
    [this.#anchor, this.#seeksAnchor] = [anchor, anchor !== null];
    [this.#selected, this.#top, this.#pause, this.element.scrollTop] = [0, 0, 5, 0];
    return this.refresh();
  }

  /** @param {number} index */
  select(index) {
    this.#selected = Math.max(0, Math.min(index, this.#length - 1));
    this.current = this.#items[this.#selected - this.#first];
    this.#anchor = this.current ? this.#source.key(this.current) : null;
    this.#seeksAnchor = false;
    this.#reveal();
    this.#mark();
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
    return Math.max(1, (this.#length * HEIGHT - clientHeight) / (TALLEST - clientHeight));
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

  #mark() {
    for (const [n, row] of [...this.#layer.children].entries()) {
      set(row, { "aria-selected": this.#first + n === this.#selected });
    }
    if (!this.#seeksAnchor) this.#source.rest?.(this.current);
  }

  #reveal() {
    const [top, room] = [this.#selected * HEIGHT, this.element.clientHeight || HEIGHT];
    this.#top = Math.min(top, Math.max(this.#top, top + HEIGHT - room));
    this.element.scrollTop = this.#top / this.#scale;
    this.#place();
    this.#fill();
  }

  #resized() {
    if (!this.element.clientHeight) return;
    this.element.scrollTop = this.#top / this.#scale;
    this.#place();
    this.#fill();
  }

  #scrolled() {
    const { scrollTop, clientHeight } = this.element;
    if (!clientHeight) return;
    if (Math.abs(scrollTop - this.#top / this.#scale) >= 1) this.#top = scrollTop * this.#scale;
    this.#place();
    this.#fill();
  }

  #place() {
    const offset = this.element.scrollTop + this.#first * HEIGHT - this.#top;
    this.#layer.style.top = `${Math.round(offset)}px`;
  }

  /** Fetches more when the rows in sight come near the end of those that are drawn. */
  #fill() {
    const from = Math.max(0, this.#top / HEIGHT - SPARE / 2);
    const to = Math.min(this.#length, (this.#top + this.element.clientHeight) / HEIGHT + SPARE / 2);
    if (from < this.#first || to > this.#first + this.#items.length) this.refresh();
  }
}
