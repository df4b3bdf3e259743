// Keys that come faster than the board can follow must neither lose work nor misplace it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually } from "./app.js";
import { LEAGUE, setUp } from "./setting.js";

const setting = setUp();
const CURRENT = "[part=move][aria-current]";
/** Real keys with no pause between them. Spaces part them. */
async function rush(app, keys) {
  // A window that has just opened drops real keys, and a preview's board is not the one to write on.
  await app.shows("textarea", "");
  await app.evaluate(() => addEventListener("keyup", () => Object.assign(window, { hears: true })));
  await eventually(async () => {
    await setting.desk.keys("Qifu$", "shift");
    return app.evaluate(() => window.hears);
  });
  await setting.desk.keys("Qifu$", "--delay", "0", ...keys.split(" "));
}
const saved = (path, pattern) =>
  eventually(() => {
    assert.match(readFileSync(path, "utf8").replace(/\s+/g, " "), pattern);
    return true;
  });

test("each comment lands on its own move, and is undone from its field", async (t) => {
  const path = setting.write("rush.pgn", '[Red "A"]\n1. h2e2 {x} *\n');
  const app = await setting.start(t, path);
  await app.shows("[part=move]", "h2e2");
  await rush(
    app,
    "End i h 9 g 7 Return Escape a o n e Escape Left a t w o Escape Right a s ctrl+s",
  );
  await saved(path, /h2-?e2 {xtwo} 1\.\.\. h9-?g7 {ones}/i);
  await rush(app, "Escape d a y ctrl+s");
  await saved(path, /h2-?e2 {xtwoy} \*/i);
  await app.press("Ctrl+z");
  await app.hasComment("xtwo");
});

test("a game that is shown a part at a time is written on at its real end", async (t) => {
  const shuffles = "h0g2 h9g7 g2h0 g7h9 ".repeat(200);
  const path = setting.write("long.pgn", `[Red "A"]\n1. ${shuffles}h2e2 h7e7 {x} *\n`);
  const app = await setting.start(t, path);
  await app.shows("[part=move]", "h0g2");
  await rush(app, "End a y Escape Left a z Escape Home Right a w ctrl+s");
  await saved(path, /1\. h0-?g2 {w}[^{]*h2-?e2 {z} 401\.\.\. h7-?e7 {xy}/i);
});

test("a change that is on its way is asked about", async (t) => {
  const app = await setting.start(t, setting.write("quick.pgn", LEAGUE));
  await app.click(".rows .first", "Alder", 2);
  await app.shows("[part=move]", "b9c7");
  await rush(app, "End d Escape");
  await app.shows("dialog", "Save the changes");
});

test("writing a comment stops autoplay", async (t) => {
  const path = setting.write("auto.pgn", `1. ${"h0g2 h9g7 g2h0 g7h9 ".repeat(20)}*\n`);
  const app = await setting.start(t, path);
  await app.shows("[part=move]", "h0g2");
  const PLAYING = "[data-command=autoplay][aria-pressed=true]";
  await app.press("Space");
  await app.shows(PLAYING, "");
  await app.shows(CURRENT, "h0g2");
  await app.press("a");
  await app.lists(PLAYING, []);
});
