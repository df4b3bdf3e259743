// The library's page: the folders in the search store, and links to its opening trees.

import { call, hear } from "../frame/bridge.js";
import { commandButton, nameOf } from "../frame/commands.js";
import { ask } from "../frame/dialog.js";
import { button, errorNotice, html, labelled, localized } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { open } from "../frame/opening.js";
import { backButton, pages } from "../frame/pages.js";
import { say, watch } from "../frame/session.js";
import { GameView } from "../game/view.js";
import { showReaching } from "./find.js";
import { chooseAndIndex, emptyLibrary, index, indexingBar } from "./indexing.js";

/** @import { LibraryRoot } from "../protocol.js" */

export function showLibrary() {
  const content = html("div", { class: "library", tabindex: -1, "data-keys": "" });
  const draw = () =>
    call("roots").then(
      (roots) => content.replaceChildren(roots.length ? overview(roots) : emptyLibrary()),
      (cause) => content.replaceChildren(errorNotice(cause)),
    );
  const listeners = new AbortController();
  hear("library", draw, listeners.signal);
  const bar = html(
    "header",
    { class: "bar" },
    backButton(),
    localized("h1", {}, nameOf("Library")),
    button({ icon: "update", label: "UpdateAll" }, () => index([])),
    button({ icon: "archive", label: "AddFile" }, () => chooseAndIndex(false)),
    button({ icon: "add", label: "AddFolder", kind: "primary" }, () => chooseAndIndex(true)),
  );
  const element = html("section", {}, bar, watch(content, draw));
  pages.push({ element, id: "Library", name: nameOf("Library"), close: () => listeners.abort() });
}

/** @param {LibraryRoot[]} roots */
function overview(roots) {
  const tree = (/** @type {string} */ game) =>
    button({ icon: "tree", label: () => treeTitle(game), kind: "plain" }, () => walkTree(game));
  const find = commandButton("Find", { icon: "find", label: nameOf("Find"), kind: "plain" });
  return html(
    "div",
    { class: "sheet" },
    html("div", { class: "tiles" }, find, tree("Xiangqi"), tree("Shogi")),
    localized("p", { class: "detail" }, "LibraryAbout"),
    indexingBar(),
    html("ul", { class: "roots" }, ...roots.map(rootRow)),
  );
}

/** @param {LibraryRoot} root */
function rootRow({ folder: { place, name, path }, games, available }) {
  const link = button({}, () => open([place]));
  link.append(icon("folder"), html("span", {}, html("b", {}, name), html("small", {}, path)));
  return html(
    "li",
    {},
    link,
    available ? "" : localized("span", { class: "wrong" }, "Unreachable"),
    html("span", { class: "count" }, games),
    labelled(
      button({ icon: "close" }, () => forget(place, path)),
      "Forget",
    ),
  );
}

/**
 * @param {string} place
 * @param {string} path
 */
async function forget(place, path) {
  if ((await ask("Forget", html("p", {}, path), "Cancel", "Done")) === "Done")
    await call("forget", { place });
}

/** @param {string} game */
const treeTitle = (game) => `${say("TreeTitle")} · ${say(game)}`;

/** @param {string} game the name of its message */
export async function walkTree(game) {
  const start = await call("tree_start", { shogi: game === "Shogi" });
  const view = new GameView({ back: backButton }, showReaching);
  view.showTree(true);
  pages.push({
    element: view.element,
    id: "tree",
    name: () => treeTitle(game),
    close: () => view.close(),
  });
  await view.show({ game: start, failure: null }, treeTitle(game));
}
