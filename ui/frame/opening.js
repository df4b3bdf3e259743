// Opening what the user names, drops, pastes or chooses.

import { browse } from "../browse/browser.js";
import { filesView } from "../games/files.js";
import { call } from "./bridge.js";
import { nameOf } from "./commands.js";
import { backButton, pages } from "./pages.js";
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

/**
 * Shows every game under some places as one table, or on a board if there is only one.
 * @param {{ place: string, name: string }[]} files
 * @param {number[] | null} [at] the key of a game to open, and a node of it
 */
export function openGames(files, at) {
  const name = files.map((file) => file.name).join(", ");
  const places = files.map((file) => file.place);
  const isFirst = !pages.top;
  const view = filesView(places, { title: () => name, back: isFirst ? undefined : backButton, at });
  pages.push({
    element: view.element,
    id: `games ${places}`,
    name: () => name,
    close: () => view.close(),
  });
  return view.settled();
}

/** @param {boolean} folder */
export function choosePlaces(folder, title = nameOf(folder ? "OpenFolder" : "OpenFile")()) {
  return /** @type {Promise<string[]>} */ (call("choose", { title, folder }));
}

/** @param {boolean} folder */
export async function chooseAndOpen(folder) {
  const places = await choosePlaces(folder);
  if (places.length) await open(places);
}

export const paste = async () => open([await call("paste")]);
