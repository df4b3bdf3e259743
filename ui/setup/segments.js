// A row of buttons of which one is pressed.

import { button, html, set } from "../frame/dom.js";

/** @import { Label } from "../frame/dom.js" */

export const VARIANTS = ["xiangqi", "shogi"];

/**
 * @param {Label[]} labels
 * @param {(index: number) => unknown} choose
 */
export function segments(labels, choose) {
  const buttons = labels.map((label, n) => button({ label }, () => choose(n)));
  return {
    element: html("div", { class: "segments", role: "group" }, ...buttons),
    /**
     * @param {number} pressed
     * @param {string[]} [texts] in place of the labels
     */
    show(pressed, texts) {
      for (const [n, one] of buttons.entries()) {
        set(one, { "aria-pressed": n === pressed });
        if (texts) one.firstElementChild?.replaceChildren(texts[n]);
      }
    },
  };
}

/** @param {(variant: string) => unknown} choose */
export const gameSegments = (choose) => segments(["Xiangqi", "Shogi"], (n) => choose(VARIANTS[n]));
