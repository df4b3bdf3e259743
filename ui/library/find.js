// Searching the library, by words or by position.

import { call } from "../frame/bridge.js";
import { field, textOf, withIcon } from "../frame/dom.js";
import { backButton, pages } from "../frame/pages.js";
import { treeCriteria } from "../game/tree.js";
import { GamesView } from "../games/view.js";
import { emptyLibrary } from "./indexing.js";

/** @import { Frame } from "../games/chosen.js" */
/** @import { GameSource } from "../games/view.js" */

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
      narrowed: "search",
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
      narrowed: "position",
      criteria: treeCriteria,
      emptyMessage: "NoneReaches",
    },
  );
}

/**
 * @param {string} title
 * @param {Record<string, string>} criteria
 */
export function showNarrowed(title, criteria) {
  showHits(
    "narrowed",
    { title: () => title },
    {
      narrowed: "search",
      criteria,
      list: (arrangement) => call("find", { text: "", arrangement }),
    },
  );
}

/**
 * @param {string} id
 * @param {Frame} frame
 * @param {GameSource} source
 */
function showHits(id, frame, source) {
  const view = new GamesView(
    { ...frame, back: backButton },
    { ...source, placeholder: emptyLibrary },
    showReaching,
  );
  const close = () => view.close();
  pages.push({ element: view.element, id, name: () => textOf(frame.title), close });
  view.update();
  return view;
}
