// Puts a game's squares, pieces, moves and results into words.

import { dotted } from "./dom.js";
import { sideOf, split } from "./position.js";
import { COLUMNS, nextOf, textOf } from "./view.js";

/** @import { Art, Game, GameNode, Summary } from "./view.js" */
/** @import { Say } from "./words.js" */

/** @param {Summary} game */
export const score = ({ result = "*" }) => (result === "*" ? "" : result.replace(/1\/2/g, "½"));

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
    return this.say(this.game.variant + side);
  }

  /** @param {string} letter */
  piece(letter) {
    const { variant } = this.game;
    const name = this.say(variant + letter) || this.say(variant + letter.toUpperCase());
    return `${this.side(sideOf(letter))} ${name || this.art.pieces[letter]?.name}`;
  }

  /**
   * A square's name in ICCS or USI.
   * @param {number} square
   */
  square(square) {
    const [row, column] = [Math.floor(square / COLUMNS), square % COLUMNS];
    const letters = "abcdefghi";
    return this.game.variant === "shogi" ? 9 - column + letters[row] : letters[column] + (9 - row);
  }

  /**
   * A move with its annotation, or how the game ended.
   * @param {GameNode} node
   */
  move(node) {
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
    if (node.kind === "unplayed") return this.say("unplayed", this.move(this.#firstUnplayed(node)));
    const next = nextOf(this.game, node);
    const endsGame = node === this.game.nodes[this.game.nodes[0].end ?? -1];
    const over = this.#result(node) || (endsGame && this.#result(this.game));
    if (node.kind === "end") return dotted(this.move(node), over !== this.move(node) && over);
    const number = this.number(node).replace(/\d$/, "$&.");
    return dotted(
      node.kind === "move" && `${number} ${this.move(node)}`,
      (node.verdict && this.say(`ending-${node.verdict}`)) || (node.check && this.say("check")),
      // One side may move twice, which only the next move shows.
      over || this.say("toMove", this.side(next?.side ?? split(node.fen).turn)),
    );
  }

  /**
   * What a move does, for a listener who may not know the notation.
   * @param {GameNode} node
   */
  action({ kind, piece, from, to = 0, taken, promotes }) {
    if (kind !== "move" || !piece) return "";
    const verb = from === undefined ? "dropped" : "moved";
    return dotted(
      this.say(verb, this.piece(piece), this.square(from ?? to), this.square(to)),
      taken && this.say("takes", this.piece(taken)),
      promotes && this.say("promotes"),
    );
  }

  /** The record's first error with its place, and how many more there are. */
  problem() {
    const errors = this.game.problems?.filter(({ severity }) => severity === "error") ?? [];
    if (!errors.length) return "";
    const { line, offset, cause } = errors[0];
    const place = line ?? offset;
    const first = place === undefined ? cause : this.say(line ? "atLine" : "atByte", place, cause);
    return errors.length > 1 ? this.say("andMore", first, errors.length - 1) : first;
  }

  /** @param {{ result?: string }} ended a game or a node */
  #result(ended) {
    const winner = ["1-0", "0-1"].indexOf(ended.result ?? "");
    if (winner >= 0) return this.say("wins", this.side(winner));
    return score(ended) && this.say("ending-draw");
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
