// Changing the selected games in their files, with the questions that come first.

import { call, release } from "../frame/bridge.js";
import { openDialog } from "../frame/dialog.js";
import { button, html, localized } from "../frame/dom.js";
import { askQuestion } from "../frame/question.js";
import { say } from "../frame/session.js";

/** @import { Label } from "../frame/dom.js" */
/** @import { GamesChange, GamesHeaders, Selection } from "../protocol.js" */

/**
 * @param {Label} title
 * @param {{ id: number, selection: Selection, change: GamesChange }} request
 * @returns the outcome, unless the user cancels
 */
export async function changeGames(title, request) {
  let outcome = await call("games_change", request);
  while (outcome.type === "ask") {
    const { job } = outcome;
    const answer = await askQuestion(title, outcome);
    if (answer === undefined) return release(job);
    outcome = await call("games_answer", { job, answer });
  }
  return outcome;
}

/**
 * Asks which header is to be set, and to what. It starts with the first game's own text.
 * @param {GamesHeaders} headers
 * @returns {Promise<GamesChange | undefined>}
 */
export async function askForHeader({ count, fields, results }) {
  const names = html(
    "select",
    { name: "header" },
    ...fields.map(({ name, label }) => new Option(label, name, false, name === "Event")),
    new Option(say("OtherHeader"), ""),
  );
  const text = { spellcheck: false, autocomplete: "off" };
  const value = html("input", { name: "value", ...text });
  const other = html("input", { name: "name", "aria-label": say("WhichHeader"), ...text });
  const result = html("select", {}, ...results.map(([value, words]) => new Option(words, value)));
  const removes = () => result.hidden && !value.value.trim();
  const done = button({ label: "Done", kind: "primary" }, () => accept());
  const relabel = () =>
    done.firstElementChild?.replaceChildren(say(removes() ? "RemoveTheHeader" : "Done"));
  const show = () => {
    value.value = result.value = fields[names.selectedIndex]?.value ?? "";
    other.hidden = !!names.value;
    result.hidden = names.value !== "Result";
    value.hidden = !result.hidden;
    relabel();
  };
  const accept = () => (names.value || other.value.trim() ? dialog.close("set") : other.focus());
  const { dialog, frame, closed } = openDialog(
    "question set-header",
    () => say("SetHeaderIn", count),
    html(
      "div",
      { class: "body" },
      html("label", {}, localized("span", {}, "WhichHeader"), names, other),
      html("label", {}, localized("span", {}, "HeaderText"), value, result),
      localized("p", { class: "detail" }, "SetHeaderAdvice"),
    ),
    html(
      "footer",
      {},
      button({ label: "Cancel", kind: "plain" }, () => dialog.close()),
      done,
    ),
  );
  names.addEventListener("change", show);
  value.addEventListener("input", relabel);
  frame.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    // A stray Enter must not take a header out of every game.
    if (removes()) done.focus();
    else accept();
  });
  show();
  value.focus();
  value.select();
  await closed;
  if (!dialog.returnValue) return undefined;
  const name = names.value || other.value.trim();
  return { type: "set_header", name, value: (result.hidden ? value : result).value.trim() };
}
