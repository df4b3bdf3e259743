// The frame that outlasts each game: caption, message and live region, and the reader's input.

import { dataAt, html, set, withBreaks, write } from "./dom.js";
import { commandFor } from "./keys.js";
import { sheet } from "./styles.js";

/** @import { Screen } from "./screen.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * @typedef {object} Actions
 * @property {() => Viewer | undefined} viewer
 * @property {(command: string) => boolean} run
 * @property {(name: string) => void} openDialog
 */

export class Card {
  #root;
  #actions;
  #caption = html("div", { part: "caption", hidden: "" });
  #heading = html("div", { part: "heading", hidden: "" });
  #details = html("button", {
    part: "details",
    "data-dialog": "details",
    "aria-haspopup": "dialog",
    hidden: "",
  });
  #loading = html("div", { part: "loading", role: "status", hidden: "" });
  #games = html("div", { class: "games" });
  #message = html("div", { part: "message", role: "alert", hidden: "" });
  #body = html("div", { class: "waiting" });
  #live = html("div", { "aria-live": "polite", "aria-atomic": true });
  #element = html(
    "div",
    { class: "card", role: "group", tabindex: 0 },
    html(
      "div",
      { class: "top" },
      this.#caption,
      html("div", { class: "about" }, this.#heading, this.#details),
      this.#games,
      this.#message,
    ),
    this.#body,
    this.#loading,
    this.#live,
  );

  /**
   * @param {HTMLElement} host
   * @param {Actions} actions
   */
  constructor(host, actions) {
    this.#actions = actions;
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.adopt(sheet);
    this.#root.append(this.#element);
    this.#on("click", (event) => this.#click(event));
    this.#on("change", (event) => this.#choose(event));
    this.#on("keydown", (event) => {
      const command = commandFor(event);
      // An arrow that has run out of moves must not start scrolling the page.
      if (command && (actions.run(command) || /^(start|end|next|back)$|variation/.test(command))) {
        event.preventDefault();
      }
    });
    this.#on("contextmenu", (event) => {
      const viewer = actions.viewer();
      if (!onBoard(event) || !viewer?.game.nodes[1] || viewer.picker) return;
      event.preventDefault();
      actions.run("back");
    });
    this.#on("mousedown", (event) => {
      if (!onBoard(event)) return;
      // After a click the arrows should go through the game, not across the squares.
      event.preventDefault();
      this.#element.focus({ preventScroll: true });
    });
  }

  /**
   * @param {Settings} settings
   * @param {string} message
   */
  label({ caption, theme, scheme, say }, message) {
    this.#details.textContent = say("details");
    write(this.#caption, caption);
    write(this.#message, message);
    set(this.#element, {
      "data-theme": theme,
      "data-scheme": scheme,
      "aria-label": withBreaks(caption) || say("viewer"),
    });
  }

  /** @param {Screen} [screen] none leaves the message alone */
  mount(screen) {
    const body = screen?.element ?? html("div");
    this.keepingFocus(() => this.#body.replaceWith(body));
    this.#body = body;
    write(this.#heading, screen?.heading ?? "");
    this.#details.hidden = !screen?.hasDetails;
    // None of this changes from move to move, so nothing jumps.
    const traits = Object.entries(screen?.traits ?? {}).flatMap(([name, on]) => (on ? name : []));
    this.#element.className = ["card", ...traits].join(" ");
    for (const [name, value] of Object.entries(screen?.layout ?? {})) {
      this.#element.style.setProperty(`--_${name}`, `${Number(value)}`);
    }
  }

  /** @param {CSSStyleSheet} [added] */
  adopt(added) {
    const sheets = this.#root.adoptedStyleSheets;
    if (added && !sheets.includes(added)) this.#root.adoptedStyleSheets = [...sheets, added];
  }

  /** @param {string} words none once the load is over */
  showLoading(words) {
    write(this.#loading, words);
  }

  /**
   * Shows a dialog over the page. When it closes, the board has the keys.
   * @param {HTMLDialogElement} dialog
   */
  showDialog(dialog) {
    this.#element.querySelector("dialog")?.remove();
    dialog.addEventListener("close", () => dialog.remove());
    // A dialog gives the focus back to where it was.
    this.focus();
    this.#element.appendChild(dialog).showModal();
  }

  focus() {
    this.#element.focus({ preventScroll: true });
  }

  /** @param {HTMLElement | string} chooser */
  offerGames(chooser) {
    this.keepingFocus(() => this.#games.replaceChildren(chooser));
  }

  /** @param {string} words */
  announce(words) {
    this.#live.textContent = withBreaks(words);
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} handle
   */
  #on(type, handle) {
    this.#element.addEventListener(type, (event) => {
      // What a page has put in a slot keeps its own keys and clicks.
      if (this.#root.host.contains(/** @type {Node} */ (event.target))) return;
      this.keepingFocus(() => handle(event));
    });
  }

  /**
   * If a change takes away the control that has the keys, they go to its successor or the card.
   * @param {() => void} change
   */
  keepingFocus(change) {
    const before = this.#root.activeElement;
    change();
    if (!before || this.#root.activeElement?.matches(":not(:disabled,[hidden])")) return;
    if (before.isConnected && !before.matches(":disabled,[hidden]")) return;
    if (before.matches("[data-square],[data-command$=promote]")) {
      this.#actions.viewer()?.screen?.boardPanel.squares.focus();
      return;
    }
    const same = `[part="${before.getAttribute("part")}"]:enabled:not([part^=choice],[part~=move],[part=fold])`;
    const successor = /** @type {HTMLElement | null} */ (this.#root.querySelector(same));
    (successor ?? this.#element).focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const viewer = this.#actions.viewer();
    const [command, node, square, hand, fold, dialog] = [
      "command",
      "node",
      "square",
      "hand",
      "fold",
      "dialog",
    ].map((name) => dataAt(event, name));
    if (command) this.#actions.run(command);
    else if (dialog) this.#actions.openDialog(dialog);
    else if (fold) viewer?.screen?.list?.fold(Number(fold));
    else if (node) viewer?.go(Number(node));
    else if (!viewer?.picker) {
      // The second half of a double tap must not step past "Solved!".
      if (onBoard(event) && viewer?.solver?.state !== "solved") this.#actions.run("next");
    } else if (square || hand) viewer.picker.pick(hand ?? Number(square));
    else if (onBoard(event)) this.#actions.run("cancel");
  }

  /** @param {Event} event */
  #choose(event) {
    const { value } = /** @type {HTMLSelectElement} */ (event.target);
    const viewer = this.#actions.viewer();
    const chooser = dataAt(event, "chooser");
    if (!chooser) return;
    // After a choice the arrows should go through the game, not through the list.
    this.focus();
    if (chooser === "choices" && value) viewer?.go(Number(value));
    else if (chooser === "notation" && viewer) {
      viewer.notation = value;
      viewer.redraw();
    }
  }
}

/** @param {Event} event */
const onBoard = (event) => !!(/** @type {Element} */ (event.target).closest("[part=board]"));
