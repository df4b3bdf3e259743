// Opening what the user names, drops, pastes or chooses.

import { browse } from "../browse/browser.js";
import { openGames } from "../games/files.js";
import { call } from "./bridge.js";
import { nameOf } from "./commands.js";
import { start } from "./session.js";

/**
 * Browses a folder or an archive, and opens anything else as games.
 * @param {string[]} places
 * @param {string} [beneath] a folder for Esc to go back to, in a window that has no page yet
 */
export async function open(places, beneath) {
  const resolved = await call("resolve", { places });
  if (resolved.isFolder && start.isMain) return browse(resolved.places[0].place);
  if (beneath) await browse(beneath);
  await openGames(resolved.places);
}

/** @param {boolean} folder */
export async function chooseAndOpen(folder) {
  const title = nameOf(folder ? "OpenFolder" : "OpenFile")();
  const places = await call("choose", { title, folder });
  if (places.length) await open(places);
}

export const paste = async () => open([await call("paste")]);
