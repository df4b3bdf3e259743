// Searching the library, by words or by position.

import { call, hear } from "../frame/bridge.js";
import { field, spoken, withIcon } from "../frame/dom.js";
import { backButton, pages } from "../frame/pages.js";
import { GamesView } from "../games/view.js";
import { emptyLibrary } from "./indexing.js";

/** @import { Frame, Supply } from "../games/view.js" */

/** The search field of the page that is open. @type {HTMLInputElement | undefined} */
let input;

export function showFind() {
  if (pages.id === "Find" && input?.offsetWidth) return input.select();
  const words = field("FindAdvice", { "data-keys": "", name: "find" });
  words.value = input?.value ?? "";
  input = words;
  const view = showHits(
    "Find",
    { title: "FindPrompt", search: withIcon("find", words) },
    {
      list: (arrangement) => call("find", { text: words.value, arrangement }),
    },
  );
  words.addEventListener("input", view.update);
  words.select();
}

/** @param {string} fen */
export function showReaching(fen) {
  showHits(
    `reaching ${fen}`,
    { title: "ReachingTitle" },
    {
      list: (arrangement) => call("find_position", { fen, arrangement }),
      none: "NoneReaches",
    },
  );
}

/**
 * @param {string} id
 * @param {Frame} frame
 * @param {Supply} supply
 */
function showHits(id, frame, supply) {
  const view = new GamesView(
    { ...frame, back: backButton },
    { ...supply, unlisted: emptyLibrary },
    showReaching,
  );
  const life = new AbortController();
  hear("qifu-library", view.update, life.signal);
  const close = () => {
    life.abort();
    view.close();
  };
  pages.push({ element: view.element, id, name: () => spoken(frame.title), close });
  view.update();
  return view;
}
