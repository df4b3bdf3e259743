// The view JSON: its types, and the few questions that are asked of a game.

/**
 * @typedef {object} View
 * @property {"view"} qifu
 * @property {number} version
 * @property {Record<string, Art>} art
 * @property {Game[]} games
 */

/**
 * @typedef {object} Game
 * @property {"xiangqi" | "shogi"} variant
 * @property {string[]} [players]
 * @property {string[]} [ratings]
 * @property {string} [result]
 * @property {string} [event]
 * @property {string} [title]
 * @property {string} [site]
 * @property {string} [date]
 * @property {string} [name]
 * @property {[string, string][]} [headers]
 * @property {boolean} [handicap]
 * @property {boolean} [mysteryMoves]
 * @property {number} [type]
 * @property {boolean} [flipped]
 * @property {number} [opensAt]
 * @property {number} [marker]
 * @property {string} [notation]
 * @property {string[]} [notations]
 * @property {GameNode[]} nodes
 * @property {import("./problem.js").Solution[]} [solutions]
 * @property {import("./qifu-analysis.js").Analysis} [analysis]
 * @property {Problem[]} [problems]
 */

/** @typedef {Omit<Game, "nodes">} Summary */

/**
 * @typedef {object} Problem
 * @property {number} [line]
 * @property {number} [offset]
 * @property {number} [node]
 * @property {string} severity
 * @property {string} cause
 * @property {Record<string, string>} [causes]
 */

/** An arrow, or without `from` a marked square. @typedef {{ from?: number, to: number, color?: string }} Arrow */

/**
 * @typedef {object} GameNode
 * @property {"start" | "move" | "unplayed" | "end"} kind
 * @property {string} fen
 * @property {number} ply
 * @property {number} side
 * @property {string} [number]
 * @property {string[]} [text]
 * @property {string} [annotation]
 * @property {string} [comment]
 * @property {number} [seconds]
 * @property {string[]} [bookmarks]
 * @property {Arrow[]} [shapes]
 * @property {string} [foul]
 * @property {number} [from]
 * @property {number} [to]
 * @property {string} [piece]
 * @property {boolean} [promotes]
 * @property {string} [taken]
 * @property {boolean} [check]
 * @property {string} [ending]
 * @property {string} [verdict]
 * @property {string} [result]
 * @property {boolean} [opens]
 * @property {number} [closes]
 * @property {number[]} [alsoRight] in solve mode, the other moves that mate
 * @property {number[]} [defended] in solve mode, the checks that fail, each followed by its defence
 * @property {{ score: string, line: number[] }[]} [engineLines] the nodes of each line that an engine expects
 * @property {boolean} [unproved] in solve mode, more moves may mate
 * @property {boolean} [own] in edit mode, a move that the reader has tried
 * @property {number[]} [choices]
 * @property {number} [next]
 * @property {number} [back]
 * @property {number} [end]
 * @property {number} [nextBranch]
 * @property {number} [previousBranch]
 * @property {number} [nextVariation]
 * @property {number} [previousVariation]
 */

/**
 * @typedef {object} Art
 * @property {number} width
 * @property {number} height
 * @property {number} rows
 * @property {number[]} origin
 * @property {number[]} cell
 * @property {Shape[]} board
 * @property {Shape[][]} labels
 * @property {{ from: Shape[], to: Shape[], check?: Shape[] }} marks
 * @property {boolean} [turnsPieces]
 * @property {number} [zone]
 * @property {Record<string, PieceArt>} pieces
 * @property {Shape[][]} shapes
 */

/**
 * @typedef {object} PieceArt
 * @property {string} name
 * @property {number} [body]
 * @property {number} [characters]
 * @property {number} [latin]
 * @property {number} [traditional]
 * @property {number} [simplified]
 * @property {string} [promotes]
 * @property {number} [deadRows]
 */

/** @typedef {{ role: string, d: string, stroke?: number }} Shape */

export const VERSION = 1;
export const COLUMNS = 9;

/**
 * The nodes that follow one in its line.
 * @param {Game} game
 * @param {number} index
 */
export function lineAfter({ nodes }, index) {
  const line = [];
  // A book prints a move after the one before it, so a link that points back is damage.
  for (let at = index, next = nodes[at].next; next && next > at; next = nodes[at].next) {
    line.push(next);
    at = next;
  }
  return line;
}

/**
 * The nodes that lead from the start to one, with that one last.
 * @param {Game} game
 * @param {number} index
 */
export function lineTo({ nodes }, index) {
  const line = [];
  for (let at = index; at > 0; at = Math.min(nodes[at].back ?? 0, at - 1)) line.push(at);
  return line.reverse();
}

/**
 * The main line's move in whose place a node's line left it; none on the main line.
 * @param {Game} game
 * @param {number} index
 */
export function mainMoveFor(game, index) {
  const usual = (/** @type {number} */ at) => game.nodes[game.nodes[at].back ?? 0].next;
  const turn = lineTo(game, index).find((at) => usual(at) !== at);
  return turn && (usual(turn) ?? 0);
}

/**
 * The node that comes next in a line, if any.
 * @param {Game} game
 * @param {GameNode} node
 * @returns {GameNode | undefined}
 */
export const nextOf = (game, node) => game.nodes[node.next ?? -1];

/**
 * A node's move in the notation with this index.
 * @param {GameNode} node
 * @param {number} notation
 */
export const textOf = (node, notation) => node.text?.[notation] ?? node.text?.[0] ?? "";
