// The games of files, folders and archives.

import { drill } from "../analysis/drill.js";
import { call } from "../frame/bridge.js";
import { backButton, hasUnsaved, pages } from "../frame/pages.js";
import { showReaching } from "../library/find.js";
import { GamesView } from "./view.js";

/** @import { Frame } from "./chosen.js" */
/** @import { GameSource } from "./view.js" */

/**
 * @param {string[]} places
 * @param {Frame} frame
 */
export function filesView(places, frame) {
  const table = call("table", { places, preview: !!frame.expand });
  /** @type {GameSource} */
  const source = {
    narrowed: "table",
    isFiles: true,
    commands: { Drill: () => drill(places) },
    async list(arrangement, shown) {
      const id = shown ?? (await table);
      await call("arrange", { id, arrangement });
      return id;
    },
  };
  const view = new GamesView(frame, source, showReaching);
  view.update();
  return view;
}

/**
 * Shows every game under some places as one table, or on a board if there is only one.
 * A game that is open keeps its tab.
 * @param {{ place: string, name: string }[]} files
 * @param {[number, number] | null} [at] the key of a game to open, and a node of it
 */
export function openGames(files, at) {
  const name = files.map((file) => file.name).join(", ");
  const places = files.map((file) => file.place);
  const [id, isFirst] = [`games ${places}`, !pages.top];
  const isOpen = pages.reveal(id);
  if (isOpen && hasUnsaved(pages.tab)) return Promise.resolve();
  const isBesideGame = !isOpen && !!pages.top?.querySelector("qifu-board[mode=edit]");
  let gameName = "";
  const view = filesView(places, {
    title: () => name,
    back: isFirst ? undefined : backButton,
    at,
    named(name) {
      gameName = name;
      pages.nameWindow();
    },
  });
  pages[isBesideGame ? "openTab" : "push"]({
    element: view.element,
    id,
    name: () => gameName || name,
    close: () => view.close(),
  });
  return view.settled();
}
