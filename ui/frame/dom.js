// Building elements whose text follows the language. Text only ever becomes text nodes.

import { html, set } from "../../web/src/dom.js";
import { icon } from "./icons.js";
import { say, watch } from "./session.js";

export { dataAt, dotted, html, set } from "../../web/src/dom.js";

/** @import { Attributes } from "../../web/src/dom.js" */

/** A message's name, or a function that returns text. @typedef {string | (() => string)} Label */

/** @param {Label} source */
export const textOf = (source) => (typeof source === "string" ? say(source) : source());

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Label} source
 */
export const localized = (tag, attributes, source) =>
  watch(html(tag, attributes), (element) => element.replaceChildren(textOf(source)));

/**
 * Gives a control an accessible name and a tooltip, which defaults to the name.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {Label} name
 * @param {Label} [tip]
 */
export const labelled = (control, name, tip = name) =>
  watch(control, () => set(control, { "aria-label": textOf(name), title: textOf(tip) }));

/**
 * @typedef {object} ButtonOptions
 * @property {string} [icon]
 * @property {Label} [label]
 * @property {string} [kind] `primary` or `plain`; without one it has no frame
 */

/**
 * A button. A click on it does not take the focus from the list or board.
 * @param {ButtonOptions} options
 * @param {() => unknown} press
 */
export function button(options, press) {
  const element = html("button", { type: "button", class: `button ${options.kind ?? ""}` });
  if (options.icon) element.append(icon(options.icon));
  const { label } = options;
  if (label) element.append(localized("span", {}, label));
  // In a narrow window only the picture is shown.
  if (label && options.icon) watch(element, () => set(element, { "aria-label": textOf(label) }));
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("click", () => press());
  return element;
}

/**
 * A text field with a placeholder.
 * @param {Label} name
 * @param {Attributes} [attributes]
 */
export const field = (name, attributes) =>
  watch(html("input", { spellcheck: false, autocomplete: "off", ...attributes }), (input) =>
    set(input, { placeholder: textOf(name), "aria-label": textOf(name) }),
  );

/**
 * @param {string} picture
 * @param {HTMLInputElement} input
 */
export const withIcon = (picture, input) => html("label", { class: "field" }, icon(picture), input);

/**
 * Selects one option of a list, going round at its ends, and returns its index.
 * @param {Element} list
 * @param {number} index
 */
export function selectOption(list, index) {
  const options = [...list.querySelectorAll("[role=option]")];
  const selected = (index + options.length) % options.length;
  for (const [n, option] of options.entries()) set(option, { "aria-selected": n === selected });
  options[selected]?.scrollIntoView({ block: "nearest" });
  return selected;
}

/**
 * The empty state of a pane.
 * @param {string} picture
 * @param {(Node | string)[]} content
 */
export const notice = (picture, ...content) =>
  html("div", { class: "notice", "data-picture": picture }, icon(picture), ...content);

/**
 * @param {string} cause
 * @param {Node[]} actions what the user can do about it
 */
export const errorNotice = (cause, ...actions) =>
  notice(
    "warning",
    localized("h2", {}, "CannotOpen"),
    html("p", { role: "alert" }, cause),
    ...actions,
  );
