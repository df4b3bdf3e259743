// The library, exporting, settings and help, in the real window.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { listGames } from "../support.js";
import { eventually } from "./app.js";
import { setUp } from "./setting.js";

const setting = setUp();
const REDS = ".rows .first";

test("a folder is added to the library, searched, walked as a tree, and removed", async (t) => {
  const app = await setting.start(t, setting.league);
  await app.press("Ctrl+f");
  await app.click(".notice button", "Add a folder");
  await setting.desk.answer("^Add a folder", join(setting.desk.home, "games"));
  await app.shows(".toast", "Indexed 4 games");
  await app.click("[name=find]");
  await app.type("yinxing");
  await app.lists(REDS, ["銀杏"]);
  await app.press("Ctrl+e");
  await app.click(".exporting .primary");
  await setting.desk.answer("^Export", join(setting.desk.home, "hits.pgn"));
  await app.shows(".toast", "Saved 1 game");
  await app.press("Enter");
  await app.shows("[part=moves]", "c3c4");

  await app.press("t");
  await app.lists(".branch b", ["炮二平五", "兵七进一"]);
  await app.click(".branch", "兵七进一");
  await app.shows("[part=move][aria-current]", "c3c4");
  await app.press("Home");
  await app.click(".branch", "炮二平五");
  await app.shows(".detour", "Back to the game");
  await app.shows("[part=move]", "炮二平五");
  await app.shows(".tree .count", "2 games");
  await app.press("o");
  await app.lists(REDS, ["Pine", "Alder"]);
  await app.press("Enter");
  await eventually(async () => (await app.board("ply")) === 1);
  await app.press("Esc", "Esc", "Esc");
  await app.shows("[part=moves]", "c3c4");

  await app.press("Ctrl+p");
  await app.type("alder");
  await app.shows(".player h1", "Alder");
  await app.click(".totals .score button", "All games");
  await app.shows(".chips", "Alder");
  await app.shows(".rows .opening", "Central Cannon");

  await app.press("Ctrl+l");
  await app.click(".tiles button", "Shogi");
  await app.click(".branch", "７六歩");
  await app.lists(".branch b", ["３四歩"]);
  await app.press("Ctrl+s");
  const walked = join(setting.desk.home, "walked.kifu");
  await setting.desk.answer("^Save the game", walked);
  await app.shows(".toast", "walked.kifu");
  assert.match(readFileSync(walked, "utf8"), /1 ７六歩/);
  await app.press("Esc");
  await app.click(".roots li > :last-child");
  await app.click("dialog button", "OK");
  await app.shows(".notice", "Nothing is in the library");
});

test("a game is exported as a record, pictures and a page, and copied", async (t) => {
  const { desk } = setting;
  const app = await setting.start(t, setting.league);
  await app.click(REDS, "Pine", 2);
  await app.click("[part=move]", "h2e2");
  for (const [title, name, start] of [
    ["PGN", "one.pgn", /Pine.*Centre/s],
    ["SVG", "one.svg", /^<svg/],
    ["PNG", "one.png", /^.PNG/],
    ["GIF", "one.gif", /^GIF89a/],
    ["HTML", "one.html", /<qifu-board/],
  ]) {
    await app.press("x");
    await app.click(".exporting [role=option]", title, 2);
    await desk.answer("^Export", join(desk.home, name));
    await app.shows(".toast", name);
    assert.match(readFileSync(join(desk.home, name), "utf8"), start);
  }
  await app.press("x");
  await app.shows(".exporting [aria-selected=true]", "");
  await app.press("Enter");
  await desk.answer("^Export", setting.league, "Return");
  await app.shows(".toast", "Choose another name");
  assert.equal(listGames(setting.league).length, 3);
  await app.press("c");
  await app.shows(".toast", "Copied");
  assert.equal(desk.clipboard(), await app.board("position"));
  await app.press("Ctrl+Shift+c");
  await app.shows(".toast", "Copied the tag");
  assert.match(desk.clipboard(), /^<qifu-board startAt="1" src=".*&quot;Pine&quot;/s);
});

test("the filtered table is exported, with what is lost or left out", async (t) => {
  const { desk } = setting;
  const app = await setting.start(t, setting.zip);
  await app.click("[data-command=OpenAll]");
  await app.shows(".page:not([hidden]) .count", "4 games");
  await app.press("Ctrl+e");
  await app.click(".exporting [role=option]", "XQF", 2);
  const folder = join(setting.write("each/.keep", ""), "..");
  await desk.answer("^Export", folder);
  await app.shows(".question li", "this is a shogi game");
  assert.equal(readdirSync(join(folder, "1990")).length, 3);
  await app.click("dialog button", "OK");
  await app.lists("dialog", []);

  await app.type("/birch");
  await app.lists(REDS, ["Pine", "銀杏"]);
  await app.click(".head .number");
  await app.lists(REDS, ["銀杏", "Pine"]);
  await app.click("[data-command=ExportTable]");
  await app.click(".exporting [role=option]", "PGN", 2);
  await desk.answer("^Export", join(desk.home, "birch"));
  await app.shows(".toast", "Saved 2 games");
  assert.deepEqual(
    listGames(join(desk.home, "birch.pgn")).map(({ first }) => first),
    ["銀杏", "Pine"],
  );
});

test("settings take effect at once and are saved for the terminal app; help follows them", async (t) => {
  const file = setting.write(".config/qifu/config.toml", "# Mine\ncolour = 1\nnotation = 'wxf'\n");
  const app = await setting.start(t, setting.league);
  await app.shows(".toast", "config.toml:2:");
  await app.click(REDS, "Pine", 2);
  await app.shows("[part=move]", "C2.5");
  await app.press("Ctrl+,");
  for (const value of ["light", "latin", "zh-Hans"]) {
    await app.click(`[data-value=${value}]`);
    await app.shows(`[data-value=${value}][aria-pressed=true]`, "");
  }
  await app.press("Esc");
  await app.shows(".count", "第 1 局，共 3 局");
  await app.shows("[part=status]", "轮到红方");
  assert.match(
    readFileSync(file, "utf8"),
    /^# Mine\n.*theme = "light"\npieces = "latin"\nlanguage = "zh-Hans"/s,
  );
  await app.press("F1");
  await app.shows(".help dl", "打开棋局");
  await app.shows(".help .questions", "怎样再找到一局棋");
});
