// The row for a reader's own moves: an invitation, and then what can be done with them.

import { html, svg } from "./dom.js";
import { speaker } from "./trial-words.js";

/** Each button's picture, as lines in a square of 24. */
const ICONS = {
  "take-back": "M5 4v5h5M5.6 9A7.5 7.5 0 1 1 5 14",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

export class TrialBar {
  #invitation;
  #buttons;

  /** @param {string} language */
  constructor(language) {
    const say = speaker(language);
    this.#invitation = html("span", {}, say("invitation"));
    this.#buttons = Object.entries(ICONS).map(([name, d]) =>
      html(
        "button",
        { part: `button ${name}`, "data-command": name, title: say(`about-${name}`) },
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d })),
        say(name),
      ),
    );
    this.element = html("div", { part: "trial" }, this.#invitation, ...this.#buttons);
  }

  /** @param {boolean} hasTried */
  show(hasTried) {
    this.#invitation.hidden = hasTried;
    for (const button of this.#buttons) button.hidden = button.disabled = !hasTried;
  }
}
