// Edit mode's picking: from clicks and drags to a move, which others judge and play.

import { promotionOf } from "./board-input.js";
import { sideOf, split } from "./position.js";

/** @import { Place } from "./drag.js" */
/** @import { Art } from "./view.js" */

/** A drop has no `from`. @typedef {{ from?: number, to: number, piece: string, promotes: boolean }} Move */

/**
 * @typedef {object} MoverHost
 * @property {() => Move[] | Promise<Move[]>} moves
 * @property {() => number} turn
 * @property {() => boolean} isFree
 * @property {() => void} refresh shows the mover's state
 * @property {(move: Move, isOffered: boolean) => void} play
 */

/** @param {Move} move */
export const originOf = (move) => move.from ?? move.piece;

export class Mover {
  /** @type {Place | undefined} */
  picked;
  /** @type {Move | undefined} */
  promotion;
  #art;
  #host;
  #fen = "";
  #position = split("");
  /** The moves on offer, once they are known. @type {Move[] | undefined} */
  #moves;
  /** The gestures that wait for them. @type {(() => void)[] | undefined} */
  #waiting;

  /**
   * @param {Art} art
   * @param {MoverHost} host
   */
  constructor(art, host) {
    this.#art = art;
    this.#host = host;
  }

  get position() {
    return this.#position;
  }

  /** Where the picked piece may go, and whether it takes there. @returns {[number, string][]} */
  get targets() {
    const moves = this.promotion ? [] : this.#movesFrom(this.picked);
    return moves.map(({ to }) => [to, this.#position.squares[to] ? "capture" : "target"]);
  }

  /**
   * Turns to another node, or to the same one of a changed game.
   * @param {string} fen
   */
  turnTo(fen) {
    const isSame = fen === this.#fen;
    const [shown, waiting = []] = [this.#moves, this.#waiting];
    this.#fen = fen;
    this.#position = split(fen);
    this.#moves = this.#waiting = undefined;
    if (!isSame) return this.cancel();
    if (this.picked !== undefined) waiting.push(this.#host.refresh);
    for (const gesture of waiting) this.#knowingMoves(gesture);
    // The dots stay while the page is asked again.
    if (this.#waiting) this.#moves = shown;
  }

  /**
   * Any piece may be dragged, so that the reader is told why it cannot move.
   * @param {Place} place
   */
  lift(place) {
    if (this.promotion || !this.#pieceAt(place)) return false;
    this.picked = place;
    this.#host.refresh();
    this.#knowingMoves(this.#host.refresh);
    return true;
  }

  /** @param {number} [square] */
  drop(square) {
    this.#knowingMoves(() => (square === undefined ? this.#putDown() : this.#moveTo(square)));
  }

  /**
   * Takes up a piece, puts it down again, or moves it.
   * @param {Place} place
   */
  pick(place) {
    this.#knowingMoves(() => {
      const [held, piece] = [this.#pieceAt(this.picked), this.#pieceAt(place)];
      if (this.promotion || place === this.picked) return this.#putDown();
      const isFriend = !!piece && !!held && sideOf(piece) === sideOf(held);
      if (held && !isFriend && typeof place === "number") return this.#moveTo(place);
      const isInTurn = !!piece && (this.#host.isFree() || sideOf(piece) === this.#host.turn());
      this.picked = isInTurn || this.#movesFrom(place).length ? place : undefined;
      this.#host.refresh();
    });
  }

  /** @param {boolean} promotes */
  choose(promotes) {
    if (this.promotion) this.#play({ ...this.promotion, promotes }, false);
  }

  cancel() {
    this.picked = this.promotion = undefined;
  }

  #putDown() {
    this.cancel();
    this.#host.refresh();
  }

  /** @param {Place | undefined} place */
  #pieceAt(place) {
    return typeof place === "number" ? this.#position.squares[place] : place;
  }

  /** @param {Place | undefined} place */
  #movesFrom(place) {
    return this.#moves?.filter((move) => originOf(move) === place) ?? [];
  }

  /** @param {number} to */
  #moveTo(to) {
    const [from, piece] = [this.picked, this.#pieceAt(this.picked)];
    if (!piece) return;
    const forms = this.#movesFrom(from).filter((move) => move.to === to);
    const promotes = !!forms[0]?.promotes;
    const isOnBoard = typeof from === "number";
    const move = { ...(isOnBoard && { from }), to, piece, promotes };
    const isFree = this.#host.isFree();
    const asks =
      forms.some((form) => !!form.promotes !== promotes) ||
      (isFree && isOnBoard && promotionOf(this.#art, piece, from, to).may);
    if (!asks) return this.#play(move, isFree || forms.length > 0);
    this.promotion = move;
    this.#host.refresh();
  }

  /**
   * @param {Move} move
   * @param {boolean} isOffered
   */
  #play(move, isOffered) {
    this.#putDown();
    this.#host.play(move, isOffered);
  }

  /**
   * Runs a gesture once the moves are known. They are asked for only now, so that stepping through
   * a game costs nothing.
   * @param {() => void} gesture
   */
  #knowingMoves(gesture) {
    if (this.#waiting) return void this.#waiting.push(gesture);
    const moves = this.#moves ?? this.#host.moves();
    if (Array.isArray(moves)) {
      this.#moves = moves;
      return gesture();
    }
    const waiting = [gesture];
    this.#waiting = waiting;
    const known = (/** @type {Move[] | undefined} */ found) => {
      if (this.#waiting !== waiting) return;
      [this.#moves, this.#waiting] = [found, undefined];
      const fen = this.#fen;
      for (const next of waiting) if (fen === this.#fen) next();
    };
    // Without the moves a gesture is still reported, and the next one asks again.
    Promise.resolve(moves).then(known, () => known(undefined));
  }
}
