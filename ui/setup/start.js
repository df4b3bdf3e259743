// Choosing where a new game starts: the even start, a handicap, or a position that is set up.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { openDialog } from "../frame/dialog.js";
import { button, dataAt, html, selectOption } from "../frame/dom.js";
import { say, session } from "../frame/session.js";
import { setUp } from "./dialog.js";
import { Drawing } from "./drawing.js";
import { gameSegments, VARIANTS } from "./segments.js";

/** @import { Starts } from "../protocol.js" */

/** The game that was chosen last. @type {string | undefined} */
let lastVariant;

/**
 * @param {string} [fen] a position to set up from, with no list to choose from first
 * @param {string} [variant] the only game that may be chosen
 * @returns {Promise<{ fen: string, isSetUp: boolean } | undefined>} nothing if the user cancels
 */
export async function chooseStart(fen, variant) {
  const starts = await call("starts");
  const chosen = fen ? { fen, isSetUp: true } : await chooseNamed(starts, variant);
  if (!chosen?.isSetUp) return chosen;
  const made = await setUp(starts, await call("set_up", { fen: chosen.fen, step: null }), variant);
  return made ? { fen: made, isSetUp: true } : undefined;
}

/**
 * @param {Starts} starts
 * @param {string} [only]
 */
async function chooseNamed(starts, only) {
  let variant = only ?? lastVariant ?? (session.language === "ja" ? "shogi" : "xiangqi");
  let selected = 0;
  const list = html("div", {
    class: "choices",
    role: "listbox",
    tabindex: 0,
    "aria-label": say("Handicaps"),
  });
  const preview = html("figure");
  const select = (/** @type {number} */ index) => {
    selected = selectOption(list, index);
    const { squares, hands, sides, turn } = starts.games[variant][selected].board;
    const drawing = new Drawing(starts, variant);
    const held = hands.flat().flatMap(({ letter, count }) => Array(count).fill(letter));
    preview.replaceChildren(
      drawing.board(squares),
      html("figcaption", {}, say("ToMove", sides[turn]), ...held.map((it) => drawing.icon(it))),
    );
  };
  const show = (/** @type {string} */ game) => {
    variant = game;
    games.show(VARIANTS.indexOf(game));
    const [even, ...handicaps] = starts.games[game].map(({ name }, n) =>
      html("div", { role: "option", "data-index": n }, name),
    );
    list.replaceChildren(
      even,
      html("h3", { role: "presentation" }, say("Handicaps")),
      ...handicaps,
    );
    select(0);
  };
  const games = gameSegments(show);
  const { dialog, frame, closed } = openDialog(
    "new-game",
    nameOf("NewGame"),
    html("div", { class: "sides" }, html("nav", {}, only ? "" : games.element, list), preview),
    html(
      "footer",
      {},
      button({ icon: "edit", label: "SetUpGo", kind: "plain" }, () => dialog.close("set up")),
      button({ label: "Cancel", kind: "plain" }, () => dialog.close()),
      button({ label: "StartGame", kind: "primary" }, () => dialog.close("start")),
    ),
  );
  show(variant);
  list.addEventListener("click", (event) => {
    const index = dataAt(event, "index");
    if (index) select(Number(index));
    if (index && event.detail === 2) dialog.close("start");
  });
  frame.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "ArrowDown" || key === "ArrowUp") select(selected + (key === "ArrowUp" ? -1 : 1));
    else if (!only && /^Arrow/.test(key)) show(VARIANTS[key === "ArrowLeft" ? 0 : 1]);
    else if (key === "Enter" && !(target instanceof HTMLButtonElement)) dialog.close("start");
    else if (key === "p") dialog.close("set up");
    else return;
    event.preventDefault();
  });
  await closed;
  if (!dialog.returnValue) return undefined;
  lastVariant = variant;
  return {
    fen: starts.games[variant][selected].board.fen,
    isSetUp: dialog.returnValue !== "start",
  };
}
