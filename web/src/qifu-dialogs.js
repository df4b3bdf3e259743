// The dialogs: the searchable list of a file's games, and a game's headers and bookmarks.

import { gameName, knownDate } from "./describer.js";
import { dataAt, dotted, html, withBreaks } from "./dom.js";

/** @import { Game, Summary } from "./view.js" */
/** @import { Say } from "./words.js" */

/** A whole database would freeze the page, so rows are added as the list is scrolled. */
const BATCH = 100;

export const sheet = new CSSStyleSheet();
sheet.replaceSync(`
dialog{width:min(480px,100vw - 16px);max-width:none;max-height:min(600px,100svh - 16px);padding:0;border:1px solid var(--_line);border-radius:var(--_round);background:var(--_panel);color:inherit;box-shadow:0 12px 40px #0006;overflow:hidden}
dialog[open]{display:flex;flex-direction:column}
dialog:has(input){height:600px}
dialog::backdrop{background:#0006}
dialog header{display:flex;align-items:center;gap:8px;padding:8px 4px 8px 14px;border-bottom:1px solid var(--_line)}
dialog header>:first-child{flex:1;min-width:0;font-size:16px}
dialog header button{width:44px;height:44px;font-size:22px;color:var(--_muted)}
dialog input{height:44px;margin-left:-6px;padding:0 10px;border:1px solid var(--_line);border-radius:8px;background:var(--_tint);color:inherit;font:inherit}
.entries{padding:6px;overflow:auto;overscroll-behavior:contain;overflow-anchor:none}
.entries button{display:grid;grid-template-columns:3.2em 1fr;align-content:center;align-items:baseline;gap:0 10px;width:100%;min-height:44px;padding:5px 8px;border-radius:6px;text-align:left}
.entries button>:first-child{text-align:right}
.entries button>:nth-child(3){grid-column:2}
.entries button:not([aria-current]):hover{background:var(--_tint)}
dl{display:grid;grid-template-columns:fit-content(40%) 1fr;gap:8px 16px;margin:8px}
dt{color:var(--_muted)}
dd{margin:0;white-space:pre-line}`);

/** Full-width and half-width letters, and capitals, are found alike. */
const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();

/**
 * @param {string} name
 * @param {Say} say
 * @param {HTMLElement[]} head
 * @param {HTMLElement} body
 */
function frame(name, say, head, body) {
  const close = html("button", { "aria-label": say("close") }, "×");
  const dialog = html(
    "dialog",
    { part: "dialog", "aria-label": say(name) },
    html("header", {}, ...head, close),
    body,
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest("button")) dialog.close();
  });
  // The desktop app and many pages have keys of their own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  return dialog;
}

/**
 * @param {Summary[]} games
 * @param {number} current
 * @param {Say} say
 * @param {boolean} solving
 * @param {(number: number) => void} open
 */
export function gamesDialog(games, current, say, solving, open) {
  const entries = games.map((game, index) => {
    const name = gameName(game, index, say, solving);
    const about = dotted(
      !name.includes(game.event ?? "") && game.event,
      game.site,
      knownDate(game),
    );
    return { index, name, about, words: folded(`${index + 1} ${name} ${about}`) };
  });
  const input = html("input", {
    type: "search",
    placeholder: say("search"),
    "aria-label": say("search"),
  });
  const count = html("small", { role: "status" });
  const list = html("div", { class: "entries" });
  const dialog = frame("games", say, [input, count], list);
  let found = entries;
  let [first, last] = [0, 0];

  const rows = (/** @type {number} */ from, /** @type {number} */ to) =>
    found
      .slice(from, to)
      .map(({ index, name, about }) =>
        html(
          "button",
          { part: "game", "data-game": index + 1, "aria-current": index === current || undefined },
          html("small", {}, `${index + 1} `),
          html("span", {}, name),
          html("small", {}, about),
        ),
      );
  const fill = (/** @type {number} */ around) => {
    [first, last] = [Math.max(0, around - BATCH), around + BATCH];
    list.replaceChildren(...rows(first, last));
    count.textContent = `${found.length} / ${games.length}`;
  };
  list.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = list;
    if (scrollHeight - scrollTop < 3 * clientHeight && last < found.length) {
      list.append(...rows(last, last + BATCH));
      last += BATCH;
    } else if (first && scrollTop < clientHeight) {
      const to = first;
      first = Math.max(0, to - BATCH);
      list.prepend(...rows(first, to));
      list.scrollTop = scrollTop + list.scrollHeight - scrollHeight;
    }
  });
  input.addEventListener("input", () => {
    const wanted = folded(input.value).split(/\s+/);
    found = entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
    fill(0);
    list.scrollTop = 0;
  });
  dialog.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const top = list.querySelector("button");
    const below = target === input ? top : target.nextElementSibling;
    const next = { ArrowDown: below, ArrowUp: target.previousElementSibling ?? input }[event.key];
    // Safari reports the Enter that confirms an input method only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (next instanceof HTMLElement) next.focus();
    else if (event.key === "Enter" && target === input) top?.click();
    else return;
    event.preventDefault();
  });
  list.addEventListener("click", (event) => {
    const number = dataAt(event, "game");
    if (number) open(Number(number));
  });
  fill(current);
  requestAnimationFrame(() =>
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }),
  );
  return dialog;
}

/**
 * @param {Game} game
 * @param {Say} say
 */
export function detailsDialog({ headers = [], nodes }, say) {
  const pairs = headers.flatMap(([name, value]) => [
    html("dt", {}, name),
    html("dd", {}, withBreaks(value)),
  ]);
  const bookmarks = nodes.flatMap(({ bookmarks = [] }, index) =>
    bookmarks.map((name) =>
      html("button", { "data-node": index }, html("small", {}, "⚑"), html("span", {}, name)),
    ),
  );
  const body = html(
    "div",
    { class: "entries", tabindex: 0 },
    html("dl", {}, ...pairs),
    ...bookmarks,
  );
  return frame("details", say, [html("b", {}, say("details"))], body);
}
