// The commands that apply. A part of the page offers those of one scope, and a command
// goes to the nearest part around the focus that offers it.

import { button, named } from "./dom.js";
import { session } from "./session.js";

/** @import { Look } from "./dom.js" */
/** @import { Binding } from "./session.js" */

/** @typedef {Record<string, () => unknown>} Handlers */
/** @typedef {Binding & { run: () => unknown }} Offered */

/** @type {WeakMap<Element, { scope: string, handlers: () => Handlers }>} */
const offers = new WeakMap();

/**
 * @param {Element} element
 * @param {string} scope
 * @param {Handlers | (() => Handlers)} handlers a function, if they depend on the moment
 */
export function offer(element, scope, handlers) {
  offers.set(element, {
    scope,
    handlers: typeof handlers === "function" ? handlers : () => handlers,
  });
}

/** The element with the keys. Outside the page on top, that page's own list or board stands in. */
function focused() {
  const [page, active] = [
    /** @type {HTMLElement | null} */ (document.querySelector(".page:not([hidden])")),
    document.activeElement,
  ];
  if (page?.contains(active) && !active?.closest("[hidden]")) return active;
  return keyHolder(page) ?? page ?? document.body;
}

/**
 * The list or board in sight in a part of the page.
 * @param {HTMLElement | null} [part]
 */
export function keyHolder(part) {
  const all = /** @type {HTMLElement[]} */ ([...(part?.querySelectorAll("[data-keys]") ?? [])]);
  return all.find((element) => !element.closest("[hidden]"));
}

/**
 * The commands that apply at an element, the nearest first.
 * @param {Element | null} [element]
 * @returns {Offered[]}
 */
export function available(element = focused()) {
  if (!element) return [];
  const own = offers.get(element);
  const handlers = own?.handlers() ?? {};
  const bindings = own ? [...session.scopes[own.scope], ...session.scopes.Desktop] : [];
  const offered = bindings.filter(({ command }) => command in handlers);
  return [
    ...offered.map((binding) => ({ ...binding, run: handlers[binding.command] })),
    ...available(element.parentElement),
  ];
}

/** @param {string} command */
const bindingOf = (command) =>
  /** @type {Binding} */ (
    Object.values(session.scopes)
      .flat()
      .find((one) => one.command === command)
  );

/**
 * A command's name.
 * @param {string} command
 */
export const nameOf = (command) => () => bindingOf(command).name;

/**
 * A button for a command, whose tip gives its key.
 * @param {string} command
 * @param {Look} look
 */
export function commandButton(command, look) {
  const element = button(look, () =>
    available(element)
      .find((one) => one.command === command)
      ?.run(),
  );
  element.dataset.command = command;
  const tip = () => `${bindingOf(command).name} (${bindingOf(command).keys[0]})`;
  return named(element, look.label ?? nameOf(command), tip);
}
