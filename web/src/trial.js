// Edit mode without an editor: a site's reader tries moves, and the element keeps them.

import { copyText } from "./clipboard.js";
import { write } from "./dom.js";
import { Editing } from "./editing.js";
import { withMove, withShape } from "./graft.js";
import { originOf } from "./mover.js";
import { markOwnMoves } from "./own-moves.js";
import { sideOf } from "./position.js";
import { childrenOf } from "./revise.js";
import { loadRules } from "./rules.js";
import { TrialBar } from "./trial-bar.js";
import { speaker } from "./trial-words.js";
import { textOf } from "./view.js";

/** @import { Move } from "./mover.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Arrow, Game } from "./view.js" */
/** @import { Owner, Viewer } from "./viewer.js" */

export class Trial extends Editing {
  /**
   * For each of the reader's edits: the game and the node before it, and the node that it changed.
   * @type {{ game: Game, index: number, changed: number }[]}
   */
  #steps = [];
  /** @type {Rules | undefined} */
  #rules;
  /** @type {TrialBar | undefined} */
  #bar;

  /**
   * @param {Viewer} viewer
   * @param {Owner} owner
   */
  constructor(viewer, owner) {
    super(viewer, owner);
    // A failure is told when the reader needs the rules.
    this.#load().catch(() => {});
  }

  /** @override */
  moves() {
    const { game } = this.viewer;
    const [after, side] = [game.nodes[this.#origin], this.turn];
    const recorded = /** @type {Move[]} */ (
      childrenOf(after).flatMap((at) => (game.nodes[at].kind === "move" ? game.nodes[at] : []))
    );
    const all = (/** @type {Rules} */ rules) => [...rules.moves(after, side), ...recorded];
    return this.#rules ? (this.#attempt(all) ?? []) : this.#load().then(all);
  }

  /**
   * @override
   * @param {Move} move
   */
  play(move) {
    const { viewer } = this;
    const { game, index, settings } = viewer;
    const after = this.#origin;
    const known = childrenOf(game.nodes[after]).find((at) => {
      const { to, from, piece, promotes = false } = game.nodes[at];
      return to === move.to && (from ?? piece) === originOf(move) && promotes === move.promotes;
    });
    this.#attempt((rules) => {
      const refusal =
        sideOf(move.piece) === this.turn
          ? rules.refusal(game.nodes[after], move, settings.say("tag"))
          : settings.say("toMove", viewer.describer.side(this.turn));
      if (refusal && !known) return this.#tell(refusal, "wrong");
      const { node, coordinates } = rules.play(game, after, move);
      if (known) this.owner.card.keepingFocus(() => viewer.go(known));
      else this.#add(withMove(game, after, node), game.nodes.length);
      const text = textOf(viewer.node, viewer.describer.notation);
      this.owner.emit("qifu-play", { node: index, ...move, move: coordinates, text });
    });
  }

  /**
   * @override
   * @param {Arrow} shape
   */
  draw(shape) {
    const { game, index } = this.viewer;
    this.#add(withShape(game, index, shape), index);
    super.draw(shape);
  }

  /**
   * @override
   * @param {string} command
   */
  run(command) {
    const steps = this.#steps;
    if (!steps.length) return super.run(command);
    if (command === "take-back") {
      const [{ game, index }] = steps.splice(-1);
      this.#turnTo(game, index);
    } else if (command === "clear") {
      const { nodes } = this.viewer.game;
      let at = this.viewer.index;
      while (nodes[at].own) at = nodes[at].back ?? 0;
      this.#turnTo(steps.splice(0)[0].game, at);
    } else if (command === "copy") this.#copy();
    else return super.run(command);
    return true;
  }

  /**
   * @override
   * @param {Screen} screen
   */
  attach(screen) {
    super.attach(screen);
    this.#bar = new TrialBar(this.viewer.settings.say("tag"));
    screen.pane.element.before(this.#bar.element);
  }

  /** @override */
  show() {
    super.show();
    this.#bar?.show(this.#steps.length > 0);
    markOwnMoves(this.viewer);
  }

  /**
   * @override
   * @param {import("./drag.js").Place} place
   */
  pick(place) {
    // The last refusal has been read by now.
    this.viewer.refresh();
    super.pick(place);
  }

  /** @override */
  close() {
    super.close();
    const [first] = this.#steps.splice(0);
    if (first) this.viewer.game = first.game;
  }

  /** The node that a move follows: nothing follows an ending, or a move that could not be played. */
  get #origin() {
    const { nodes } = this.viewer.game;
    let at = this.viewer.index;
    while (at > 0 && nodes[at].kind !== "move") at = Math.min(nodes[at].back ?? 0, at - 1);
    return at;
  }

  async #load() {
    this.#rules ??= await loadRules();
    return this.#rules;
  }

  /**
   * Does a job with the rules, or says why it cannot be done.
   * @template T
   * @param {(rules: Rules) => T} job
   */
  #attempt(job) {
    const { say } = this.viewer.settings;
    try {
      if (this.#rules) return job(this.#rules);
      const failed = (/** @type {Error} */ { message }) =>
        this.#tell(say("noDownload", "qifu-rules.wasm", message), "wrong");
      const { node } = this.viewer;
      const isStillWanted = () => this.viewer.editing === this && this.viewer.node === node;
      this.#load().then(() => isStillWanted() && this.#attempt(job), failed);
    } catch (error) {
      // The wasm throws its causes as text, and has one only for a view that is not what it seems.
      if (typeof error !== "string") throw error;
      this.#tell(say("badView"), "wrong");
    }
    return undefined;
  }

  /**
   * @param {Game} game
   * @param {number} changed
   */
  #add(game, changed) {
    this.#steps.push({ game: this.viewer.game, index: this.viewer.index, changed });
    this.#turnTo(game, changed);
  }

  /**
   * @param {Game} game
   * @param {number} index
   */
  #turnTo(game, index) {
    const moves = index !== this.viewer.index;
    this.change(game, index);
    if (moves) this.owner.moved();
  }

  #copy() {
    const { game, settings } = this.viewer;
    const say = speaker(settings.say("tag"));
    const changed = this.#steps.map((step) => step.changed);
    const format = game.variant === "shogi" ? "KIF" : "PGN";
    this.#attempt((rules) =>
      copyText(rules.write(game, changed)).then((isCopied) => {
        if (isCopied) this.#tell(say("copied", format), "right");
        else this.#tell(say("notCopied"), "wrong");
      }),
    );
  }

  /**
   * Says something in the status line, until the board next changes.
   * @param {string} words
   * @param {"right" | "wrong"} kind
   */
  #tell(words, kind) {
    const { screen, editing } = this.viewer;
    if (!screen || editing !== this) return;
    write(screen.status, words);
    screen.status.className = kind;
    this.owner.card.announce(words);
  }
}
