// The closed lists: of mystery moves, of notations and of games.

import { gameName } from "./describer.js";
import { html } from "./dom.js";

/** @import { Describer } from "./describer.js" */
/** @import { Summary } from "./view.js" */
/** @import { Say } from "./words.js" */

/**
 * @param {string} name
 * @param {Say} say
 * @param {[string | number, string][]} options
 * @param {string | number} chosen
 */
function chooser(name, say, options, chosen) {
  const select = html("select", { part: name, "data-chooser": name, "aria-label": say(name) });
  for (const [value, label] of options) {
    select.append(new Option(label, `${value}`, false, value === chosen));
  }
  select.addEventListener("keydown", (event) => {
    // In a closed list, a letter or an arrow would choose at once. Space and Alt+↓ open it.
    const chooses = /^(\S|Arrow.*|Page.*|Home|End)$/.test(event.key);
    if (chooses && !event.altKey && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  return select;
}

/**
 * @param {Describer} describer
 * @param {number[]} choices
 */
export function moveChooser(describer, choices) {
  /** @type {[string | number, string][]} */
  const options = choices.map((index) => [index, describer.move(describer.game.nodes[index])]);
  options.unshift(["", describer.say("select")]);
  return chooser("choices", describer.say, options, options[0][0]);
}

/** @param {Describer} describer */
export function notationChooser({ game: { notations = [] }, say, notation }) {
  if (notations.length < 2) return "";
  /** @type {[string, string][]} */
  const options = notations.map((name) => [name, say(`notation-${name}`) || name.toUpperCase()]);
  return chooser("notation", say, options, notations[notation]);
}

/**
 * The button that names the current game, and opens the list of all.
 * @param {Summary[]} games
 * @param {number} current
 * @param {Say} say
 * @param {boolean} solving whether a result would give an answer away
 */
export function gameChooser(games, current, say, solving) {
  if (games.length < 2) return "";
  return html(
    "button",
    { part: "games", "data-dialog": "games", "aria-haspopup": "dialog", title: say("games") },
    html("small", {}, `${current + 1} / ${games.length} `),
    html("bdi", {}, games[current] ? gameName(games[current], current, say, solving) : ""),
  );
}
