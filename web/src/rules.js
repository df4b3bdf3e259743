// Asks the wasm about a view's game: its legal moves, what a move leads to, and its text.

import { childrenOf } from "./revise.js";
import { lineAfter, lineTo } from "./view.js";

/** @import { Move } from "./mover.js" */
/** @import { Study } from "./qifu-rules.js" */
/** @import { Game, GameNode } from "./view.js" */

/** So many earlier moves are enough to find a repetition. */
const HISTORY = 200;
/** Of a larger book, a copy has only the lines that the reader has added to. */
const MOST_COPIED = 3000;

/** @type {Promise<Rules> | undefined} */
let loading;

export function loadRules() {
  loading ??= import("./qifu-rules.js")
    .then(async (glue) => {
      await glue.default({ module_or_path: new URL("./qifu-rules.wasm", import.meta.url) });
      return new Rules(glue.Study);
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/**
 * @param {Partial<Move>} move
 * @returns {[string, number | undefined, number, boolean]}
 */
const parts = ({ piece = "", from, to = 0, promotes = false }) => [piece, from, to, promotes];

/**
 * The notation in which a game's own text is written, or else the one that its players use.
 * @param {Game} game
 */
function ownNotation(game) {
  const { nodes, notations = [], variant } = game;
  const moves = lineAfter(game, 0).map((index) => nodes[index]);
  const texts = moves.slice(0, 8).flatMap(({ text, own }) => (text?.[1] && !own ? [text] : []));
  const agreeing = notations.map((_, n) => n && texts.filter((text) => text[n] === text[0]).length);
  const most = Math.max(0, ...agreeing);
  if (most) return notations[agreeing.indexOf(most)];
  return variant === "shogi" ? "japanese" : "chinese";
}

export class Rules {
  #Study;

  /** @param {typeof Study} made */
  constructor(made) {
    this.#Study = made;
  }

  /**
   * @param {GameNode} node
   * @param {number} side
   * @returns {Move[]}
   */
  moves(node, side) {
    return this.#from(node, (study) => JSON.parse(study.moves(0, side === 1)));
  }

  /**
   * Why a move is illegal after a node; nothing if it is legal.
   * @param {GameNode} node
   * @param {Move} move
   * @param {string} language
   */
  refusal(node, move, language) {
    const why = this.#from(node, (study) => study.refusal(0, ...parts(move), language));
    return why?.replace(/^./, (first) => first.toUpperCase());
  }

  /**
   * The node that a move leads to, without its links, and the move in ICCS or USI.
   * @param {Game} game
   * @param {number} after
   * @param {Move} move
   * @returns {{ node: GameNode, coordinates: string }}
   */
  play(game, after, move) {
    const [first, ...line] = [0, ...lineTo(game, after)].slice(-HISTORY);
    return this.#from(game.nodes[first], (study) => {
      const moves = [...line.map((index) => game.nodes[index]), move];
      const last = moves.reduce((at, next) => study.play(at, ...parts(next)), 0);
      const [{ nodes, notations }] = JSON.parse(study.view()).games;
      const written = (/** @type {string} */ name) => nodes[last].text[notations.indexOf(name)];
      const usual = written(ownNotation(game));
      const text = (game.notations ?? ["file"]).map((name, n) => (n && written(name)) || usual);
      return { node: { ...nodes[last], text }, coordinates: study.coordinates(last) };
    });
  }

  /**
   * A game as PGN or KIF, up to the moves that could not be played.
   * @param {Game} game
   * @param {number[]} changed the nodes that the reader has added or drawn on
   */
  write(game, changed) {
    const { nodes, headers = [], result = "*" } = game;
    const kept = nodes.length > MOST_COPIED && new Set(changed.flatMap((at) => lineTo(game, at)));
    return this.#from(nodes[0], (study) => {
      for (const [name, value] of headers) study.header(name, value);
      // A Map's loop reaches what is added on the way.
      const numbers = new Map([[0, 0]]);
      for (const [index, at] of numbers) {
        const { comment = "", annotation = "", bookmarks = [], shapes = [] } = nodes[index];
        if (comment || annotation || bookmarks.length) {
          study.annotate(at, comment, annotation, bookmarks.join("\n"));
        }
        for (const { from, to, color = "" } of shapes) study.draw(at, from, to, color);
        for (const child of childrenOf(nodes[index])) {
          const node = nodes[child];
          if (node.kind === "unplayed" || (kept && !kept.has(child))) continue;
          const added =
            node.kind === "move"
              ? study.play(at, ...parts(node))
              : study.end(at, node.ending ?? "", node.result ?? "*");
          if (added !== undefined) numbers.set(child, added);
        }
      }
      study.header("Result", kept ? "*" : result);
      return study.write();
    });
  }

  /**
   * @template T
   * @param {GameNode} start
   * @param {(study: Study) => T} job
   */
  #from({ fen }, job) {
    const study = new this.#Study(fen);
    try {
      return job(study);
    } finally {
      study.free();
    }
  }
}
