// Puts a game's squares, pieces, moves and results into words.

import { dotted } from "./dom.js";
import { sideOf, split } from "./position.js";
import { COLUMNS, nextOf, textOf } from "./view.js";

/** @import { Art, Game, GameNode, Summary } from "./view.js" */
/** @import { Say } from "./words.js" */

const NUMERALS = "一二三四五六七八九";

/**
 * A side's key among the words.
 * @param {Summary} game
 * @param {number} side
 */
const sideKey = ({ variant, handicap }, side) =>
  (handicap && variant === "shogi" ? "handicap" : variant) + side;

/**
 * A result as players say it: "Red wins", 红胜, 先手勝ち.
 * @param {Summary} game
 * @param {Say} say
 * @param {string} [result]
 */
function outcome(game, say, result = "*") {
  const winner = ["1-0", "0-1"].indexOf(result);
  if (winner >= 0) return say("wins", say(sideKey(game, winner)).replace("方", ""));
  return result === "*" ? "" : say("ending-draw");
}

/**
 * A game's result in a heading or a list, where English has 1-0.
 * @param {Summary} game
 * @param {Say} say
 */
export function score(game, say) {
  const words = outcome(game, say, game.result);
  return words && say("score", `${game.result}`.replace(/1\/2/g, "½"), words);
}

/**
 * @param {Summary} game
 * @param {number} index
 * @param {Say} say
 * @param {boolean} solving whether a result would give an answer away
 */
export function gameName(game, index, say, solving) {
  const players = game.players?.filter(Boolean).join(" – ");
  const name = dotted(game.title, players) || game.event || game.name || say("game", index + 1);
  return dotted(name, !solving && score(game, say));
}

/**
 * PGN writes the unknown parts of a date as question marks.
 * @param {Summary} game
 */
export const knownDate = ({ date = "" }) => date.replace(/(^|\.)\?.*/, "");

export class Describer {
  /**
   * @param {Game} game
   * @param {Art} art
   * @param {Say} say
   * @param {number} notation
   */
  constructor(game, art, say, notation) {
    this.game = game;
    this.art = art;
    this.say = say;
    this.notation = notation;
  }

  /** @param {number} side */
  side(side) {
    return this.say(sideKey(this.game, side));
  }

  /** @param {string} letter */
  piece(letter) {
    const { variant } = this.game;
    const name = this.say(variant + letter) || this.say(variant + letter.toUpperCase());
    return `${this.side(sideOf(letter))} ${name || this.art.pieces[letter]?.name}`;
  }

  /**
   * A square's name, by the numbers on the board's edges.
   * @param {number} square
   * @param {number} [side] in xiangqi, each side counts from its own right and its own edge
   */
  square(square, side = 0) {
    const [row, column] = [Math.floor(square / COLUMNS), square % COLUMNS];
    if (this.game.variant === "shogi")
      return this.say("shogiSquare", 9 - column, row + 1, NUMERALS[row]);
    if (side) return this.say("xiangqiSquare", column + 1, row + 1, column + 1);
    return this.say("xiangqiSquare", 9 - column, 10 - row, NUMERALS[8 - column]);
  }

  /**
   * As much of a square's name as the board's edges show: in xiangqi, only the file.
   * @param {number} square
   * @param {number} [side]
   */
  byEdges(square, side) {
    const name = this.square(square, side);
    return this.game.variant === "shogi" ? name : name.replace(/ rank.*|(?<=路).*/, "");
  }

  /**
   * A move with its annotation, or how the game ended.
   * @param {GameNode} node
   */
  move(node) {
    if (node.kind === "start") return this.say("startPosition");
    if (node.kind === "end") return this.say(`ending-${node.ending}`) || this.say("ending-end");
    return textOf(node, this.notation) + (node.annotation ?? "");
  }

  /**
   * A move's number, even where a book leaves it out.
   * @param {GameNode} node
   */
  number(node) {
    return node.number ?? this.game.nodes[node.back ?? 0].number?.replace(".", "…") ?? "";
  }

  /**
   * The line under the board: the last move, and who is to play or how the game has ended.
   * @param {GameNode} node
   */
  status(node) {
    const { game, say } = this;
    if (this.isUnplayed(node)) return say("unplayed", this.move(this.#firstUnplayed(node)));
    const next = nextOf(game, node);
    const last = node.kind === "end" ? game.nodes[node.back ?? 0] : node;
    const end = [node, next].find((one) => one?.kind === "end");
    const foul = end?.foul ?? (next && !end ? undefined : last.foul);
    const verdict = last.verdict && say(`ending-${last.verdict}`);
    const ending = end && this.move(end);
    const cause = (foul && say(`foul-${foul}`)) || (node === end ? ending : verdict || ending);
    const result = outcome(
      game,
      say,
      end?.result ?? last.result ?? this.#headerResult(end ?? node),
    );
    const number = this.number(node).replace(/\d$/, "$&.");
    return dotted(
      node.kind === "move" && `${number} ${this.move(node)}`,
      ...(node.bookmarks ?? []).map((name) => `⚑ ${name}`),
      cause || (node.check && say("check")),
      // One side may move twice, which only the next move shows.
      cause || result
        ? result !== cause && result
        : say("toMove", this.side(next?.side ?? split(node.fen).turn)),
    );
  }

  /**
   * Whether the board has stopped short of a node, at a move that could not be played.
   * @param {GameNode} node
   */
  isUnplayed(node) {
    return (node.kind === "end" ? this.game.nodes[node.back ?? 0] : node).kind === "unplayed";
  }

  /**
   * What a move does, for a listener who may not know the notation.
   * @param {GameNode} node
   */
  action({ kind, side, piece, from, to = 0, taken, promotes }) {
    if (kind !== "move" || !piece) return "";
    const verb = from === undefined ? "dropped" : "moved";
    return dotted(
      this.say(verb, this.piece(piece), this.square(from ?? to, side), this.square(to, side)),
      taken && this.say("takes", this.piece(taken)),
      promotes && this.say("promotes"),
    );
  }

  /** The record's first error with its place, and how many more there are. */
  problem() {
    const errors = this.game.problems?.filter(({ severity }) => severity === "error") ?? [];
    if (!errors.length) return "";
    const { line, offset, causes } = errors[0];
    const cause = causes?.[this.say("tag")] ?? errors[0].cause;
    const place = line ?? offset;
    const first = place === undefined ? cause : this.say(line ? "atLine" : "atByte", place, cause);
    return errors.length > 1 ? this.say("andMore", first, errors.length - 1) : first;
  }

  /**
   * The header's result belongs to the main line's end, unless an error cut the line short.
   * @param {GameNode} node
   */
  #headerResult(node) {
    const { nodes, problems, result } = this.game;
    const { end = -1 } = nodes[0];
    const isCut = problems?.some(
      ({ severity, node = end }) => severity === "error" && node === end,
    );
    return node === nodes[end] && !isCut && !node.own ? result : undefined;
  }

  /** @param {GameNode} node */
  #firstUnplayed(node) {
    let first = node;
    for (;;) {
      const before = this.game.nodes[first.back ?? 0];
      if (before.kind !== "unplayed" || !(before.ply < first.ply)) return first;
      first = before;
    }
  }
}
