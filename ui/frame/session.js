// The settings and the translations, and updating the page when they change.

import { call, hear } from "./bridge.js";

/** @import { Named } from "./bridge.js" */

/** @typedef {{ command: string, keys: string[], name: string, listed: boolean }} Binding */

/**
 * @typedef {object} Session
 * @property {string} language
 * @property {string} chosenLanguage empty while it is the system's
 * @property {string} theme
 * @property {string} pieces
 * @property {Record<string, { chosen: string, all: string[] }>} notations by game
 * @property {string} file the settings file
 * @property {string} complaint about that file
 * @property {Record<string, string>} words
 * @property {Record<string, Binding[]>} scopes
 * @property {string[][]} questions
 * @property {Named[]} recent
 */

/**
 * @typedef {object} Start
 * @property {boolean} isMain
 * @property {Named[]} places what the window was opened on
 * @property {number[] | null} at the key of a game there, and a node of it
 * @property {string | null} last
 * @property {string | null} samples
 * @property {string | null} home
 * @property {boolean} mayHint
 */

/** @type {Session} */
export let session;
/** @type {Start} */
export let start;

/** @type {WeakMap<Element, (() => unknown)[]>} */
const watchers = new WeakMap();

export async function loadSession() {
  [start] = await Promise.all([call("start"), refresh()]);
  hear("qifu-session", refresh);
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
