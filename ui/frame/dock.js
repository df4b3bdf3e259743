// A phone's bar at the foot of the screen, in the sidebar's place.

import { browse } from "../browse/browser.js";
import { indexingBar } from "../library/indexing.js";
import { availableCommands, commandButton, nameOf } from "./commands.js";
import { choose } from "./dialog.js";
import { button, html, labelled, set } from "./dom.js";
import { open } from "./opening.js";
import { markCurrentPage } from "./pages.js";
import { say, session, start } from "./session.js";

const MORE = ["OpenFolder", "Paste", "Player", "Engines", "Storage", "Settings", "Help"];
const RECENT = 4;

export function dock() {
  /** @param {string} command @param {string} icon @param {import("./dom.js").Label} label */
  const item = (command, icon, label) =>
    set(commandButton(command, { icon, label }), { "data-page": command });
  const element = html(
    "nav",
    { class: "dock" },
    indexingBar(),
    item("OpenFile", "open", "DockOpen"),
    item("NewGame", "add", "DockNew"),
    item("Find", "find", "DockFind"),
    item("Library", "library", nameOf("Library")),
    labelled(button({ icon: "more", label: "More" }, showMore), "More"),
  );
  markCurrentPage(element);
  return element;
}

async function showMore() {
  const folders = Object.entries({ MyFiles: start.userHome, Samples: start.samples }).flatMap(
    ([label, place]) => (place ? { name: say(label), run: () => browse(place) } : []),
  );
  const recent = session.recent.slice(0, RECENT).map(({ name, place }, n) => ({
    name,
    detail: say("Recent"),
    parted: !n,
    run: () => open([place]),
  }));
  const offered = availableCommands(document.body);
  const commands = MORE.flatMap((name, n) => {
    const one = offered.find(({ command }) => command === name);
    return one ? { ...one, parted: !n } : [];
  });
  (await choose([...folders, ...recent, ...commands], { kind: "menu" }))?.run();
}
