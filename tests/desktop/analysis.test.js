// Engines, graphs, play and drills in the real window, with Fairy-Stockfish.

import { test } from "node:test";
import { point } from "../support.js";
import { eventually } from "./app.js";
import { setUp } from "./setting.js";

const setting = setUp();
const CURRENT = ".page:not([hidden]) qifu-board";
const BLUNDER = "1. h2e2 h9g7 2. h0g2 h7h3 3. i0h0 h3h4 4. h0h4 *";
const shown = (selector) => `.page:not([hidden]) ${selector}`;
const reaches = (app, ply) =>
  eventually(
    async () => (await app.evaluate((it) => document.querySelector(it).ply, CURRENT)) === ply,
  );

test("the engine's lines are shown, played and kept", async (t) => {
  const app = await setting.start(t, setting.write("lines.pgn", "1. h2e2 *"));
  await app.shows("[part=status]", "Red to move");
  await app.press("e");
  await app.shows(".advice", "depth");
  await eventually(() =>
    app.evaluate(() => document.querySelector("qifu-board[mode]").shapes.length),
  );
  await app.press("l");
  await app.shows(".detour", "An engine's line");
  await app.click(".detour .button", "Add to the game");
  await app.shows("h1.unsaved", "lines.pgn");
});

test("a game is analysed, and its blunder is found and tried again", async (t) => {
  const app = await setting.start(t, setting.write("blunder.pgn", BLUNDER));
  await app.shows("[part=status]", "Red to move");
  await app.press("Shift+e");
  await app.click("dialog [role=option]", "Quick");
  await app.shows(".summary", "Accuracy");
  await app.click('.graph [data-node="6"]');
  await app.shows(".remark", "Blunder. Better was");
  await app.hasComment("");
  await app.press("Shift+r");
  await app.shows(shown(".exercise"), "Find a better move");
  await app.press("s");
  await app.shows(shown(".exercise"), "The better move is");
});

test("a game against the engine has take-backs and an end", async (t) => {
  const app = await setting.start(t, setting.write("play.pgn", "1. h2e2 *"));
  await app.shows("[part=status]", "Red to move");
  await app.press("Shift+g");
  await app.click("dialog .primary");
  await app.shows(shown(".exercise"), "Your move");
  await app.play(point("h2"), point("e2"));
  await reaches(app, 2);
  await app.click(shown(".exercise .button"), "Take back");
  await reaches(app, 0);
  await app.click(shown(".exercise .button"), "Resign");
  await app.shows(shown(".exercise"), "Resignation · You lose");
});

test("a file of problems is drilled", async (t) => {
  const problem = '[FEN "4k4/R8/1R7/9/9/9/9/9/9/3K5 w"]\n1. b7b9 *';
  const app = await setting.start(t, setting.write("problem.pgn", problem));
  await app.shows("[part=status]", "Red to move");
  await app.press("Ctrl+d");
  await app.shows(shown(".exercise"), "Problem 1 of 1");
  await app.play(point("a8"), point("e8"));
  await app.shows(shown(".exercise"), "Wrong");
  await app.press("Enter");
  await reaches(app, 0);
  await app.touch(point("b7"), point("b9"));
  await app.shows(shown(".exercise"), "Solved");
});

test("an engine's options are set in the list of engines", async (t) => {
  const app = await setting.start(t);
  await app.click(".sidebar .button", "Engines");
  await app.shows("dialog.engines", "fairy-stockfish");
  await app.click("dialog.engines [aria-label=Options]");
  await app.shows("dialog .options", "Threads");
});
