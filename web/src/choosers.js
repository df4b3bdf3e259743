// The drop-down lists: of next moves, of notations and of games.

import { knownDate, score } from "./describer.js";
import { dotted, html } from "./dom.js";

/** @import { Describer } from "./describer.js" */
/** @import { Summary } from "./view.js" */
/** @import { Say } from "./words.js" */

/** A list of a whole database would freeze the page, so it holds the games this near. */
const GAMES_NEAR = 500;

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
  return select;
}

/**
 * @param {Describer} describer
 * @param {number[]} choices
 * @param {boolean} mystery whether the closed list says "Select", not the main move
 */
export function moveChooser(describer, choices, mystery) {
  /** @type {[string | number, string][]} */
  const options = choices.map((index) => [index, describer.move(describer.game.nodes[index])]);
  if (mystery) options.unshift(["", describer.say("select")]);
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
 * @param {Summary[]} games
 * @param {number} current
 * @param {Say} say
 * @param {boolean} solving whether a result would give an answer away
 */
export function gameChooser(games, current, say, solving) {
  if (games.length < 2) return "";
  const first = Math.max(0, current - GAMES_NEAR);
  /** @type {[number, string][]} */
  const options = games.slice(first, current + GAMES_NEAR).map((game, offset) => {
    const number = first + offset + 1;
    const players = game.players?.filter(Boolean).join(" – ");
    const about = dotted(players, !solving && score(game), game.title, game.event, knownDate(game));
    return [number, `${number}. ${about}`];
  });
  return chooser("games", say, options, current + 1);
}
