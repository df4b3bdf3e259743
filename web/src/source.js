// Finds the record that a board's attributes and content name, and reads it.

import { parsed } from "./page.js";
import { keyword, readSettings } from "./settings.js";
import { VERSION } from "./view.js";
import { TranslatableError } from "./words.js";

/** @import { Art, Game, Summary, View } from "./view.js" */

/**
 * The games of one source.
 * @typedef {object} Collection
 * @property {Summary[]} games
 * @property {boolean} [lacksSolutions] it was read without the search that solve mode needs
 * @property {(index: number) => { view: View, game: Game, art: Art }} open
 */

const PARAMETERS = ["sOnBoard", "gOnBoard", "sOnHand", "gOnHand", "markerAt", "moves"];
const OUTSIDE = ["file", "kifuID", "url", "src"];
const XIANGQI_START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
const VIEW_SCRIPT = 'script[type="application/json"]';

/** The attributes that change what is read. */
export const SOURCES = [...OUTSIDE, ...PARAMETERS, "fen", "view", "base", "variant", "encoding"];

/**
 * Whether a board's own content could be its source.
 * @param {Element} host
 */
export const readsContent = (host) => !OUTSIDE.some((name) => host.getAttribute(name));

/**
 * Whether a change is inside what a page has put in a slot, which is no part of a record.
 * @param {MutationRecord} change
 */
export const isInSlot = ({ target }) =>
  (target instanceof Element ? target : target.parentElement)?.closest("qifu-board>[slot]");

/**
 * @param {Element} host
 * @returns {Promise<Collection>}
 */
export async function load(host) {
  const given = (/** @type {string} */ name) => host.getAttribute(name) ?? "";
  if (given("file")) return readAddress(host, underBase(host, given("file")));
  if (given("kifuID")) return read(host, await textById(host, given("kifuID")));
  if (given("url")) return readAddress(host, given("url"));
  if (given("src")) return read(host, given("src"));
  await parsed;
  const text = unindent(textIn(host)) || given("fen");
  if (text) return read(host, text);
  const view = (given("view") || host.querySelector(VIEW_SCRIPT)?.textContent)?.trim();
  if (view) return fromView(await shared(`view ${view}`, () => parseView(view)));
  return read(host, keyword(host, "variant") === "xiangqi" ? XIANGQI_START : null);
}

/**
 * @param {View} view
 * @returns {Collection}
 */
export function fromView(view) {
  if (view?.qifu === "view" && view.version > VERSION) throw new TranslatableError("newView");
  if (view?.qifu !== "view" || !Array.isArray(view.games)) throw new TranslatableError("badView");
  return { games: view.games, open: (index) => gameIn(view, index) };
}

/**
 * @param {View} view
 * @param {number} index
 */
function gameIn(view, index) {
  const game = view.games[index];
  const art = view.art?.[game?.variant];
  if (!art || !Array.isArray(game.nodes) || !game.nodes.every((node) => node?.fen)) {
    throw new TranslatableError("badView");
  }
  return { view, game, art };
}

/**
 * @param {string} source JSON text, or its address
 * @returns {Promise<View>}
 */
async function parseView(source) {
  const text = source.startsWith("{") ? source : new TextDecoder().decode(await download(source));
  try {
    return JSON.parse(text);
  } catch {
    throw new TranslatableError("badView");
  }
}

/**
 * @param {Element} host
 * @param {Uint8Array | string | null} source
 * @param {string} [name]
 * @returns {Promise<Collection>}
 */
async function read(host, source, name) {
  /** @type {Record<string, string>} */
  const parameters = {};
  for (const parameter of PARAMETERS) {
    const value = host.getAttribute(parameter);
    if (value !== null) parameters[parameter] = value;
  }
  const encoding = host.getAttribute("encoding") ?? undefined;
  const { readRecord } = await import("./qifu-records.js");
  const language = readSettings(host).say("tag");
  const solves = keyword(host, "mode") === "solve";
  const { games, view } = await readRecord(source, {
    name,
    encoding,
    parameters,
    language,
    solves,
  });
  return { games, lacksSolutions: !solves, open: (index) => gameIn(view(index), 0) };
}

/**
 * @param {Element} host
 * @param {string} address
 */
async function readAddress(host, address) {
  return read(host, await shared(`record ${address}`, () => download(address)), nameOf(address));
}

/**
 * An address as a person would write it.
 * @param {string} address
 */
function nameOf(address) {
  try {
    return /^data:/i.test(address)
      ? "data:"
      : decodeURI(address).replace(/%(?:23|2[46BC]|3[BD]|40)/gi, decodeURIComponent);
  } catch {
    return address;
  }
}

/** @param {string} address */
async function download(address) {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new TranslatableError(
      "noDownload",
      nameOf(address),
      /** @type {Error} */ (error).message,
    );
  }
}

/** @type {Map<string, Promise<any>>} */
const underWay = new Map();

/**
 * Does a job once for all the boards that ask while it runs.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
function shared(key, job) {
  const running = underWay.get(key) ?? job().finally(() => underWay.delete(key));
  underWay.set(key, running);
  return running;
}

/**
 * @param {Element} host
 * @param {string} file
 */
function underBase(host, file) {
  const steps = file.split(/[/\\]/);
  if (!steps[0] || steps[0].includes(":") || steps.includes("..")) {
    throw new TranslatableError("badFile", file);
  }
  const meta = document.querySelector("meta[name=qifu-base]");
  const base = host.getAttribute("base") || meta?.getAttribute("content") || "";
  return base.replace(/[^/]$/, "$&/") + steps.map(encodeURIComponent).join("/");
}

/**
 * @param {Element} host
 * @param {string} id
 */
async function textById(host, id) {
  await parsed;
  const root = /** @type {Document | ShadowRoot} */ (host.getRootNode());
  const holder = root.getElementById?.(id) ?? document.getElementById(id);
  if (!holder) throw new TranslatableError("noElement", id);
  if ("value" in holder && typeof holder.value === "string") return unindent(holder.value);
  return unindent(textIn(holder instanceof HTMLTemplateElement ? holder.content : holder));
}

/**
 * The text of an element, with the line ends that a page editor turns into markup.
 * @param {Node} parent
 * @returns {string}
 */
function textIn(parent) {
  const texts = [...parent.childNodes].map((child) => {
    if (child instanceof Text) return child.data;
    if (!(child instanceof Element) || child.matches(`${VIEW_SCRIPT},noscript,[slot]`)) return "";
    const endsLine = child.matches("br,p,div") && !child.nextSibling?.nodeValue?.startsWith("\n");
    return textIn(child) + (endsLine ? "\n" : "");
  });
  return texts.join("");
}

/**
 * Takes off the indentation that a record has from the HTML around it.
 * @param {string} text
 */
function unindent(text) {
  const lines = text.trimEnd().split("\n");
  const indents = lines.map((line) => line.search(/[^ \t\r]/));
  const margin = indents.reduce((least, n) => (n < 0 ? least : Math.min(least, n)), Infinity);
  const first = indents.findIndex((indent) => indent >= 0);
  return lines
    .slice(first)
    .map((line) => line.slice(margin))
    .join("\n");
}
