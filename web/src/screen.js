// Lays out one game with one set of settings, and shows any node of it.

import { BoardPanel } from "./board-panel.js";
import { moveChooser, notationChooser } from "./choosers.js";
import { Controls } from "./controls.js";
import { knownDate, score } from "./describer.js";
import { dotted, html, set, write } from "./dom.js";
import { MoveList } from "./move-list.js";
import { isCrowded } from "./page.js";

/** @import { Describer } from "./describer.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Solver } from "./solver.js" */

/** A game of so few nodes gets a lower list on a phone. */
const BRIEF = 9;

export class Screen {
  #describer;
  #settings;
  #solver;
  #controls;
  #status = html("div", { part: "status" });
  #prompt = html("div", { class: "prompt" }, this.#status);
  #comment = html("div", { part: "comment", role: "note", tabindex: 0 });

  /**
   * @param {Describer} describer
   * @param {Settings} settings
   * @param {boolean} flipped
   * @param {Solver} [solver]
   */
  constructor(describer, settings, flipped, solver) {
    const { game, say } = describer;
    this.#describer = describer;
    this.#settings = settings;
    this.#solver = solver;
    this.solving = !!solver?.active;
    this.boardPanel = new BoardPanel(
      describer,
      settings,
      flipped,
      this.solving ? solver?.side : undefined,
    );
    this.#controls = new Controls(describer, this.solving);
    set(this.#comment, { "aria-label": say("comment") });
    const title = game.title !== game.event && game.title;
    const result = !this.solving && score(game);
    this.heading = dotted(result, game.event, title, game.site, knownDate(game));

    const moves = game.nodes.length > 1;
    // The list would give away what `mysteryMoves` hides.
    const listed = moves && !settings.noMoveList && !settings.mystery && !this.solving;
    this.list = listed ? new MoveList(describer, !settings.noComment) : undefined;
    this.#prompt.hidden = settings.type === 3 && !solver && !game.nodes.some((n) => n.choices);
    const commented = !!settings.comment || game.nodes.some((node) => node.comment);
    this.hasNotes = listed || (commented && !settings.noComment);
    const bars = this.boardPanel.visibleBars;
    /** The board's shape, and how many of each kind of row go with it. */
    this.layout = {
      aspect: describer.art.height / describer.art.width,
      stands: game.variant === "shogi" ? bars : 0,
      names: game.variant === "shogi" ? 0 : bars,
      status: !this.#prompt.hidden,
      buttons: moves,
    };
    const play = html(
      "div",
      { class: "play" },
      this.boardPanel.element,
      this.#prompt,
      this.#controls.element,
    );
    this.element = html(
      "div",
      { class: isCrowded() ? "game crowded" : "game" },
      play,
      this.#notes(),
    );
  }

  /**
   * @param {number} index
   * @param {boolean} playing
   * @param {boolean} seen out of sight, the pieces and the list of moves can wait
   */
  show(index, playing, seen) {
    const describer = this.#describer;
    const solver = this.#solver;
    const node = describer.game.nodes[index];
    this.element.classList.toggle("deferred", !seen);
    this.boardPanel.show(node, seen);
    if (solver) this.boardPanel.showAttempt(solver);
    this.#controls.show(node, playing);
    if (seen) this.list?.show(index);

    const feedback = solver?.feedback(describer);
    // A solver's feedback replaces the usual status.
    const plain =
      this.#settings.type === 3 || solver?.hints.length || /wrong|solved/.test(`${solver?.state}`);
    write(this.#status, dotted(feedback, !plain && describer.status(node)));
    set(this.#status, { class: node.kind === "unplayed" ? "wrong" : solver?.state });
    this.#status.nextSibling?.remove();
    if (node.choices && !this.solving) {
      this.#prompt.append(moveChooser(describer, node.choices, this.#settings.mystery));
    }
    write(this.#comment, this.commentAt(index));
  }

  /** @param {number} index */
  commentAt(index) {
    const { noComment, comment } = this.#settings;
    // The first comment sets the problem; a later one may tell what comes next.
    if (noComment || (this.solving && index !== this.#solver?.start)) return "";
    const own = this.#describer.game.nodes[index].comment;
    const opening = index === (this.solving ? this.#solver?.start : 0);
    // A record's first comment often tells the answer, so the teacher's takes its place.
    if (this.solving && comment) return comment;
    return [opening && comment, own].filter(Boolean).join("\n");
  }

  #notes() {
    if (!this.list) return this.#comment;
    const title = html("span", {}, this.#describer.say("moves"));
    const bar = html("div", { class: "bar" }, title, notationChooser(this.#describer));
    const { nodes } = this.#describer.game;
    const brief = nodes.length <= BRIEF && !nodes.some((node) => node.comment);
    return html(
      "div",
      { class: brief ? "notes brief" : "notes" },
      bar,
      this.list.element,
      this.#comment,
    );
  }
}
