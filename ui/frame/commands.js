// The command registry. An element registers the commands of one scope, and a command
// goes to the nearest ancestor of the focus that has registered it.

import { button, labelled } from "./dom.js";
import { session } from "./session.js";

/** @import { ButtonOptions } from "./dom.js" */
/** @import { Binding } from "../protocol.js" */

/** @typedef {Record<string, () => unknown>} Handlers */
/** @typedef {Binding & { run: () => unknown }} Command */

/** @type {WeakMap<Element, { scope: string, handlers: () => Handlers }>} */
const registry = new WeakMap();

/**
 * @param {Element} element
 * @param {string} scope
 * @param {Handlers | (() => Handlers)} handlers a function, if they change with the state
 */
export function registerCommands(element, scope, handlers) {
  registry.set(element, {
    scope,
    handlers: typeof handlers === "function" ? handlers : () => handlers,
  });
}

/**
 * The same commands, each run by way of a function.
 * @param {Handlers} handlers
 * @param {(run: () => unknown) => unknown} wrap
 * @returns {Handlers}
 */
export const around = (handlers, wrap) =>
  Object.fromEntries(Object.entries(handlers).map(([name, run]) => [name, () => wrap(run)]));

/** The focused element or, if the focus is outside the top page, that page's list or board. */
function focused() {
  const [page, active] = [
    /** @type {HTMLElement | null} */ (document.querySelector(".page:not([hidden])")),
    document.activeElement,
  ];
  if (page?.contains(active) && !active?.closest("[hidden]")) return active;
  return focusTarget(page) ?? page ?? document.body;
}

/**
 * The visible list or board in a part of the page.
 * @param {HTMLElement | null} [part]
 */
export function focusTarget(part) {
  const all = /** @type {HTMLElement[]} */ ([...(part?.querySelectorAll("[data-keys]") ?? [])]);
  return all.find((element) => !element.closest("[hidden]"));
}

/**
 * The commands that apply at an element, the nearest first.
 * @param {Element | null} [element]
 * @returns {Command[]}
 */
export function availableCommands(element = focused()) {
  if (!element) return [];
  const own = registry.get(element);
  const handlers = own?.handlers() ?? {};
  const bindings = own ? [...session.scopes[own.scope], ...session.scopes.Desktop] : [];
  const offered = bindings.filter(({ command }) => command in handlers);
  return [
    ...offered.map((binding) => ({ ...binding, run: handlers[binding.command] })),
    ...availableCommands(element.parentElement),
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
 * A button for a command, whose tooltip shows its key.
 * @param {string} command
 * @param {ButtonOptions} options
 */
export function commandButton(command, options) {
  const element = button(options, () =>
    availableCommands(element)
      .find((one) => one.command === command)
      ?.run(),
  );
  element.dataset.command = command;
  const tip = () => `${bindingOf(command).name} (${bindingOf(command).keys[0]})`;
  return labelled(element, options.label ?? nameOf(command), tip);
}
