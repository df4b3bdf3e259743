// Saving a game, with the questions that may come first.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { ask, choose } from "../frame/dialog.js";
import { html } from "../frame/dom.js";
import { askQuestion } from "../frame/question.js";
import { say } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";

/** @import { SaveStep } from "../protocol.js" */
/** @import { OpenGame } from "./open-game.js" */

export class Saver {
  /** The save that is under way. @type {Promise<boolean> | undefined} */
  #saving;
  #open;
  #showWork;

  /**
   * @param {OpenGame} open
   * @param {(isWorking: boolean) => unknown} showWork
   */
  constructor(open, showWork) {
    this.#open = open;
    this.#showWork = showWork;
  }

  /**
   * @param {boolean} isAs whether to ask for a format and a file
   * @returns {Promise<boolean>} whether it was saved
   */
  async save(isAs) {
    // Pressed twice, the key must not ask the same questions twice.
    while (this.#saving) {
      if (!(await this.#saving.catch(() => false))) return false;
      if (!isAs && !this.#open.isAtRisk) return true;
    }
    this.#showWork(true);
    this.#saving = this.#write(isAs).finally(() => {
      this.#saving = undefined;
      this.#showWork(false);
    });
    return this.#saving;
  }

  /**
   * Asks what to do with unsaved work, and returns whether the game can be left.
   * @param {string} name
   */
  async settle(name) {
    const open = this.#open;
    await this.#saving?.catch(() => {});
    if (!(await open.inTurn(() => open.state.isUnsaved))) return true;
    const question = html("p", {}, say("AskToSave", name));
    const answer = await ask("Unsaved", question, "DontSave", "Cancel", "SaveNow");
    if (answer === "SaveNow") return (await this.save(false)) && !open.isAtRisk;
    open.isGivenUp = answer === "DontSave";
    return open.isGivenUp;
  }

  /** @param {boolean} isAs */
  async #write(isAs) {
    const open = this.#open;
    const game = await open.inTurn(() => open.id);
    // In a game with no moves, the tree's line looks like the game itself.
    if (open.isBlank) await open.keepLine();
    /** @type {SaveStep | null | undefined} */
    let step = await (isAs ? saveAs(game) : call("save", { game, answer: null }));
    while (step && "ask" in step) {
      const answer = await askQuestion(nameOf("Save"), step.ask);
      step = answer === undefined ? null : await call("save", { game, answer });
    }
    if (!step) return false;
    showToast(step.done);
    await open.followSave();
    return true;
  }
}

/** @param {number} game */
async function saveAs(game) {
  const formats = await call("save_formats", { game });
  const choices = formats.map(({ title, extension }) => ({
    name: title,
    note: `.${extension}`,
    extension,
  }));
  const chosen = await choose(choices, { kind: "export", title: nameOf("SaveAs") });
  return chosen && call("save_as", { game, extension: chosen.extension });
}
