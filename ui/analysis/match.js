// Choosing a game against the engine.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { ask } from "../frame/dialog.js";
import { html, localized } from "../frame/dom.js";

/** The places of the strength and the clock that were chosen last. */
let [lastLevel, lastClock] = [2, 0];

/**
 * @param {string} fen the position on the board
 * @returns {Promise<import("../protocol.js").MatchOptions | undefined>}
 */
export async function askForMatch(fen) {
  const { starts, sides, turn, levels, clocks } = await call("match_choices", { fen });
  /** @type {[string, string[], number][]} */
  const rows = [
    ["MatchSide", sides, turn],
    ["MatchLevel", levels, lastLevel],
    ["MatchClock", clocks.map(([name]) => name), lastClock],
    ["MatchStart", starts.map(([name]) => name), 0],
  ];
  const selects = rows.map(([name, values, chosen]) =>
    html(
      "select",
      { name },
      ...values.map((text, n) => new Option(text, `${n}`, false, n === chosen)),
    ),
  );
  const lines = rows.map(([name], n) =>
    html("label", { class: "setting" }, localized("span", {}, name), selects[n]),
  );
  const form = html("div", { class: "match" }, ...lines);
  if ((await ask(nameOf("PlayEngine"), form, "Cancel", "StartGame")) !== "StartGame") return;
  const [side, level, clock, start] = selects.map((select) => select.selectedIndex);
  [lastLevel, lastClock] = [level, clock];
  return { fen: starts[start][1], side, level: level + 1, clock: clocks[clock][1] };
}
