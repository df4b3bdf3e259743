// The buttons under the board, and where they lead.

import { html, set, svg } from "./dom.js";

/** @import { Describer } from "./describer.js" */
/** @import { GameNode } from "./view.js" */

/** Each button's picture, as lines in a square of 24. One without shows words. */
const ICONS = {
  start: "M6 6v12M18 6l-7 6 7 6",
  "previous-branch": "M21 7H5m4-4L5 7l4 4m12 7h-2c-5 0-3-11-8-11",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  "next-branch": "M3 7h16m-4-4 4 4-4 4M3 18h2c5 0 3-11 8-11",
  end: "M18 6v12M6 6l7 6-7 6",
  "main-line": "M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3",
  autoplay: "M8 5.5v13L18.5 12z",
  hint: "",
  answer: "",
  flip: "M8 19V5L4 9m12-4v14l4-4",
};
/** With variations there are too many buttons for a phone's row, so these stand by the status. */
const TOOLS = ["main-line", "autoplay", "flip"];
const RESTART = "M5 4v5h5M5.6 9A7.5 7.5 0 1 1 5 14";
const PAUSE = "M9 6v12m6-12v12";

/**
 * Where a command leads from a node; `undefined` if it leads nowhere else.
 * @param {GameNode} node
 * @param {string} command
 * @returns {number | undefined}
 */
export function target(node, command) {
  const start = node.kind === "start" ? undefined : 0;
  return {
    start,
    "previous-branch": node.previousBranch ?? start,
    back: node.back ?? start,
    next: node.next,
    "next-branch": node.nextBranch ?? node.end,
    end: node.end,
    "next-variation": node.nextVariation,
    "previous-variation": node.previousVariation,
  }[command];
}

export class Controls {
  element = html("div", { part: "controls" });
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};

  /**
   * @param {Describer} describer
   * @param {boolean} solving
   * @param {boolean} branching
   * @param {boolean} isProblem whether the start button sets a problem again
   * @param {boolean} hasMoves
   */
  constructor({ say }, solving, branching, isProblem, hasMoves) {
    const tools = html("div", { class: "tools" });
    this.element.hidden = !hasMoves;
    for (const [name, d] of Object.entries(this.element.hidden ? {} : ICONS)) {
      const restarts = isProblem && name === "start";
      const wanted = name === "flip" || restarts || solving === !d;
      if (!wanted || (/branch|main/.test(name) && !branching)) continue;
      const word = restarts ? "restart" : name;
      const label = d ? say(word) : undefined;
      this.#buttons[name] = html(
        "button",
        {
          part: restarts ? "button start restart" : `button ${name}`,
          "data-command": name,
          "aria-label": label,
          title: label,
        },
        d
          ? svg(
              "svg",
              { viewBox: "0 0 24 24", "aria-hidden": true },
              svg("path", { d: restarts ? RESTART : d }),
            )
          : say(name),
        d && html("span", {}, say(`short-${word}`)),
      );
      (branching && TOOLS.includes(name) ? tools : this.element).append(this.#buttons[name]);
    }
    if (branching) this.element.append(tools);
  }

  /**
   * @param {GameNode} node
   * @param {boolean} playing
   * @param {boolean} aside whether the node is in a variation
   */
  show(node, playing, aside) {
    for (const [name, button] of Object.entries(this.#buttons)) {
      button.disabled = /start|branch|back|next|end/.test(name) && target(node, name) === undefined;
    }
    const { autoplay, "main-line": mainLine } = this.#buttons;
    if (mainLine) mainLine.disabled = !aside;
    if (!autoplay) return;
    set(autoplay, { "aria-pressed": playing });
    autoplay.querySelector("path")?.setAttribute("d", playing ? PAUSE : ICONS.autoplay);
  }
}
