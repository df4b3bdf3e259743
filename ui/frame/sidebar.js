// The main window's sidebar: opening, places, the library and the recent list.

import { browse } from "../browse/browser.js";
import { indexingBar } from "../library/indexing.js";
import { call, host } from "./bridge.js";
import { commandButton, nameOf } from "./commands.js";
import { button, html, labelled, localized, set } from "./dom.js";
import { open } from "./opening.js";
import { markCurrentPage } from "./pages.js";
import { session, start, watch } from "./session.js";

export function sidebar() {
  /** @param {string} command @param {string} icon */
  const item = (command, icon) =>
    set(commandButton(command, { icon, label: nameOf(command) }), { "data-page": command });
  /** @param {string | null} place @param {string} icon @param {string} label */
  const folder = (place, icon, label) =>
    place
      ? set(
          labelled(
            button({ icon, label }, () => browse(place)),
            label,
          ),
          { "data-page": place },
        )
      : "";
  const element = html(
    "nav",
    { class: "sidebar" },
    html(
      "div",
      { class: "brand" },
      html("img", { src: "icon.svg", alt: "" }),
      html("span", {}, "Qifu"),
    ),
    commandButton("OpenFile", { icon: "open", label: nameOf("OpenFile"), kind: "primary" }),
    item("NewGame", "add"),
    item("OpenFolder", "folder"),
    item("Paste", "paste"),
    html("hr"),
    item("Find", "find"),
    item("Player", "player"),
    item("Library", "library"),
    folder(start.samples, "samples", "Samples"),
    folder(start.userHome, "home", host.isBrowser ? "MyFiles" : "HomeFolder"),
    recent(),
    indexingBar(),
    item("Engines", "engine"),
    host.commands.Storage ? item("Storage", "archive") : "",
    item("Settings", "settings"),
    item("Help", "help"),
  );
  markCurrentPage(element);
  return element;
}

function recent() {
  const clear = labelled(
    button({ icon: "close" }, () => call("clear_recent")),
    "ClearRecent",
  );
  const [title, list] = [html("h2", {}, localized("span", {}, "Recent"), clear), html("div")];
  return watch(html("section", { class: "recent" }, title, list), () => {
    title.hidden = !session.recent.length;
    list.replaceChildren(
      ...session.recent.map(({ place, name, path }) =>
        set(
          button({ label: () => name }, () => open([place])),
          { title: path },
        ),
      ),
    );
  });
}
