// The pane with the table or the board of whatever the cursor rests on.

import { host } from "../frame/bridge.js";
import { commandButton } from "../frame/commands.js";
import { html, localized, notice } from "../frame/dom.js";
import { say, start } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { filesView } from "../games/files.js";

/** @import { GamesView } from "../games/view.js" */
/** @import { NameRow } from "../protocol.js" */

/** How long the cursor must rest, in ms, so that a held key does not read every file that it passes. */
const PREVIEW_DELAY = 60;
const HINT_DELAY = 800;

function hint() {
  if (start.mayHint && !host.isBrowser) showToast(say("OpenGamesHint"));
  start.mayHint = false;
}

export class Preview {
  element = html("div", { class: "preview" });
  /** @type {NameRow | undefined} */
  #entry;
  /** @type {GamesView | undefined} */
  #view;
  #timer = 0;
  #isCovered = false;

  /** The game that is open in the pane, and its node. */
  get at() {
    return this.#view?.at;
  }

  /**
   * Under another page, the pane reads and holds nothing.
   * @param {boolean} isCovered
   */
  cover(isCovered) {
    if (isCovered === this.#isCovered) return;
    this.#isCovered = isCovered;
    this.#open();
  }

  /** @param {NameRow | undefined} entry */
  show(entry) {
    if (entry?.place === this.#entry?.place) return;
    this.#entry = entry;
    clearTimeout(this.#timer);
    if (entry) this.#timer = window.setTimeout(() => this.#open(), PREVIEW_DELAY);
    else this.#open();
  }

  /** Hides or shows the pane, and returns whether it is shown. */
  toggle() {
    const isHidden = this.element.toggleAttribute("hidden");
    this.#open();
    return !isHidden;
  }

  #open() {
    clearTimeout(this.#timer);
    const entry = this.element.hidden || this.#isCovered ? undefined : this.#entry;
    this.#view?.close();
    this.#view = undefined;
    if (!entry) return this.element.replaceChildren();
    if (entry.inCloud)
      return this.element.replaceChildren(notice("cloud", localized("p", {}, "InCloud")));
    const expand = () => commandButton("OpenGames", { icon: "expand" });
    this.#view = filesView([entry.place], { title: () => entry.name, expand });
    this.element.replaceChildren(this.#view.element);
    this.#timer = window.setTimeout(hint, HINT_DELAY);
  }
}
