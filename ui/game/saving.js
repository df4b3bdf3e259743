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

/**
 * @param {OpenGame} open
 * @param {boolean} isAs whether to ask for a format and a file
 * @returns {Promise<boolean>} whether it was saved
 */
export async function save(open, isAs) {
  await open.inTurn(() => {});
  const game = open.id;
  /** @type {SaveStep | null | undefined} */
  let step = await (isAs ? saveAs(game) : call("save", { game, answer: null }));
  while (step && "ask" in step) {
    const answer = await askQuestion(nameOf("Save"), step.ask);
    step = answer === undefined ? null : await call("save", { game, answer });
  }
  if (!step) return false;
  showToast(step.done.news);
  open.setState(step.done.state);
  return true;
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

/**
 * @param {OpenGame} open
 * @param {string} name
 * @returns {Promise<boolean>} whether the game can be closed now
 */
export async function askToSave(open, name) {
  const question = html("p", {}, say("AskToSave", name));
  const answer = await ask("Unsaved", question, "DontSave", "Cancel", "SaveNow");
  if (answer === "SaveNow") return (await save(open, false)) && !open.state.isUnsaved;
  open.isGivenUp = answer === "DontSave";
  return open.isGivenUp;
}
