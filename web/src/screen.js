// Lays out one game with one set of settings, and shows any node of it.

import { moveChooser, notationChooser } from "./choosers.js";
import { Controls } from "./controls.js";
import { dotted, html, set, write } from "./dom.js";
import { MoveList } from "./move-list.js";
import { knownDate, score } from "./narrator.js";
import { isCrowded } from "./page.js";
import { Table } from "./table.js";

/** @import { Narrator } from "./narrator.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Solver } from "./solver.js" */

/** A game of so few nodes gets a lower list on a phone. */
const BRIEF = 9;

export class Screen {
  #narrator;
  #settings;
  #solver;
  #controls;
  #status = html("div", { part: "status" });
  #prompt = html("div", { class: "prompt" }, this.#status);
  #comment = html("div", { part: "comment", role: "note", tabindex: 0 });

  /**
   * @param {Narrator} narrator
   * @param {Settings} settings
   * @param {boolean} flipped
   * @param {Solver} [solver]
   */
  constructor(narrator, settings, flipped, solver) {
    const { game, say } = narrator;
    this.#narrator = narrator;
    this.#settings = settings;
    this.#solver = solver;
    this.solving = !!solver?.active;
    this.table = new Table(narrator, settings, flipped, this.solving ? solver?.side : undefined);
    this.#controls = new Controls(narrator, this.solving);
    set(this.#comment, { "aria-label": say("comment") });
    const title = game.title !== game.event && game.title;
    const result = !this.solving && score(game);
    this.heading = dotted(result, game.event, title, game.site, knownDate(game));

    const moves = game.nodes.length > 1;
    // The list would give away what `mysteryMoves` hides.
    const listed = moves && !settings.noMoveList && !settings.mystery && !this.solving;
    this.list = listed ? new MoveList(narrator, !settings.noComment) : undefined;
    this.#prompt.hidden = settings.type === 3 && !solver && !game.nodes.some((n) => n.choices);
    const play = html("div", {}, this.table.element, this.#prompt, this.#controls.element);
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
    const narrator = this.#narrator;
    const solver = this.#solver;
    const node = narrator.game.nodes[index];
    this.element.classList.toggle("asleep", !seen);
    this.table.show(node, seen);
    if (solver) this.table.showAttempt(solver);
    this.#controls.show(node, playing);
    if (seen) this.list?.show(index);

    const feedback = solver?.feedback(narrator);
    // News for a solver has the line to itself.
    const plain =
      this.#settings.type === 3 || solver?.hints.length || /wrong|solved/.test(`${solver?.state}`);
    write(this.#status, dotted(feedback, !plain && narrator.status(node)));
    set(this.#status, { class: node.kind === "unplayed" ? "wrong" : solver?.state });
    this.#status.nextSibling?.remove();
    if (node.choices && !this.solving) {
      this.#prompt.append(moveChooser(narrator, node.choices, this.#settings.mystery));
    }
    write(this.#comment, this.commentAt(index));
  }

  /** @param {number} index */
  commentAt(index) {
    const { noComment, comment } = this.#settings;
    // The first comment sets the problem; a later one may tell what comes next.
    if (noComment || (this.solving && index !== this.#solver?.start)) return "";
    const own = this.#narrator.game.nodes[index].comment;
    const opening = index === (this.solving ? this.#solver?.start : 0);
    // A record's first comment often tells the answer, so the teacher's takes its place.
    if (this.solving && comment) return comment;
    return [opening && comment, own].filter(Boolean).join("\n");
  }

  #notes() {
    if (!this.list) return this.#comment;
    const title = html("span", {}, this.#narrator.say("moves"));
    const bar = html("div", { class: "bar" }, title, notationChooser(this.#narrator));
    const { nodes } = this.#narrator.game;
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
