// The strip of tabs, which is there once a window has two.

import { nameOf } from "./commands.js";
import { button, html, labelled, set } from "./dom.js";
import { hasUnsaved, pages } from "./pages.js";

/** @import { Tab } from "./pages.js" */

const MIDDLE_BUTTON = 1;

export function tabStrip() {
  const strip = html("div", { class: "tabs", role: "tablist", hidden: "" });
  pages.addEventListener("name", () => {
    strip.hidden = pages.tabs.length < 2;
    strip.replaceChildren(...(strip.hidden ? [] : pages.tabs.map(drawTab)));
    strip.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  });
  return strip;
}

/** @param {Tab} tab */
function drawTab(tab) {
  const name = tab.at(-1)?.name() ?? "";
  const select = set(
    button({ label: () => name }, () => pages.select(tab)),
    { role: "tab", title: name, "aria-selected": tab === pages.tab },
  );
  const close = labelled(
    button({ icon: "close" }, () => pages.closeTab(tab)),
    nameOf("CloseTab"),
  );
  // A list of tabs may hold nothing else. Without a pointer, a tab closes by its key or its Back.
  set(close, { "aria-hidden": true, tabindex: -1 });
  const element = html("div", { class: hasUnsaved(tab) ? "tab unsaved" : "tab" }, select, close);
  element.addEventListener("auxclick", (event) => {
    if (event.button === MIDDLE_BUTTON) pages.closeTab(tab);
  });
  return element;
}
