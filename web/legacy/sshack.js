// The names that pages of the JavaScript-only shogi board call, on top of <qifu-board>.

import { attributesOf } from "./data.js";

/** @import { BoardData } from "./data.js" */

const page = /** @type {Record<string, any>} */ (window);
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
const SIZES = ["small", "large", "xlarge"];

page.SSHACK ??= {};
const { SSHACK } = page;

/** Gives each `<div class="shogiBoard">` that is still empty of a board the data with its number. */
function fill() {
  /** @type {BoardData[]} */
  const list = SSHACK.board.kifuList;
  document.querySelectorAll(".shogiBoard").forEach((holder, index) => {
    if (!list[index] || holder.querySelector("qifu-board")) return;
    const board = document.createElement("qifu-board");
    const size = SIZES.find((name) => holder.classList.contains(name));
    for (const [name, value] of Object.entries({ ...attributesOf(list[index]), size })) {
      if (value !== undefined) board.setAttribute(name, value);
    }
    holder.append(board);
  });
}

/** @param {() => void} job */
function whenParsed(job) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", job);
  else queueMicrotask(job);
}

/**
 * Defines a name so that the old scripts, where a page still loads them, cannot take it back.
 * @param {object} owner
 * @param {string} name
 * @param {() => void} value
 */
const hold = (owner, name, value) =>
  Object.defineProperty(owner, name, { configurable: true, get: () => value, set() {} });

/**
 * Keeps one of SSHACK's objects complete. A page's data file often assigns one of its own.
 * @param {string} name
 * @param {(object: Record<string, any>) => void} complete
 */
function keep(name, complete) {
  let object = SSHACK[name] ?? {};
  complete(object);
  Object.defineProperty(SSHACK, name, {
    configurable: true,
    get: () => object,
    set(assigned) {
      object = assigned;
      complete(object);
    },
  });
}

keep("board", (board) => {
  board.kifuList ??= [];
  board.addKif ??= (/** @type {BoardData} */ data) => {
    // A page may fill the same object again for its next board.
    board.kifuList.push(JSON.parse(JSON.stringify(data ?? {})));
    whenParsed(fill);
  };
  hold(board, "setupBoard", fill);
});

keep("mover", (mover) => {
  hold(mover, "initializeBoards", fill);
  hold(mover, "prepAnimation", () => {});
});

SSHACK.namespace ??= (/** @type {string} */ path) =>
  path
    .replace(/^SSHACK\.?/, "")
    .split(".")
    .filter(Boolean)
    .reduce((parent, name) => (parent[name] ??= {}), SSHACK);

// The usual start-up is `$(function () { … })`, which is all that it needs of jQuery.
page.$ ??= (/** @type {unknown} */ job) => {
  if (typeof job === "function") whenParsed(() => job());
  return { ready: whenParsed };
};

// A page on a `file:` address can load neither a module nor wasm, so it gets both in one script.
const isOffline = location.protocol === "file:";
const element = document.createElement("script");
element.type = isOffline ? "" : "module";
element.nonce = script?.nonce ?? "";
element.src = new URL(isOffline ? "qifu-offline.js" : "qifu.js", script?.src || location.href).href;
document.head.append(element);

whenParsed(fill);
