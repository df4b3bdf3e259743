// A game as a problem: who solves it, which moves are right, and what would give the answer away.

import { lineAfter } from "./view.js";

/** @import { Game, GameNode } from "./view.js" */

/** @typedef {Omit<GameNode, "kind" | "ply" | "side"> & { lines?: AddedMove[] }} AddedMove */

/**
 * What the view knows of a position besides its recorded move.
 * @typedef {object} Solution
 * @property {number} node
 * @property {number[]} [variations] the recorded ones that end in mate
 * @property {AddedMove[]} [lines] mates that the record lacks
 * @property {AddedMove[]} [defences] checks that fail, each followed by its defence
 * @property {boolean} [unproved] other moves may mate too
 */

const WINNERS = ["1-0", "0-1"];

/** A move in any of the notations that comments quote. */
const QUOTED_MOVE = new RegExp(
  [
    "[车車俥马馬傌炮砲包相象士仕将將帅帥兵卒][一二三四五六七八九1-9１-９]?\\s?[进進退平]\\s?[一二三四五六七八九1-9１-９]",
    "(?:[1-9１-９][一二三四五六七八九1-9１-９]|同)\\s?成?[歩香桂銀金角飛玉王と馬龍竜]",
    "\\b[a-i]\\d-?[a-i]\\d\\b",
    "\\b[a-z][1-9+-][.=+-][1-9]\\b",
    "\\b[a-z](?:[1-9][a-i1-9])?[-x*'][1-9][a-i1-9]\\b",
    "\\b[1-9][a-i][1-9][a-i]\\b",
  ].join("|"),
  "i",
);

/**
 * Whether a text may tell the answer.
 * @param {string} text
 */
export const quotesMove = (text) => QUOTED_MOVE.test(text);

/**
 * A game with the mates that its view adds to the record. They come after its own nodes, which keep
 * their indexes, and only a solver's move leads to them.
 * @param {Game} game
 * @returns {Game}
 */
export function withSolutions(game) {
  if (!game.solutions?.length) return game;
  const nodes = [...game.nodes];
  /** @type {(back: number, side: number, moves?: AddedMove[]) => number[]} */
  const add = (back, side, moves = []) =>
    moves.map(({ lines, ...move }) => {
      /** @type {GameNode} */
      const node = { ...move, kind: "move", ply: nodes[back].ply + 1, side, back };
      const index = nodes.push(node) - 1;
      [node.next, ...node.alsoRight] = add(index, 1 - side, lines);
      return index;
    });
  for (const { node, variations = [], lines, defences, unproved } of game.solutions) {
    const side = nodes[nodes[node]?.next ?? -1]?.side;
    if (side === undefined) continue;
    const alsoRight = [...variations, ...add(node, side, lines)];
    nodes[node] = { ...nodes[node], alsoRight, defended: add(node, side, defences), unproved };
  }
  return { ...game, nodes, solutions: [] };
}

/**
 * The side that the reader plays from a node: the one that wins its line, which need not be the
 * one to move. There is none if no move follows.
 * @param {Game} game
 * @param {number} index
 */
export function solvingSide(game, index) {
  const line = lineAfter(game, index).map((later) => game.nodes[later]);
  const moves = line.filter((node) => node.kind === "move");
  if (line[0]?.kind !== "move") return undefined;
  const [first, last] = [moves[0].side, moves[moves.length - 1].side];
  const ruled = line.findLast((node) => node.verdict || /checkmate/.test(`${node.ending}`))?.result;
  // A header's result is often left at its default, so it decides only where the line does not.
  const told = last === first ? undefined : (line.at(-1)?.result ?? game.result);
  const winner = WINNERS.indexOf(ruled ?? told ?? "");
  return moves.some(({ side }) => side === winner) ? winner : first;
}

/**
 * The nodes of the moves that are right after a node: the recorded one first.
 * @param {Game} game
 * @param {number} index
 */
export function rightMoves(game, index) {
  const { next, choices = [], alsoRight = [] } = game.nodes[index];
  const variations = choices.filter((choice) => choice !== next && alsoSolves(game, choice));
  const all = [next ?? -1, ...variations, ...alsoRight];
  return [...new Set(all)].filter((move) => game.nodes[move]?.kind === "move");
}

/**
 * Most variations show a mistake. One counts if it mates at once, is marked good, or has no mark
 * and ends in its side's win.
 * @param {Game} game
 * @param {number} index
 */
function alsoSolves(game, index) {
  const { annotation = "", side, result } = game.nodes[index];
  if (result === WINNERS[side]) return true;
  if (annotation) return annotation.startsWith("!");
  const last = game.nodes[lineAfter(game, index).pop() ?? index];
  const isResigned = last.side !== side && /checkmate|resignation/.test(last.ending ?? "");
  return isResigned || (!!last.verdict && last.result === WINNERS[side]);
}
