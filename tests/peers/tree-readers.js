// Other programs as readers of a file's start, its lines and its comments.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import * as tsshogi from "tsshogi";
import { root, target } from "../support.js";

/**
 * @typedef {{ move: string, comment: string | null, next: Tree[] }} Tree
 * @typedef {{ start: string, lines: string[], comments: Record<string, string> }} Reading
 * @typedef {object} Reader
 * @property {string} name
 * @property {string} game
 * @property {string} ending
 * @property {(path: string) => Reading} read
 * @property {boolean} [isMainLineOnly] The format or the program has no variations.
 * @property {boolean} [lacksComments]
 * @property {string | false} [skip] Why it cannot be run.
 */

/**
 * @param {string} start
 * @param {Tree[]} firstMoves
 * @returns {Reading}
 */
function reading(start, firstMoves) {
  /** @type {Reading} */
  const found = { start, lines: [], comments: {} };
  const visit = (/** @type {Tree} */ tree, /** @type {string} */ before) => {
    const moves = `${before} ${tree.move}`.trim();
    found.comments[moves] = (tree.comment ?? "").trim();
    if (tree.next.length === 0) found.lines.push(moves);
    for (const next of tree.next) visit(next, moves);
  };
  for (const tree of firstMoves) visit(tree, "");
  return found;
}

/**
 * @param {(text: string) => tsshogi.Record | Error} parse
 * @param {string} encoding
 */
const byTsshogi = (parse, encoding) => (/** @type {string} */ path) => {
  const record = parse(new TextDecoder(encoding).decode(readFileSync(path)));
  if (record instanceof Error) throw record;
  /** @returns {Tree[]} */
  const trees = (/** @type {tsshogi.ImmutableNode | null} */ node) => {
    if (!node) return [];
    const { move, comment } = node;
    const own = "usi" in move ? [{ move: move.usi, comment, next: trees(node.next) }] : [];
    return [...own, ...trees(node.branch)];
  };
  return reading(record.initialPosition.sfen, trees(record.first.next));
};

function byPython(/** @type {string} */ path) {
  const printed = execFileSync("python3", [join(root, "tests/peers/trees.py"), path], {
    env: { ...process.env, PYTHONPATH: join(target, "python") },
    encoding: "utf8",
  });
  const { start, next } = JSON.parse(printed);
  return reading(start, next);
}

/** vschess is in no registry: `VSCHESS` is the path of its `vschess.function.js`. */
function byVschess(/** @type {string} */ path) {
  const module = { exports: /** @type {any} */ ({}) };
  runInNewContext(readFileSync(process.env.VSCHESS ?? "", "utf8"), { module });
  const [vschess, bytes] = [module.exports, readFileSync(path)];
  const isText = /\.(pgn|ubb)$/.test(path);
  const first = isText ? vschess.dataToNode(bytes.toString()) : vschess.binaryToNode(bytes);
  return reading(first.fen, first.next);
}

const shogi = { game: "shogi", name: "tsshogi" };
const cshogi = { game: "shogi", name: "cshogi", read: byPython, isMainLineOnly: true };
const cchess = { game: "xiangqi", name: "cchess", read: byPython };
const vschess = {
  game: "xiangqi",
  name: "vschess",
  read: byVschess,
  skip: !process.env.VSCHESS && "VSCHESS is not set",
};

/** @type {Reader[]} */
export const READERS = [
  { ...shogi, ending: "kif", read: byTsshogi(tsshogi.importKIF, "shift_jis") },
  { ...shogi, ending: "kifu", read: byTsshogi(tsshogi.importKIF, "utf-8") },
  { ...shogi, ending: "ki2", read: byTsshogi(tsshogi.importKI2, "shift_jis") },
  { ...shogi, ending: "jkf", read: byTsshogi(tsshogi.importJKFString, "utf-8") },
  {
    ...shogi,
    ending: "csa",
    read: byTsshogi(tsshogi.importCSA, "shift_jis"),
    isMainLineOnly: true,
  },
  { ...cshogi, ending: "csa", lacksComments: true },
  { ...cchess, ending: "xqf" },
  // It looks for a zero at a comment's end, which CCBridge does not write either.
  { ...cchess, ending: "cbr", lacksComments: true },
  { ...cchess, ending: "cbl", lacksComments: true },
  { ...vschess, ending: "ubb" },
  { ...vschess, ending: "xqf" },
  { ...vschess, ending: "cbr" },
  { ...vschess, ending: "pgn", isMainLineOnly: true },
];
