// How a game against an engine, a second try or a drill stands, with its clocks and its buttons.

import { withMarks } from "../../web/src/dom.js";
import { call } from "../frame/bridge.js";
import { commandButton } from "../frame/commands.js";
import { html, set } from "../frame/dom.js";
import { repeat } from "../frame/repeat.js";

/** @import { Handlers } from "../frame/commands.js" */
/** @import { OpenGame } from "../game/open-game.js" */
/** @import { Standing } from "../protocol.js" */

const PAUSE = 80;
const ACTS = /** @type {const} */ ({
  GoOn: "go_on",
  ShowAnswer: "show_answer",
  Resign: "resign",
  Declare: "declare",
});

export class Exercise {
  #title = html("h2");
  #clocks = html("div", { class: "clocks" });
  #text = html("p", { role: "status" });
  #buttons = html("div", { class: "buttons" });
  element = html(
    "section",
    { class: "exercise", hidden: "" },
    this.#title,
    this.#clocks,
    this.#text,
    this.#buttons,
  );
  /** @type {Standing | null} */
  standing = null;
  #isAsking = false;
  #game;
  #changed;

  /**
   * @param {OpenGame} game
   * @param {() => unknown} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
    game.addEventListener("state", () => {
      this.#draw(game.state.standing);
      if (this.standing && !this.#isAsking) this.#keepAsking();
    });
  }

  /** @returns {Handlers} */
  get commands() {
    const offered = Object.entries(ACTS).filter(([name]) =>
      this.standing?.offers.some((it) => it.command === name),
    );
    return Object.fromEntries(
      offered.map(([name, value]) => [name, () => this.#game.edit({ type: "act", value })]),
    );
  }

  async #keepAsking() {
    const game = this.#game.id;
    this.#isAsking = true;
    await repeat(PAUSE, async () => {
      const step = await this.#game.follow(game, () => call("exercise", { game }));
      this.#draw(step?.standing ?? null);
      return this.standing;
    }).finally(() => {
      this.#isAsking = false;
    });
  }

  /** @param {Standing | null} standing */
  #draw(standing) {
    const before = this.standing;
    const differs = (/** @type {keyof Standing} */ part) =>
      JSON.stringify(before?.[part]) !== JSON.stringify(standing?.[part]);
    this.standing = standing;
    this.element.hidden = !standing;
    if (differs("forbidsHelp")) this.#changed();
    if (!standing) return;
    const { title, text, tone, clocks, offers, isFlipped } = standing;
    if (differs("isFlipped")) this.#game.board.flipped = isFlipped;
    if (differs("title")) this.#title.replaceChildren(title);
    if (differs("text")) set(this.#text, { class: tone }).replaceChildren(...withMarks(text));
    if (differs("clocks")) {
      const faces = clocks.map(({ name, time, isRunning, isLow }) => {
        const state = isLow ? "low" : isRunning ? "running" : "";
        return html(
          "div",
          { class: state },
          html("bdi", { title: name }, name),
          html("time", {}, time),
        );
      });
      this.#clocks.replaceChildren(...faces);
    }
    if (differs("offers")) {
      const buttons = offers.map(({ command, label }) =>
        commandButton(command, {
          label: () => label,
          kind: /GoOn|Analyse|Declare/.test(command) ? "primary" : "plain",
        }),
      );
      this.#buttons.replaceChildren(...buttons);
    }
  }
}
