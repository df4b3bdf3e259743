// The places in edit mode's notes that a page may fill: `tools` and `comment`.

import { html } from "./dom.js";

/** The pixels for a comment that is being written, with the alternatives under it. */
const WRITING_HEIGHT = 206;

/**
 * @param {import("./screen.js").Screen} screen
 * @param {boolean} isWritten whether the game may get comments that it does not have yet
 */
export function addSlots({ pane, layout }, isWritten) {
  const text = /** @type {HTMLElement} */ (pane.element.firstElementChild);
  const comment = html("slot", { name: "comment" }, text);
  const tools = html("slot", { name: "tools", hidden: "" });
  pane.element.prepend(comment);
  pane.element.before(tools);
  const isFilled = (/** @type {HTMLSlotElement} */ slot) => slot.assignedElements().length > 0;
  comment.addEventListener("slotchange", () => {
    pane.element.classList.toggle("slotted", isFilled(comment));
  });
  tools.addEventListener("slotchange", () => {
    tools.hidden = !isFilled(tools);
  });
  if (!isWritten) return;
  text.hidden = false;
  layout.lesson = WRITING_HEIGHT;
}
