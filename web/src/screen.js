// Lays out one game with one set of settings, and shows any node of it.

import { BoardPanel } from "./board-panel.js";
import { notationChooser } from "./choosers.js";
import { Controls } from "./controls.js";
import { knownDate, score } from "./describer.js";
import { dotted, html, set, write } from "./dom.js";
import { LessonPane } from "./lesson-pane.js";
import { MoveList } from "./move-list.js";
import { onDemand } from "./on-demand.js";
import { isCrowded } from "./page.js";
import { mainMoveFor } from "./view.js";

/** @import { Describer } from "./describer.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Solver } from "./solver.js" */
/** @import { Arrow } from "./view.js" */

/** A game of so few nodes gets a lower list on a phone. */
const BRIEF = 9;

export class Screen {
  #describer;
  #settings;
  #solver;
  #editing;
  #input;
  #controls;
  #analysis;
  status = html("div", { part: "status" });
  #prompt = html("div", { class: "prompt" }, this.status);

  /**
   * @param {Describer} describer
   * @param {Settings} given
   * @param {boolean} flipped
   * @param {Solver} [solver]
   * @param {Editing} [editing]
   */
  constructor(describer, given, flipped, solver, editing) {
    const { game, say } = describer;
    // A snippet file brings its own parameters.
    const mystery = given.mystery || !!game.mysteryMoves;
    const settings = { ...given, mystery, type: given.type || Number(game.type) };
    this.#describer = describer;
    this.#settings = settings;
    this.#solver = solver;
    this.solving = !!solver?.active;
    this.#editing = editing;
    const picks = [0, 1].map((side) => !!editing || (this.solving && side === solver?.side));
    this.boardPanel = new BoardPanel(describer, settings, flipped, picks);
    if (solver?.active) this.#input = onDemand.solve?.takeMoves(this.boardPanel, solver);
    // A game that is edited has room from the start for all that it may get.
    const moves = !!editing || game.nodes.length > 1;
    // What stands above and beside a problem is the same once it is solved, so the board stays put.
    const hasChoices = !!editing || game.nodes.some((node) => node.choices);
    const branching = hasChoices && !this.solving;
    this.#controls = new Controls(describer, this.solving, branching, !!solver, moves);
    this.pane = new LessonPane(describer, settings, hasChoices);
    const tellsAnswer = solver && onDemand.solve?.quotesMove(game.title ?? "");
    const title = game.title !== game.event && !tellsAnswer && game.title;
    const result = !solver && score(game, say);
    this.heading = dotted(title, game.event, game.site, knownDate(game), result);
    const detailed = !!game.headers?.length || game.nodes.some((node) => node.bookmarks);
    this.hasDetails = detailed && !solver && settings.type !== 3;

    // The list would give away what `mysteryMoves` hides.
    const listed = moves && !settings.noMoveList && !mystery && !this.solving;
    this.list = listed ? new MoveList(describer, !settings.noComment) : undefined;
    this.#prompt.hidden = settings.type === 3 && !solver && !branching;
    /** What the stylesheet lays the card out by. */
    this.traits = {
      listed,
      branching,
      solving: this.solving,
      playable: moves,
      annotated: listed || this.pane.height > 0,
    };
    const bars = this.boardPanel.visibleBars;
    /** The board's shape, how many of each kind of row go with it, and heights in pixels. */
    this.layout = {
      aspect: describer.art.height / describer.art.width,
      stands: game.variant === "shogi" ? bars : 0,
      names: game.variant === "shogi" ? 0 : bars,
      status: this.#prompt.hidden ? 0 : hasChoices ? 48 : 38,
      buttons: moves,
      lesson: this.pane.height,
      list: game.nodes.length <= BRIEF ? 170 : 240,
    };
    this.element = html(
      "div",
      { class: isCrowded() ? "game crowded" : "game" },
      this.boardPanel.element,
      this.#prompt,
      this.#controls.element,
      this.traits.annotated ? this.#notes() : "",
    );
    editing?.attach(this);
    if (game.analysis && listed && !solver && !editing && !settings.noComment && onDemand.analysis)
      this.#analysis = new onDemand.analysis.AnalysisPanel(this, describer);
  }

  /**
   * @param {number} index
   * @param {boolean} playing
   * @param {boolean} seen out of sight, the pieces and the list of moves can wait
   * @param {Arrow[]} shapes a script's, drawn with the record's
   */
  show(index, playing, seen, shapes) {
    const describer = this.#describer;
    const solver = this.#solver;
    const node = describer.game.nodes[index];
    this.element.classList.toggle("deferred", !seen);
    this.boardPanel.show(node, seen);
    this.#input?.(node);
    this.#controls.show(node, playing, mainMoveFor(describer.game, index) !== undefined);
    if (seen) this.list?.show(index);

    const feedback = solver?.feedback(describer);
    // A solver's feedback replaces the usual status.
    const plain =
      this.#settings.type === 3 ||
      solver?.hints.length ||
      /wrong|notRecorded|solved|brokenOff/.test(`${solver?.state}`);
    write(this.status, dotted(feedback, !plain && describer.status(node)));
    set(this.status, {
      class:
        describer.isUnplayed(node) || solver?.state === "notRecorded" ? "wrong" : solver?.state,
    });
    // A record's arrows and alternatives would tell the answer.
    const { choices = [], shapes: recorded = [] } = this.solving ? {} : node;
    this.pane.show(index, this.commentAt(index), choices);
    const offered = this.#settings.mystery ? [] : this.#choiceArrows(choices);
    this.boardPanel.arrows.show([...recorded, ...shapes], offered);
    this.#editing?.show();
    this.#analysis?.show(index);
  }

  /** @param {number[]} choices */
  #choiceArrows(choices) {
    return choices.flatMap((node, n) => {
      const { from, to } = this.#describer.game.nodes[node];
      return to === undefined ? [] : { from, to, node, number: n + 1, color: n ? "blue" : "green" };
    });
  }

  /** @param {number} index */
  commentAt(index) {
    const { noComment, comment } = this.#settings;
    // The first comment sets the problem; a later one may tell what comes next.
    if (noComment || (this.solving && index !== this.#solver?.start)) return "";
    const own = this.#describer.game.nodes[index].comment;
    const opening = index === (this.solving ? this.#solver?.start : 0);
    // A record's first comment often tells the answer, so the teacher's takes its place.
    if (this.solving && (comment || onDemand.solve?.quotesMove(own ?? ""))) return comment;
    return [opening && comment, own].filter(Boolean).join("\n");
  }

  #notes() {
    const notes = html("div", { class: "notes" }, this.pane.element);
    if (!this.list) return notes;
    const title = html("span", {}, this.#describer.say("moves"));
    const bar = html("div", { class: "bar" }, title, notationChooser(this.#describer));
    notes.append(html("div", { class: "score" }, bar, this.list.element));
    return notes;
  }
}
