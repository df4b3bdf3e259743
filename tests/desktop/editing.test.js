// Entering, annotating and saving games, and not losing them, in the real window.

import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { point } from "../support.js";
import { eventually } from "./app.js";
import { KIF, LEAGUE, setUp } from "./setting.js";

const setting = setUp();
const CURRENT = "[part=move][aria-current]";
const square = (number) => ((number % 10) - 1) * 9 + 9 - Math.floor(number / 10);

test("a xiangqi game is entered, annotated and saved", async (t) => {
  const path = join(setting.desk.home, "lesson.pgn");
  const app = await setting.start(t);
  await app.press("Ctrl+n");
  await app.click("dialog .primary");
  await app.shows(".tab", "New game");
  await app.touch(point("h2"), point("e2"));
  await app.shows(CURRENT, "炮二平五");
  await app.drag(point("h9"), point("h8"));
  await app.shows(".toast", "the horse cannot move that way");
  await app.drag(point("h9"), point("g7"));
  await app.shows(CURRENT, "马８进７");
  await app.press("i");
  await app.type("H2+");
  await app.lists(".move-field [role=option]", ["马二进三", "马二进一"]);
  await app.press("Down", "Enter");
  await app.shows(CURRENT, "马二进三");

  await app.press("Esc", "a");
  await app.type("a fast develop");
  await app.press("Esc", "!");
  await app.click(".marks [role=option]", "Good move");
  await app.shows(CURRENT, "!");
  await setting.desk.rightDrag(
    "New game",
    await app.point(point("i0")),
    await app.point(point("h0")),
  );
  await eventually(() =>
    app.evaluate(() => document.querySelector("qifu-board[mode]").view.games[0].nodes[3].shapes),
  );
  await app.press("Shift+h");
  await app.click("dialog [name=First]");
  await app.type("pine");
  await app.press("Enter");
  await app.shows("[part~=player]", "pine");
  await app.press("Left");
  await app.touch(point("c3"), point("c4"));
  await app.shows(CURRENT, "兵七进一");
  await app.press("Ctrl+z");
  await app.shows(CURRENT, "马８进７");
  await app.press("Ctrl+y");
  await app.shows(CURRENT, "兵七进一");

  await app.shows("h1.unsaved", "New game");
  await app.press("Ctrl+s");
  await setting.desk.answer("^Save the game", path);
  await app.shows("h1:not(.unsaved)", "lesson.pgn");
  const saved = readFileSync(path, "utf8").replace(/\s+/g, " ");
  assert.match(
    saved,
    /\[Red "pine"\].*马８进７ 2\. 马二进三 ?(!|\$1) {\[%cal Gi0h0\] a fast develop} \( ?2\. 兵七进一/,
  );
});

test("a shogi game asks about promotion, and keeps its file's line ends", async (t) => {
  const path = setting.write("edit/birds.kifu", KIF.replaceAll("\n", "\r\n"));
  const app = await setting.start(t, path);
  await app.shows("[part=move]", "３四歩");
  await app.press("End");
  await app.touch(square(88), square(22));
  await app.click("[data-command=promote]");
  await app.shows(CURRENT, "２二角成");
  await app.press("#");
  await app.click(".menu [role=option]", "Resignation");
  await app.shows("[part=status]", "Resignation");
  await app.press("Ctrl+s");
  await app.shows("h1:not(.unsaved)", "birds.kifu");
  assert.match(readFileSync(path, "utf8"), /3 ２二角成\(88\).*\r\n +4 投了/);
});

test("nothing closes unsaved work without asking, and the other games keep their bytes", async (t) => {
  const path = setting.write("edit/league.pgn", LEAGUE);
  const app = await setting.start(t, path);
  await app.click(".rows .first", "Alder", 2);
  await app.shows("[part=move]", "b9c7");
  await app.press("End");
  await app.touch(point("h0"), point("g2"));
  await app.shows("h1.unsaved", "");
  for (const key of ["PgDn", "Esc"]) {
    await app.press(key);
    await app.click("dialog button", "Cancel");
  }
  await setting.desk.keys("^• ", "alt+F4");
  await app.click("dialog button", "Cancel");

  // Another place opens in a tab of its own.
  await app.click(".sidebar button", "Samples");
  await app.click(".tab.unsaved [role=tab]");
  const theirs = LEAGUE.replace("銀杏", "Ginkgo");
  writeFileSync(path, theirs);
  await app.press("Ctrl+s");
  await app.shows("dialog", "changed");
  await app.click("dialog button", "Save this game");
  await app.shows("h1:not(.unsaved)", "league.pgn");
  const [before, , after] = theirs.split(/(?=\[Event)/);
  const saved = readFileSync(path, "utf8");
  assert.ok(
    saved.startsWith(before) && saved.endsWith(after) && /B9-C7\s+2\. H0-G2/.test(saved),
    saved,
  );
});

test("work is offered back after a kill, and is gone once it is given up", async (t) => {
  const path = setting.write("edit/killed.kifu", KIF);
  const killed = await setting.start(t, path);
  await killed.shows("[part=move]", "３四歩");
  await killed.press("End", "a");
  await killed.type("keep this");
  const kept = setting.recovery;
  await eventually(() => existsSync(kept) && setting.desk.run("grep", ["-rl", "keep this", kept]));
  const window = await eventually(() => setting.desk.windows("killed")[0]);
  process.kill(Number(setting.desk.run("xdotool", ["getwindowpid", window])), "SIGKILL");
  await killed.quit();

  const app = await setting.start(t);
  await app.shows(".recovery li", "killed.kifu");
  await app.click(".recovery .primary");
  await app.shows("h1.unsaved", "killed.kifu");
  await app.press("End");
  await app.hasComment("keep this");
  await app.press("Ctrl+w");
  await app.click("dialog button", "Don't save");
  await app.lists(".tab", []);
  assert.equal(statSync(path).size, Buffer.byteLength(KIF));
  assert.throws(() => setting.desk.run("grep", ["-rl", "keep this", kept]));
});
