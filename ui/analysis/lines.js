// The best lines of the position on the board: an engine's as it thinks, or those that the record has.

import { withMarks } from "../../web/src/dom.js";
import { call, release } from "../frame/bridge.js";
import { coalesced } from "../frame/coalesce.js";
import { nameOf } from "../frame/commands.js";
import { button, html, labelled, set } from "../frame/dom.js";
import { repeat } from "../frame/repeat.js";
import { say } from "../frame/session.js";

/** @import { OpenGame } from "../game/open-game.js" */
/** @import { Advice, AdviceLine } from "../protocol.js" */

const PAUSE = 150;
const ARROWS = ["green", "blue", "blue"];

export class Lines {
  #source = html("h2");
  #progress = html("span", { class: "count" });
  #score = html("output");
  #share = html("div");
  #meter = html(
    "div",
    { class: "meter" },
    this.#score,
    html("div", { class: "share" }, this.#share),
  );
  #trouble = html("p", { class: "wrong", role: "alert" });
  #list = html("div", { class: "lines" });
  element = html(
    "section",
    { class: "advice", hidden: "" },
    html("header", {}, this.#source, this.#progress),
    this.#meter,
    this.#trouble,
    this.#list,
  );
  /** Whether the user has the engine on. It runs only while the board is in sight. */
  isOn = false;
  /** Counts the times that it was turned on or off. */
  #turn = 0;
  #adviser = 0;
  /** The game that the adviser and the lines are for. */
  #for = 0;
  /** @type {AdviceLine[]} */
  #lines = [];
  /** Whether the record has had lines at any position. The room for them then stays. */
  #hasLines = false;
  #drawn = "";
  #game;
  #changed;

  /**
   * @param {OpenGame} game
   * @param {() => unknown} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
  }

  toggle() {
    this.isOn = !this.isOn;
    const turn = ++this.#turn;
    this.#changed();
    return repeat(PAUSE, async () => {
      await this.update();
      return this.isOn && turn === this.#turn;
    });
  }

  /** @param {number} [played] how many moves of the best line; without it, the line joins the game */
  useBest(played) {
    if (!this.#lines.length) throw say("NoLines");
    return this.#use(this.#lines[0], played);
  }

  close() {
    this.isOn = false;
    release(this.#adviser);
    this.#adviser = 0;
  }

  update = coalesced(async () => {
    const game = this.#game;
    const runs = this.isOn && !!game.id && !game.board.element.closest("[hidden]");
    if (!runs || this.#for !== game.id) {
      release(this.#adviser);
      this.#adviser = 0;
    }
    if (this.#for !== game.id) [this.#for, this.#hasLines] = [game.id, false];
    if (runs) this.#adviser ||= await this.#start();
    const [spot, adviser] = [game.spot, this.#adviser || null];
    // The game may be closed meanwhile.
    const advice = await call("advice", { spot, adviser, notation: game.board.notation }).catch(
      () => {},
    );
    if (advice && spot.game === game.spot.game && spot.node === game.spot.node) this.#draw(advice);
  });

  #start() {
    return call("adviser", { game: this.#game.id }).catch((cause) => {
      this.isOn = false;
      this.#changed();
      throw cause;
    });
  }

  /** @param {Advice} advice */
  #draw(advice) {
    const { source, progress, trouble, score, chances, lines, isThinking } = advice;
    const key = JSON.stringify([advice, this.isOn, this.#hasLines]);
    // A line that is being clicked has to stay until the button is let go.
    if (key === this.#drawn || (isThinking && this.#list.matches(":active"))) return;
    [this.#drawn, this.#lines] = [key, lines];
    this.#hasLines ||= !this.isOn && lines.length > 0;
    this.element.hidden = !this.isOn && !this.#hasLines;
    set(this.element, { "data-live": this.isOn ? "" : undefined });
    this.#source.replaceChildren(source);
    this.#progress.replaceChildren(progress);
    this.#trouble.replaceChildren(trouble);
    this.#score.replaceChildren(score);
    // Between two positions the bar stays, so that it slides from one score to the next.
    if (chances !== null || !isThinking) this.#share.style.width = `${chances ?? 50}%`;
    this.#list.replaceChildren(...lines.map((line) => this.#row(line)));
    const arrows = lines.map(({ from, to }, n) => ({
      from: from ?? undefined,
      to,
      color: ARROWS[n],
    }));
    this.#game.board.shapes = this.isOn ? arrows.reverse() : [];
    this.#changed();
  }

  /** @param {AdviceLine} line */
  #row(line) {
    const moves = line.texts.map((text, n) => {
      const move = set(
        button({}, () => this.#use(line, n + 1)),
        { class: "move", tabindex: n ? -1 : 0 },
      );
      move.append(...withMarks(text));
      return move;
    });
    const keep = labelled(
      button({ icon: "add" }, () => this.#use(line)),
      nameOf("KeepLine"),
    );
    return html(
      "div",
      { class: "line" },
      html("b", {}, line.score),
      html("div", {}, ...moves),
      keep,
    );
  }

  /**
   * @param {AdviceLine} line
   * @param {number} [played]
   */
  #use({ moves }, played) {
    return played
      ? this.#game.playLine(moves, played)
      : this.#game.edit({ type: "moves", value: moves });
  }
}
