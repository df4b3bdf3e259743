// Building elements whose words follow the language. Text only ever becomes text nodes.

import { html, set } from "../../web/src/dom.js";
import { icon } from "./icons.js";
import { say, watch } from "./session.js";

export { dataAt, dotted, html, set } from "../../web/src/dom.js";

/** @import { Attributes } from "../../web/src/dom.js" */

/** A message's name, or a function that gives words. @typedef {string | (() => string)} Words */

/** @param {Words} source */
export const spoken = (source) => (typeof source === "string" ? say(source) : source());

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Words} source
 */
export const words = (tag, attributes, source) =>
  watch(html(tag, attributes), (element) => element.replaceChildren(spoken(source)));

/**
 * Gives a control a name, and a tip unless another is given.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {Words} name
 * @param {Words} [tip]
 */
export const named = (control, name, tip = name) =>
  watch(control, () => set(control, { "aria-label": spoken(name), title: spoken(tip) }));

/**
 * @typedef {object} Look
 * @property {string} [icon]
 * @property {Words} [label]
 * @property {string} [kind] `primary` or `plain`; without one it has no frame
 */

/**
 * A button. A click on it leaves the keys with the list or board that has them.
 * @param {Look} look
 * @param {() => unknown} press
 */
export function button(look, press) {
  const element = html("button", { type: "button", class: `button ${look.kind ?? ""}` });
  if (look.icon) element.append(icon(look.icon));
  if (look.label) element.append(words("span", {}, look.label));
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("click", () => press());
  return element;
}

/**
 * A text field that says what it is for while it is empty.
 * @param {Words} name
 * @param {Attributes} [attributes]
 */
export const field = (name, attributes) =>
  watch(html("input", { spellcheck: false, autocomplete: "off", ...attributes }), (input) =>
    set(input, { placeholder: spoken(name), "aria-label": spoken(name) }),
  );

/**
 * @param {string} picture
 * @param {HTMLInputElement} input
 */
export const withIcon = (picture, input) => html("label", { class: "field" }, icon(picture), input);

/**
 * What stands in the middle of a pane that has nothing else to show.
 * @param {string} picture
 * @param {(Node | string)[]} content
 */
export const notice = (picture, ...content) =>
  html("div", { class: "notice", "data-picture": picture }, icon(picture), ...content);

/**
 * @param {string} cause
 * @param {Node[]} ways what the user can do about it
 */
export const failure = (cause, ...ways) =>
  notice("warning", words("h2", {}, "CannotOpen"), html("p", { role: "alert" }, cause), ...ways);
