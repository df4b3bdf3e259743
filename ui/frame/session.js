// The settings and the translations, and updating the page when they change.

import { call, hear } from "./bridge.js";

/** @import { Session, Start } from "../protocol.js" */

/** @type {Session} */
export let session;
/** @type {Start} */
export let start;

/** @type {WeakMap<Element, (() => unknown)[]>} */
const watchers = new WeakMap();

export async function loadSession() {
  [start] = await Promise.all([call("start"), refresh()]);
  hear("session", refresh);
}

async function refresh() {
  session = await call("session");
  document.documentElement.lang = session.language;
  document.documentElement.dataset.theme = session.theme;
  for (const element of document.querySelectorAll("[data-watches]")) {
    for (const update of watchers.get(element) ?? []) update();
  }
}

/**
 * Updates an element now, and whenever the session changes while it is on the page.
 * @template {Element} T
 * @param {T} element
 * @param {(element: T) => unknown} update
 */
export function watch(element, update) {
  watchers.set(element, [...(watchers.get(element) ?? []), () => update(element)]);
  element.toggleAttribute("data-watches", true);
  update(element);
  return element;
}

/**
 * A translated message, with values in place of {0}, {1} and so on.
 * @param {string} name
 * @param {(string | number)[]} values
 */
export const say = (name, ...values) =>
  session.words[name].replace(/{(\d)}/g, (_, n) => values[n].toLocaleString("en"));
