// From keys and buttons to commands. A part of the page offers those of one scope, and a command
// goes to the nearest part around the focus that offers it.

import { button, named } from "./dom.js";
import { session } from "./session.js";

/** @import { Look } from "./dom.js" */
/** @import { Binding } from "./session.js" */

/** @typedef {Record<string, () => unknown>} Handlers */
/** @typedef {Binding & { run: () => unknown }} Offered */

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Escape: "Esc",
  ContextMenu: "Shift+F10",
  " ": "Space",
};
const SHORTCUT = /^(Esc|(Shift\+)?F\d+|(Ctrl|Alt)\+.*)$/;

/** @type {WeakMap<Element, { scope: string, handlers: () => Handlers }>} */
const offers = new WeakMap();
/** @type {() => HTMLElement | undefined} */
let topPage;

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
  const [page, active] = [topPage(), document.activeElement];
  if (page?.contains(active) && !active?.closest("[hidden]")) return active;
  return keyHolder(page) ?? page ?? document.body;
}

/**
 * The list or board in sight in a part of the page.
 * @param {HTMLElement} [part]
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

/**
 * A key as the table of commands names it.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const key = KEY_NAMES[event.key] ?? event.key;
  const shift = event.shiftKey ? "Shift+" : "";
  // On a Mac, Alt changes the character, and other layouts have no Latin ones.
  const letter = (/^[!-~]$/.test(key) ? key : event.code.replace("Key", "")).toUpperCase();
  if (event.getModifierState("AltGraph")) return key;
  if (event.ctrlKey || event.metaKey) return `Ctrl+${shift}${letter}`;
  if (event.altKey) return `Alt+${letter}`;
  return /^F\d/.test(key) ? shift + key : key;
}

/**
 * Whether a key belongs to the control that has the focus.
 * @param {EventTarget} control
 * @param {string} key
 */
function keeps(control, key) {
  if (control instanceof HTMLInputElement) {
    return key === "Ctrl+V" || !(SHORTCUT.test(key) || /^(↑|↓|PgUp|PgDn|Enter)$/.test(key));
  }
  if (control instanceof HTMLSelectElement) return !SHORTCUT.test(key);
  return control instanceof HTMLButtonElement && /^(Enter|Space)$/.test(key);
}

/** @param {() => HTMLElement | undefined} top gives the page on top */
export function listenForKeys(top) {
  topPage = top;
  const press = (/** @type {KeyboardEvent} */ event) => {
    if (!event.isTrusted || event.isComposing || document.querySelector("dialog")) return;
    const key = keyName(event);
    const command = available().find(({ keys }) => keys.includes(key));
    if (!command || keeps(event.composedPath()[0], key)) return;
    event.preventDefault();
    event.stopPropagation();
    command.run();
  };
  addEventListener("keydown", press, { capture: true });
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
