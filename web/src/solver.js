// Solve mode: compares the reader's moves with the record's.

import { promotionOf } from "./board-input.js";
import { sideOf, split } from "./position.js";
import { rightMoves, solvingSide } from "./problem.js";
import { speaker } from "./solve-words.js";
import { lineAfter, nextOf } from "./view.js";

/** @import { Describer } from "./describer.js" */
/** @import { Place } from "./drag.js" */
/** @import { Art, Game, GameNode } from "./view.js" */

/**
 * @typedef {object} SolverHost
 * @property {(index: number) => void} play shows a node
 * @property {() => void} refresh shows the solver's state
 * @property {(detail: { correct: boolean, solved: boolean }) => void} judged
 */

const REPLY_DELAY = 600;
/** How long the defence to a wrong move stays on the board. */
const DEFENCE_TIME = 1800;

/**
 * Where a move starts.
 * @param {GameNode} move
 */
const origin = (move) => move.from ?? move.piece ?? "";

export class Solver {
  /** @type {Place | undefined} */
  picked;
  /** @type {Place[]} */
  hints = [];
  /** The target of a wrong move. @type {number | undefined} */
  missed;
  /** The node that the board shows for a moment: a wrong check, and then its defence. @type {number | undefined} */
  trying;
  /** That defence. @type {GameNode | undefined} */
  #defence;
  /** A move that waits for the choice to promote. @type {{ piece: string, to: number } | undefined} */
  promotion;
  /** @type {"yourMove" | "right" | "wrong" | "notRecorded" | "solved" | "brokenOff" | "shown"} */
  state = "yourMove";
  #game;
  #art;
  #host;
  #index;
  #reply = 0;
  #takeBack = 0;

  /**
   * @param {Game} game
   * @param {Art} art
   * @param {number} index the node that poses the problem
   * @param {SolverHost} host
   */
  constructor(game, art, index, host) {
    this.#game = game;
    this.#art = art;
    this.#host = host;
    this.#index = index;
    this.start = index;
    this.side = solvingSide(game, index);
    if (this.side === undefined) this.state = "shown";
    else this.#replyIfDue();
  }

  /** Whether the answer is still hidden. */
  get active() {
    return !["solved", "brokenOff", "shown"].includes(this.state);
  }

  /**
   * Takes up a piece to drag, and returns whether the reader may move it.
   * @param {Place} place
   */
  lift(place) {
    if (!this.active || this.promotion || !this.#isOwnPiece(place)) return false;
    if (this.picked !== place) this.pick(place);
    return this.picked === place;
  }

  /**
   * Ends a drag on a square, or anywhere else.
   * @param {number} [square]
   */
  drop(square) {
    if (square !== undefined && !this.#isOwnPiece(square)) return this.pick(square);
    this.cancel();
    this.#host.refresh();
  }

  /**
   * Takes up a piece, puts it down again, or moves it.
   * @param {Place} place
   */
  pick(place) {
    if (this.#expected?.side !== this.side) return;
    const { squares } = split(this.#game.nodes[this.#index].fen);
    const from = this.picked;
    const own = this.#isOwnPiece(place);
    // A lesson may point at a piece, or promote it, where it stands.
    const stays = place === from && this.#expected?.from === from && this.#expected?.to === from;
    this.#forgetWrongMove();
    this.state = "yourMove";
    if (this.promotion) this.cancel();
    else if (own && !stays) this.picked = place === from ? undefined : place;
    else if (from !== undefined && typeof place === "number") {
      if (typeof from === "string" || !this.#mayChoose(squares[from], from, place)) {
        return this.#attempt(place);
      }
      this.promotion = { piece: squares[from], to: place };
    }
    this.#host.refresh();
  }

  /** @param {boolean} promotes */
  choose(promotes) {
    if (this.promotion) this.#attempt(this.promotion.to, promotes);
  }

  /** Puts the piece down. */
  cancel() {
    this.picked = this.promotion = undefined;
    this.#forgetWrongMove();
  }

  #forgetWrongMove() {
    clearTimeout(this.#takeBack);
    this.missed = this.trying = this.#defence = undefined;
  }

  /**
   * Shows one node after another, and then the problem again.
   * @param {number | undefined} index
   */
  #try(index) {
    const next = this.#game.nodes[index ?? -1]?.next;
    this.trying = index;
    if (index)
      this.#takeBack = window.setTimeout(() => this.#try(next), next ? REPLY_DELAY : DEFENCE_TIME);
    this.#host.refresh();
  }

  /** Points at the piece to move and, asked again, at where it goes. */
  hint() {
    const move = this.#expected;
    if (!move || move.side !== this.side) return;
    this.cancel();
    this.state = "yourMove";
    this.hints = [origin(move), move.to ?? 0].slice(0, this.hints.length + 1);
  }

  /** Ends the attempt and reveals the answer. */
  stop() {
    clearTimeout(this.#reply);
    this.cancel();
    this.hints = [];
    this.state = "shown";
  }

  /**
   * What to tell the reader.
   * @param {Describer} describer
   */
  feedback(describer) {
    const say = speaker(describer.say("tag"));
    const [from, to] = this.hints;
    const move = this.#expected;
    if (this.#defence) return say("defended", describer.move(this.#defence));
    if (from === undefined || !move || this.state === "wrong") return say(this.state);
    if (to !== undefined) return say("hinted", describer.move(move));
    const place =
      typeof from === "number" ? describer.byEdges(from, this.side) : describer.say("onHand");
    return say("hinted", `${describer.piece(move.piece ?? "")}, ${place}`);
  }

  get #expected() {
    const next = nextOf(this.#game, this.#game.nodes[this.#index]);
    return next?.kind === "move" ? next : undefined;
  }

  /**
   * Goes by the board alone, so that being asked says nothing about the answer.
   * @param {string} letter
   * @param {number} from
   * @param {number} to
   */
  #mayChoose(letter, from, to) {
    const { may, must } = promotionOf(this.#art, letter, from, to);
    return may && !must;
  }

  /**
   * @param {number} to
   * @param {boolean} [promotes] absent where there was no choice
   */
  #attempt(to, promotes) {
    const { nodes } = this.#game;
    const isPlayed = (/** @type {number} */ index) => {
      const move = nodes[index];
      return move.to === to && origin(move) === this.picked && promotes !== !move.promotes;
    };
    const found = rightMoves(this.#game, this.#index).find(isPlayed);
    const { defended, unproved } = nodes[this.#index];
    const failed = defended?.find(isPlayed);
    this.cancel();
    if (found) this.#advance(found);
    else {
      this.state = unproved && !failed ? "notRecorded" : "wrong";
      this.missed = to;
      this.#defence = failed ? nextOf(this.#game, nodes[failed]) : undefined;
      this.#try(failed);
    }
    const isLeft = (/** @type {GameNode} */ node) =>
      node.kind === "unplayed" || this.#isOwnMove(node);
    const solved = !!found && (!!nodes[found].verdict || !this.#lineAfter(found).some(isLeft));
    this.#host.judged({ correct: !!found, solved });
  }

  /** @param {Place} place */
  #isOwnPiece(place) {
    const piece =
      typeof place === "string" ? place : split(this.#game.nodes[this.#index].fen).squares[place];
    return !!piece && sideOf(piece) === this.side;
  }

  /** @param {number} index */
  #lineAfter(index) {
    return lineAfter(this.#game, index).map((later) => this.#game.nodes[later]);
  }

  /** @param {GameNode} node */
  #isOwnMove(node) {
    return node.kind === "move" && node.side === this.side;
  }

  /** @param {number} index */
  #advance(index) {
    this.#index = index;
    this.hints = [];
    const node = this.#game.nodes[index];
    const isBroken = !node.verdict && nextOf(this.#game, node)?.kind === "unplayed";
    if (this.#expected)
      this.state = this.state === "yourMove" && !this.#isOwnMove(node) ? "yourMove" : "right";
    else this.state = isBroken ? "brokenOff" : "solved";
    this.#replyIfDue();
    this.#host.play(index);
  }

  #replyIfDue() {
    const next = this.#expected;
    if (!next || this.#isOwnMove(next)) return;
    const reply = this.#game.nodes[this.#index].next ?? 0;
    this.#reply = window.setTimeout(() => this.#advance(reply), REPLY_DELAY);
  }
}
