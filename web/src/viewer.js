// One open game: where the reader is in it, and what each command does.

import { target } from "./controls.js";
import { Describer } from "./describer.js";
import { dotted } from "./dom.js";
import { onDemand } from "./on-demand.js";
import { isCrowded, whenNear } from "./page.js";
import { Screen } from "./screen.js";
import { mainMoveFor, textOf } from "./view.js";

/** @import { Card } from "./card.js" */
/** @import { Editing, Editor } from "./editing.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Solver } from "./solver.js" */
/** @import { Arrow, Art, Game } from "./view.js" */

/**
 * What a viewer needs of the element around it.
 * @typedef {object} Owner
 * @property {Card} card
 * @property {() => Editor | null} editor
 * @property {() => Arrow[]} shapes
 * @property {() => void} moved
 * @property {(type: string, detail: object) => void} emit
 */

export const DEFAULT_PACE = 1000;
const SCROLL_STEP = 60;

export class Viewer {
  index = 0;
  flipped = false;
  /** A name from the game's `notations`. */
  notation = "";
  /** Milliseconds for each move of autoplay. */
  pace = DEFAULT_PACE;
  /** @type {Solver | undefined} */
  solver;
  /** @type {Editing | undefined} */
  editing;
  /** @type {Screen | undefined} */
  screen;
  #art;
  #owner;
  #timer = 0;
  /** Stops waiting to come into sight. @type {(() => void) | undefined} */
  #stopWaiting;

  /**
   * @param {Game} game
   * @param {Art} art
   * @param {Settings} settings
   * @param {Owner} owner
   */
  constructor(game, art, settings, owner) {
    this.game = game;
    this.settings = settings;
    this.#art = art;
    this.#owner = owner;
  }

  get node() {
    return this.game.nodes[this.index];
  }

  /** What takes the reader's moves, if anything does. */
  get picker() {
    return this.solver?.active ? this.solver : this.editing;
  }

  get describer() {
    const name = this.notation || this.#usualNotation;
    const notation = Math.max(0, this.game.notations?.indexOf(name) ?? 0);
    return new Describer(this.game, this.#art, this.settings.say, notation);
  }

  /** A Chinese reader gets Chinese notation in their own script, whatever the file has. */
  get #usualNotation() {
    const { notation = "", notations, nodes } = this.game;
    const tag = this.settings.say("tag");
    const own = { "zh-Hans": "chinese", "zh-Hant": "traditional" }[tag] ?? "";
    const isChinese = !notation && /[进退平]/.test(textOf(nodes[1] ?? nodes[0], 0));
    return notations?.includes(own) && !(isChinese && own === "chinese") ? own : notation;
  }

  /** Builds the screen anew, after a change of anything but the node. */
  redraw() {
    const waits = !this.screen && isCrowded();
    this.screen = new Screen(
      this.describer,
      this.settings,
      this.flipped,
      this.solver,
      this.editing,
    );
    this.refresh(!waits);
    if (waits) this.#stopWaiting = whenNear(this.screen.element, () => this.refresh());
    this.#owner.card.mount(this.screen);
  }

  /**
   * Starts again from a node, to read, to solve or to edit.
   * @param {number} index
   * @param {string} mode
   * @param {boolean} [turns] whether a solver's side comes to the bottom
   */
  begin(index, mode, turns) {
    const moved = this.screen && index !== this.index;
    this.close();
    this.index = index;
    const host = {
      play: (/** @type {number} */ next) => this.#show(next),
      refresh: () => this.#showFeedback(),
      judged: (/** @type {object} */ detail) => this.#owner.emit("qifu-solve", detail),
    };
    const solve = mode === "solve" ? onDemand.solve : undefined;
    if (solve) this.game = solve.withSolutions(this.game);
    this.solver = solve && new solve.Solver(this.game, this.#art, index, host);
    if (mode === "edit") this.editing = onDemand.edit?.startEditing(this, this.#owner);
    if (turns && this.solver?.side !== undefined) this.flipped = this.solver.side === 1;
    this.redraw();
    if (moved) this.#owner.moved();
  }

  /** Stops timers and observers while the element is out of the document. */
  detach() {
    this.autoplay(false);
    this.refresh();
  }

  /** Cancels every timer, and puts the reader's own moves away. */
  close() {
    this.#stopWaiting?.();
    this.autoplay(false);
    this.solver?.stop();
    this.editing?.close();
    this.editing = undefined;
  }

  /**
   * Goes to a node at the reader's wish.
   * @param {number | undefined} index
   */
  go(index) {
    if (this.solver?.active || index === undefined || !this.game.nodes[index]) return false;
    this.autoplay(false);
    // "Solved!" has been read by now.
    this.solver?.stop();
    this.#show(index);
    return true;
  }

  /** @param {boolean} on */
  autoplay(on) {
    const was = this.#timer;
    clearInterval(was);
    const plays = on && !this.solver?.active && this.node.next;
    this.#timer = plays ? window.setInterval(() => this.#step(), this.pace) : 0;
    if (was || this.#timer) this.refresh();
  }

  /**
   * @param {string} command
   * @returns {boolean} whether it applied
   */
  run(command) {
    const { solver, game } = this;
    if (this.editing?.run(command)) return true;
    if (command === "flip") {
      this.flipped = !this.flipped;
      this.redraw();
    } else if (command === "notation") {
      const names = game.notations ?? [];
      this.notation = names[(this.describer.notation + 1) % names.length];
      this.redraw();
    } else if (solver && command === "start") this.begin(solver.start, "solve");
    else if (solver?.active) return this.#runSolving(solver, command);
    else if (command === "autoplay") {
      const on = !this.#timer;
      if (on && !this.node.next) this.go(0);
      this.autoplay(on);
    } else if (command === "scroll-up" || command === "scroll-down") {
      this.screen?.list?.element.scrollBy(0, command === "scroll-up" ? -SCROLL_STEP : SCROLL_STEP);
    } else if (command === "main-line") return this.go(mainMoveFor(game, this.index));
    else return this.go(target(this.node, command));
    return true;
  }

  /**
   * @param {Solver} solver
   * @param {string} command
   */
  #runSolving(solver, command) {
    if (command.endsWith("promote")) solver.choose(command === "promote");
    else if (command === "answer") {
      solver.stop();
      this.#step();
      this.autoplay(true);
    } else if (command === "hint" || (command === "cancel" && solver.picked !== undefined)) {
      solver[command]();
      this.#showFeedback();
    } else return false;
    return true;
  }

  #step() {
    this.#show(this.node.next ?? this.index);
    if (!this.node.next) this.autoplay(false);
  }

  /** @param {number} index */
  #show(index) {
    const [left, before] = [this.node, this.index];
    if (index === before) return;
    this.index = index;
    if (this.screen?.solving && !this.solver?.active) this.redraw();
    else this.refresh();
    const { node, describer, screen } = this;
    const forward = (node.back ?? 0) === before && index > before;
    const move = forward ? node : (left.back ?? 0) === index && left;
    if (this.settings.smooth && move && move.kind === "move")
      screen?.boardPanel.diagram.slide(move, forward);
    const feedback = this.solver?.feedback(describer);
    const comment = screen?.commentAt(index);
    const choices =
      node.choices && !screen?.solving && describer.say("choiceOf", node.choices.length);
    this.#owner.card.announce(
      dotted(feedback, describer.action(node), describer.status(node), choices, comment),
    );
    this.#owner.moved();
  }

  /** Shows the node again, with the script's shapes and the reader's marks as they are now. */
  refresh(seen = true) {
    this.#stopWaiting?.();
    this.screen?.show(this.solver?.trying ?? this.index, !!this.#timer, seen, this.#owner.shapes());
  }

  /** Shows and says how an attempt stands. */
  #showFeedback() {
    this.refresh();
    this.#owner.card.announce(this.solver?.feedback(this.describer) ?? "");
  }
}
