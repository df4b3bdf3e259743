// <qifu-board> in a room that it grows to fill.

import { html, set } from "../frame/dom.js";
import { session, watch } from "../frame/session.js";

/** @import { QifuBoard } from "../../web/src/element.js" */
/** @import { View } from "../../web/src/view.js" */

/** A game's view, and the notation that suits it. @typedef {{ view: View, notation: string }} Shown */

/** The element's keys, by the commands that the table has for them. */
const KEYS = {
  Back: "ArrowLeft",
  Next: "ArrowRight",
  NextVariation: "ArrowDown",
  PreviousVariation: "ArrowUp",
  PreviousBranch: "[",
  NextBranch: "]",
  Start: "Home",
  End: "End",
  Autoplay: " ",
  ScrollUp: "k",
  ScrollDown: "j",
  Notation: "n",
};
/** The least room for the moves beside the board, with the card's margins. */
const BESIDE = 272;
/** The room that it gets where there is enough, so that a long move fits on a line. */
const AT_EASE = 325;
/** In a narrower room the element puts the moves under the board. */
const NARROW = 550;
const SMALLEST = 200;

export class Board {
  #board = /** @type {QifuBoard} */ (
    set(document.createElement("qifu-board"), { size: "small", theme: "wood", smooth: "" })
  );
  element = html("div", { class: "room", tabindex: -1, "data-keys": "" }, this.#board);
  /** The node that is shown, as the view numbers it. */
  node = 0;
  flipped = false;
  /** @type {Shown | undefined} */
  #shown;
  /** The notation that the settings chose when they were last looked at. */
  #chosen = "";
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  /** @param {() => unknown} moved */
  constructor(moved) {
    this.#sizes.observe(this.element);
    this.#sizes.observe(this.#board);
    this.#board.addEventListener("qifu-move", (event) => {
      this.node = Reflect.get(event, "detail").node;
      moved();
    });
    // The element does not tell which way round it is, so its button goes through the attribute.
    const onClick = (/** @type {Event} */ event) => {
      if (!event.composedPath().some((part) => part === this.#part("flip"))) return;
      event.stopPropagation();
      this.flip();
    };
    this.element.addEventListener("click", onClick, { capture: true });
    watch(this.element, () => this.#restyle());
  }

  get position() {
    return this.#board.position;
  }

  get commands() {
    const press = (/** @type {string} */ key) => () =>
      this.#part("moves", "board")?.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true }),
      );
    const steps = Object.entries(KEYS).map(([command, key]) => [command, press(key)]);
    return { ...Object.fromEntries(steps), Flip: () => this.flip() };
  }

  /**
   * @param {Shown} shown
   * @param {number} [node] where to open, in place of where the view says
   */
  async show(shown, node) {
    const [game, before] = [shown.view.games[0], this.#shown?.view.games[0]];
    const isSameGame = shown === this.#shown;
    // Another game keeps the user's own turn of the board, on top of its record's.
    if (!isSameGame && !!game.flipped !== !!before?.flipped) this.flip();
    const inUse = /** @type {HTMLSelectElement | null} */ (this.#part("notation"))?.value;
    this.#shown = shown;
    this.#chosen = session.notations[game.variant].chosen;
    this.node = node ?? game.opensAt ?? 0;
    this.#board.view = { ...shown.view, games: [{ ...game, opensAt: this.node }] };
    set(this.#board, { notation: (isSameGame && inUse) || this.#chosen || shown.notation });
    await this.#board.ready;
    this.#board.classList.toggle("listed", !!this.#part("moves"));
    this.#fit();
  }

  /** @param {number} node */
  async goTo(node) {
    if (this.#shown) await this.show(this.#shown, node);
  }

  flip() {
    this.flipped = !this.flipped;
    set(this.#board, { flip: Number(this.flipped) });
  }

  close() {
    this.#sizes.disconnect();
  }

  /** @param {string[]} names */
  #part(...names) {
    const selector = names.map((name) => `[part~=${name}]`).join();
    return /** @type {HTMLElement | null} */ (this.#board.shadowRoot?.querySelector(selector));
  }

  #restyle() {
    set(this.#board, { pieces: session.pieces, lang: session.language });
    if (!this.#shown) return;
    const { chosen } = session.notations[this.#shown.view.games[0].variant];
    if (chosen !== this.#chosen) set(this.#board, { notation: chosen || this.#shown.notation });
    this.#chosen = chosen;
  }

  /** Finds the widest board that fits. Shogi's stands grow with it, so that takes a few tries. */
  #fit() {
    const [drawing, { style }] = [this.#part("board"), this.#board];
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!drawing || !width) return;
    const moves = this.#part("moves");
    const isBeside = !!moves && width >= NARROW;
    const aside = isBeside ? Math.max(BESIDE, Math.min(AT_EASE, width * 0.43)) : 28;
    for (let tries = 0; tries < 6; tries++) {
      const under = isBeside ? 0 : (moves?.parentElement?.offsetHeight ?? 0);
      const spare = height - this.#board.offsetHeight + under - 8;
      const byHeight = drawing.offsetWidth * (1 + (0.8 * spare) / drawing.offsetHeight);
      const wanted = Math.floor(Math.max(SMALLEST, Math.min(byHeight, width - aside)));
      if (Math.abs(wanted - drawing.offsetWidth) < 3) break;
      style.setProperty("--qifu-width", `${wanted}px`);
      style.width = `${isBeside ? Math.max(NARROW, wanted + 390) : wanted + 26}px`;
    }
  }
}
