// What stands beside a board for engines: an exercise, the best lines and the graph, and their commands.

import { call } from "../frame/bridge.js";
import { commandButton, nameOf } from "../frame/commands.js";
import { html, set } from "../frame/dom.js";
import { watch } from "../frame/session.js";
import { Exercise } from "./exercise.js";
import { Lines } from "./lines.js";
import { askForMatch } from "./match.js";
import { Report } from "./report.js";

/** @import { Handlers } from "../frame/commands.js" */
/** @import { OpenGame } from "../game/open-game.js" */

/** Its element fires "open-game", with a game's number and its command, for a game of its own,
 * and "panel" when it has something new to show. */
export class AnalysisPanel {
  button = commandButton("Engine", { icon: "engine", label: nameOf("Engine") });
  element = html("section", { class: "analysis", hidden: "" });
  #game;
  #exercise;
  #lines;
  #report;

  /** @param {OpenGame} game */
  constructor(game) {
    const changed = () => this.#layOut();
    this.#game = game;
    this.#exercise = new Exercise(game, changed);
    this.#lines = new Lines(game, changed);
    this.#report = new Report(game, changed);
    this.element.append(this.#exercise.element, this.#lines.element, this.#report.element);
    const update = () => game.id && Promise.all([this.#lines.update(), this.#report.update()]);
    game.addEventListener("move", update);
    game.addEventListener("notation", update);
    watch(this.element, update);
  }

  /** Whether the user is playing or solving, so that there is no help and no writing. */
  get isExercising() {
    return !!this.#exercise.standing?.forbidsHelp;
  }

  /** @returns {Handlers} */
  get commands() {
    const game = this.#game;
    if (this.isExercising) return this.#exercise.commands;
    return {
      ...this.#exercise.commands,
      Engine: () => this.#show(() => this.#lines.toggle()),
      PlayLine: () => this.#lines.useBest(1),
      KeepLine: () => (game.line ? game.keepLine(true) : this.#lines.useBest()),
      Analyse: () => this.#show(() => this.#report.analyse()),
      Graph: () => this.#report.switch(),
      NextMistake: () => game.goToInGame((spot) => call("next_mistake", { spot })),
      TryAgain: async () =>
        this.#open(
          "TryAgain",
          await call("try_again", { spot: await game.inTurn(() => game.ownSpot) }),
        ),
      PlayEngine: async () => {
        const options = await askForMatch(game.board.position);
        if (options) this.#open("PlayEngine", await call("play_engine", { options }));
      },
    };
  }

  close() {
    this.#lines.close();
  }

  /**
   * @param {string} command
   * @param {number} game
   */
  #open(command, game) {
    this.element.dispatchEvent(
      new CustomEvent("open-game", { detail: { game, command }, bubbles: true }),
    );
  }

  /** @param {() => unknown} start */
  #show(start) {
    start();
    this.element.dispatchEvent(new Event("panel", { bubbles: true }));
  }

  #layOut() {
    const [lines, report, isExercising] = [this.#lines, this.#report, this.isExercising];
    if (isExercising && lines.isOn) lines.toggle();
    set(this.button, { "aria-pressed": lines.isOn, disabled: isExercising ? "" : undefined });
    set(this.element, { "data-exercising": isExercising ? "" : undefined });
    const hasOwn = !!this.#exercise.standing;
    report.element.hidden = hasOwn && !report.hasContent;
    this.element.hidden = !hasOwn && lines.element.hidden && !report.hasContent;
  }
}
