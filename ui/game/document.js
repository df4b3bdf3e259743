// A game in a tab of its own: a new one, one from a table, or one that was recovered.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { backButton, pages } from "../frame/pages.js";
import { chooseStart } from "../setup/start.js";
import { GameView } from "./view.js";

/** @typedef {(fen: string) => unknown} ShowReaching */

/**
 * @param {number} game
 * @param {ShowReaching} showReaching
 * @param {string} [command] the one that it is named after while it has no name
 */
export function openDocument(game, showReaching, command = "NewGame") {
  const view = new GameView({ back: backButton }, showReaching);
  pages.openTab({
    element: view.element,
    id: `game ${game}`,
    name: () => view.name,
    close: () => view.close(),
  });
  return view.show({ game, failure: null }, nameOf(command)());
}

/**
 * @param {ShowReaching} showReaching
 * @param {string} [fen] a position to set up from
 */
export async function newGame(showReaching, fen) {
  const start = await chooseStart(fen);
  if (start) await openDocument(await call("new_game", start), showReaching);
}
