// The game as a book prints it. It is cut into passages, and only those near the reader are built.

import { html, withBreaks } from "./dom.js";

/** @import { Describer } from "./describer.js" */
/** @import { Game } from "./view.js" */

/** A run of nodes that starts a new row. @typedef {{ start: number, depth: number }} Passage */

/** A passage ends at the first natural break after this many nodes, or at the limit. */
const PASSAGE = 16;
const PASSAGE_LIMIT = 128;
/** How many passages are built on each side of the current one, and at each scroll to an end. */
const REACH = 32;
const DEEPEST_INDENT = 4;
/** A passage gets its true height only after it has come into sight, which moves those below. */
const SETTLING_FRAMES = 3;

/** @type {WeakMap<Game, Passage[]>} */
const outlines = new WeakMap();

/** @param {Game} game */
function outline(game) {
  const passages = [{ start: 0, depth: 0 }];
  let depth = 0;
  let length = 0;
  game.nodes.forEach((node, start) => {
    const breaks = node.opens || (!depth && !node.side);
    if (length >= (breaks ? PASSAGE : PASSAGE_LIMIT)) {
      passages.push({ start, depth });
      length = 0;
    }
    // A comment takes the room of several moves.
    length += node.comment ? 4 : 1;
    depth += Number(!!node.opens) - (node.closes ?? 0);
  });
  outlines.set(game, passages);
  return passages;
}

export class MoveList {
  #describer;
  #comments;
  #passages;
  /** The passages that are built: from the first, up to but without the last. */
  #first = 0;
  #last = 0;
  /** @type {Element | null} */
  #current = null;
  /** @type {Element | undefined} */
  #near;

  /**
   * @param {Describer} describer
   * @param {boolean} comments
   */
  constructor(describer, comments) {
    this.#describer = describer;
    this.#comments = comments;
    this.#passages = outlines.get(describer.game) ?? outline(describer.game);
    const label = describer.say("moves");
    this.element = html("div", { part: "moves", role: "group", tabindex: 0, "aria-label": label });
    this.element.addEventListener("scroll", () => this.#extend());
  }

  /** @param {number} index */
  show(index) {
    const fresh = !this.#last;
    const after = this.#passages.findIndex(({ start }) => start > index);
    const passage = (after < 0 ? this.#passages.length : after) - 1;
    if (passage < this.#first || passage >= this.#last) {
      this.#first = Math.max(0, passage - REACH);
      this.#last = Math.min(this.#passages.length, passage + REACH);
      this.element.replaceChildren(...this.#build(this.#first, this.#last));
    }
    this.#near?.classList.remove("near");
    this.#near = this.element.children[passage - this.#first];
    this.#near.classList.add("near");
    this.#current?.removeAttribute("aria-current");
    this.#current = this.#near.querySelector(`[data-node="${index}"]`);
    this.#current?.setAttribute("aria-current", "true");
    // Measuring waits for the frame, so that many boards cost one layout.
    if (index || !fresh) this.#revealFor(SETTLING_FRAMES);
  }

  /** @param {number} frames */
  #revealFor(frames) {
    requestAnimationFrame(() => {
      this.#reveal();
      if (frames > 1) this.#revealFor(frames - 1);
    });
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  #reveal() {
    const list = this.element;
    if (!this.#current) return list.scrollTo(0, 0);
    const frame = list.getBoundingClientRect();
    const { top, bottom, height } = this.#current.getBoundingClientRect();
    if (top < frame.top || bottom + height > frame.bottom) {
      list.scrollTop += top - frame.top - frame.height / 3;
    }
  }

  #extend() {
    const list = this.element;
    const { scrollTop, scrollHeight, clientHeight } = list;
    if (scrollHeight - scrollTop < 3 * clientHeight) {
      const from = this.#last;
      this.#last = Math.min(this.#passages.length, from + REACH);
      list.append(...this.#build(from, this.#last));
    }
    if (this.#first && scrollTop < clientHeight) {
      const [to, height] = [this.#first, list.scrollHeight];
      this.#first = Math.max(0, to - REACH);
      list.prepend(...this.#build(this.#first, to));
      list.scrollTop = scrollTop + list.scrollHeight - height;
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #build(from, to) {
    return this.#passages
      .slice(from, to)
      .map((passage, n) => this.#passage(passage, this.#passages[from + n + 1]?.start));
  }

  /**
   * The main line stands in two columns; a variation runs on, indented and in brackets.
   * @param {Passage} passage
   * @param {number} [end]
   */
  #passage({ start, depth }, end = this.#describer.game.nodes.length) {
    const element = html("div", { class: "passage" });
    /** @type {HTMLElement | undefined} */
    let variation;
    for (let index = start; index < end; index++) {
      const { opens, closes = 0, comment } = this.#describer.game.nodes[index];
      if (opens) depth++;
      if (depth > 0 && (opens || !variation)) {
        const indent = Math.min(depth, DEEPEST_INDENT);
        variation = element.appendChild(html("div", { class: `variation depth-${indent}` }));
      }
      const parent = variation ?? element;
      if (index) parent.append(this.#move(index, !variation));
      if (comment && this.#comments) parent.append(html("i", {}, withBreaks(comment)));
      if (closes > 0) {
        parent.append(")".repeat(Math.min(closes, depth)));
        depth -= closes;
        variation = undefined;
      }
    }
    return element;
  }

  /**
   * @param {number} index
   * @param {boolean} main
   */
  #move(index, main) {
    const node = this.#describer.game.nodes[index];
    const number = node.kind === "end" ? "" : (node.number ?? "");
    const kind = node.side ? `${node.kind} second` : node.kind;
    return html(
      "button",
      { part: "move", class: kind, tabindex: -1, "data-node": index },
      main || number ? html("small", {}, `${node.opens ? "(" : ""}${number} `) : "",
      (node.opens && !number ? "(" : "") + this.#describer.move(node),
    );
  }
}
