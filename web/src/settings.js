// What the attributes say about how a board looks and behaves.

import { speaker } from "./words.js";

/** The attributes that {@link readSettings} reads. */
export const SETTINGS =
  "type smooth mysteryMoves size comment caption noComment sName gName theme pieces noMoveList lang".split(
    " ",
  );

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * A flag is on when present, unless it is `0` or `false`.
 * @param {Element} host
 * @param {string} name
 */
export const flag = (host, name) => !/^\s*(0|false)\s*$/i.test(host.getAttribute(name) ?? "0");

/**
 * @param {Element} host
 * @param {string} name
 */
export const keyword = (host, name) => (host.getAttribute(name) ?? "").trim().toLowerCase();

/** @param {Element} host */
export function readSettings(host) {
  const text = (/** @type {string} */ name) => host.getAttribute(name) ?? "";
  const scheme = pageScheme(host);
  return {
    say: speaker(language(host)),
    type: Number(text("type")),
    smooth: flag(host, "smooth"),
    mystery: flag(host, "mysteryMoves"),
    noComment: flag(host, "noComment"),
    noMoveList: flag(host, "noMoveList"),
    caption: text("caption"),
    comment: text("comment"),
    names: [text("sName"), text("gName")],
    theme: keyword(host, "theme") || (scheme ? "page" : "system"),
    scheme,
    pieceSet: keyword(host, "pieces"),
  };
}

/**
 * @param {Element} element
 * @returns {string}
 */
function language(element) {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? language(root.host) : "");
}

/**
 * The colour schemes that the page declares, if any.
 * @param {Element} host
 */
function pageScheme(host) {
  const declared = getComputedStyle(host.parentElement ?? host).colorScheme;
  if (declared !== "normal") return declared;
  return document.head?.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "";
}
