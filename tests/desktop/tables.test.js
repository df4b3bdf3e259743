// Working on several games of a table, and setting a position up, in the real window.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { listGames } from "../support.js";
import { eventually } from "./app.js";
import { click, drag } from "./mouse.js";
import { setUp } from "./setting.js";

const setting = setUp();
const REDS = ".rows .first";
const SELECTED = "[aria-checked=true] .first";
const row = (index) => `.rows [data-index="${index}"] .second`;
const reds = (path) => listGames(path).map(({ first }) => first);

test("games are selected, moved, given a header, exported, deleted and added", async (t) => {
  const game = (red) => `[Red "${red}"]\n[Black "Z"]\n1. h2e2 *\n\n`;
  const file = setting.write("five.pgn", [..."ABCDE"].map(game).join(""));
  const app = await setting.start(t, file);
  await click(app, row(1));
  await click(app, row(3), { key: "Shift" });
  await app.lists(SELECTED, [..."BCD"]);
  await click(app, row(2), { key: "Ctrl" });
  await app.shows(".selecting", "2 selected");
  await drag(app, row(3), row(0), 0.1);
  await app.lists(REDS, [..."BDACE"]);
  await app.type(">>");
  await app.lists(REDS, [..."ACBDE"]);
  await app.lists(SELECTED, [..."BD"]);

  await app.click("[data-command=SetHeader]");
  await app.shows(".set-header", "2 games");
  await app.press(..."cup", "Enter");
  await app.lists("[aria-checked=true] .event", ["cup", "cup"]);

  await app.press("Ctrl+e");
  await app.shows(".exporting", "selected games");
  await app.press("Tab", "Down", "Down", "Enter");
  const out = join(setting.desk.home, "two.pgn");
  await setting.desk.answer("^Export", out);
  await app.shows(".toast", "Saved 2 games");
  assert.match(readFileSync(out, "utf8"), /"B".*C2.5.*"D"/s);

  await app.press("Esc", "Home", "Space", "d");
  await app.click("dialog .primary", "Delete");
  await app.lists(REDS, [..."CBDE"]);
  assert.deepEqual(reds(file), [..."CBDE"]);

  await app.click("[data-command=AddGame]");
  await app.click(".new-game [role=option]", "Both horses", 2);
  await eventually(async () => (await app.board("position"))?.includes("R1BAKAB1R"));
  await app.press("Ctrl+s");
  await app.shows(".toast", "five.pgn");
  await app.lists("dialog", []);
  assert.equal(reds(file).length, 5);
  await app.press("Ctrl+w");
  await app.shows(".page:not([hidden]) .count", "5 games");
});

test("a file of one game gets its table with a second, and Shift selects with the arrows", async (t) => {
  const app = await setting.start(t, setting.write("one.pgn", '[Red "A"]\n1. h2e2 *\n'));
  await app.shows("[part=move]", "h2e2");
  for (const total of [2, 3]) {
    await app.press("+");
    await app.click("dialog .primary");
    await app.shows("h1.unsaved", "");
    await app.press("Ctrl+s");
    await app.shows("h1:not(.unsaved)", "one.pgn");
    await app.press("Ctrl+w");
    await app.shows(".page:not([hidden]) .count", total === 2 ? "1 of 2" : "3 games");
    if (total === 2) await app.press("Esc");
    await app.shows(REDS, "A");
  }
  await app.press("Home", "Shift+Down", "Shift+Down");
  await app.shows(".selecting", "3 selected");
  await app.press("Shift+Up");
  await app.shows(".selecting", "2 selected");
  await app.press("Down", "Shift+Home");
  await app.shows(".selecting", "3 selected");
});

test("a problem is set up by mouse and keys, and becomes a new game", async (t) => {
  const app = await setting.start(t, setting.league);
  const has = (start) =>
    eventually(() => app.evaluate("(s) => find('[name=fen]')[0].value.startsWith(s)", start));
  await app.lists(REDS, ["Pine", "Alder", "銀杏"]);
  await app.press("Ctrl+n");
  await app.click(".new-game .segments button", "Shogi");
  await app.click(".new-game footer button", "Set up");
  await app.click(".setup button", "Clear the board");
  await has("4k4/9/9/9/9/9/9/9/4K4 b - ");
  await drag(app, '[data-square="76"]', ".setup header");
  await has("4k4/9/9/9/9/9/9/9/9 b - ");
  for (const place of ['[data-box="P"]', '[data-square="22"]', '[data-square="0"]'])
    await click(app, place);
  await app.shows(".warnings li", "");
  await app.press("Ctrl+z", "Esc");
  await app.lists(".warnings li", []);
  await click(app, '[data-square="22"]', { button: 2 });
  await has("4k4/9/4+P4/9/");
  await drag(app, '[data-box="G"]', '.hand[data-hand="P"] b');
  await has("4k4/9/4+P4/9/9/9/9/9/9 b G ");
  await app.press("Down", "s", "Space", "Left", "Space");
  await has("4k4/9/4+P4/3s5/");
  await app.press("Esc");
  await app.click("dialog button", "Go on setting up");
  await app.click(".setup button", "The rest to the defender");
  await app.press("Ctrl+Enter");
  const problem = "4k4/9/4+P4/3s5/9/9/9/9/9 b G2r2b3g3s4n4l17p 1";
  await eventually(async () => (await app.board("position")) === problem);
});
