// Opening, browsing, the table and the board, in the real window.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "./app.js";
import { KIF, LEAGUE, setUp } from "./setting.js";

const setting = setUp();
const REDS = ".rows .first";

test("a first start shows the samples and a hint, and a later one the last folder", async (t) => {
  let app = await setting.start(t);
  await app.shows(".toast", "Alt+K");
  await app.lists(".entry bdi", ["shogi", "xiangqi"]);
  await app.click(".sidebar button", "Home folder");
  await app.shows(".entry", "games.zip");
  setting.desk.run("xdotool", [
    "windowsize",
    "--sync",
    setting.desk.windows("Qifu$")[0],
    "900",
    "640",
  ]);
  await setting.desk.keys("Qifu$", "alt+F4");
  await eventually(() => !setting.desk.windows("Qifu$").length);
  await app.quit();
  app = await setting.start(t);
  await app.shows(".entry", "games.zip");
  assert.deepEqual(await app.evaluate(() => [innerWidth, innerHeight]), [900, 640]);
  setting.write(".config/qifu/desktop.json", "{}");
});

test("a zip is browsed as a folder, with a preview", async (t) => {
  const app = await setting.start(t, setting.zip);
  await app.lists(".entry bdi", ["1990", "birds.kifu"]);
  await app.lists(`.preview ${REDS}`, ["Pine", "Alder", "銀杏"]);
  await app.press("Down");
  await app.shows("[part~=player]", "Heron");
  await app.press("Space");
  await app.lists(".preview", []);
  await app.press("Up", "Enter");
  await app.lists(".entry bdi", ["league.pgn"]);
  await app.press("Backspace");
  await app.shows(".entry[aria-selected=true]", "1990");
  await app.type("/BIR");
  await app.lists(".entry bdi", ["birds.kifu"]);
  await app.click("[data-command=OpenAll]");
  await app.lists(REDS, ["Pine", "Alder", "銀杏", "Heron"]);
});

test("Alt+K and both menus open a window of its own, whose table has the keys", async (t) => {
  const { desk } = setting;
  const app = await setting.start(t, setting.zip);
  await app.shows(".preview", "3 games");
  for (const way of [["Alt+k"], ["F9", ..."open g", "Enter"], ["Shift+F10"]]) {
    await desk.keys("^games.zip", "shift");
    await app.press(...way);
    if (way[0] === "Shift+F10") await app.click(".menu [role=option]", "Open games");
    await eventually(async () => {
      await desk.keys("^1990", "Escape");
      return eventually(() => !desk.windows("^1990").length, 2);
    });
  }
  await app.press("F3");
  await eventually(async () => {
    await desk.keys("^(1990|league.pgn)", "End", "Return", "sleep", "0.5", "key", "C");
    return desk.clipboard().includes("銀杏");
  });
});

test("keys typed ahead reach what they were meant for, and a window takes the preview's game", async (t) => {
  const { desk } = setting;
  const app = await setting.start(t, setting.zip);
  await app.shows(".preview", "3 games");
  await desk.keys("^games.zip", "--delay", "1", "Return", "Return", "Down", "Return", "End");
  await app.shows(".count", "Game 2 of 3");
  await app.shows("[aria-current][part=move]", "b9c7");
  await app.press("Esc", "Esc");
  await app.click(`.preview ${REDS}`, "Alder", 2);
  await app.click("[part=move]", "h2e2");
  await app.click("[data-command=OpenGames]");
  const position = await app.board("position");
  await eventually(async () => {
    await desk.keys("^league.pgn", "c");
    return desk.clipboard() === position;
  });
});

test("F5 copies out of an archive, and asks before replacing", async (t) => {
  const kept = setting.write("out/birds.kifu", "mine");
  const app = await setting.start(t, setting.zip);
  await app.click(".entry", "birds");
  for (const [answer, text] of [
    ["Keep", "mine"],
    ["Replace", KIF],
  ]) {
    await app.press("F5");
    await setting.desk.answer("^Copy birds", join(setting.desk.home, "out"));
    await app.click("dialog button", answer);
    await eventually(() => readFileSync(kept, "utf8") === text);
    await app.lists("dialog", []);
  }
});

test("the table is filtered and sorted", async (t) => {
  const app = await setting.start(t, setting.league);
  await app.click(".head .first");
  await app.lists(REDS, ["Alder", "Pine", "銀杏"]);
  await app.click(".head .first");
  await app.lists(REDS, ["銀杏", "Pine", "Alder"]);
  for (const [name, text, reds] of [
    ["player", "pine", ["Pine", "Alder"]],
    ["from", "2000", ["銀杏", "Alder"]],
    ["to", "1999", ["Pine"]],
    ["rating", "2100", ["銀杏", "Pine"]],
  ]) {
    await app.click(`[name=${name}]`);
    await app.type(text);
    await app.lists(REDS, reds);
    await app.press("Esc", "c");
    await app.shows(".count", "3 games");
  }
  await app.press("r", "r");
  await app.lists(REDS, ["Alder"]);
  await app.shows(".count", "1 of 3 games");
});

test("a long table draws only the rows in sight", async (t) => {
  const app = await setting.start(t, setting.write("long.pgn", LEAGUE.repeat(2000)));
  await app.lists(".page:not([hidden]) .count", ["6,000 games"]);
  await app.press("End");
  await app.shows("[aria-selected=true] .number", "6000");
  assert.ok((await app.texts(REDS)).length < 100);
});

test("a game is stepped through, into a variation, flipped, and left for the next", async (t) => {
  const app = await setting.start(t, setting.league);
  await app.click(REDS, "Pine", 2);
  await app.shows(".count", "Game 1 of 3");
  await app.press("Right");
  await app.hasComment("Centre.");
  await app.press("Right", "Down");
  await app.shows("[part=move][aria-current]", "h7e7");
  await app.press("End");
  assert.equal(await app.board("ply"), 3);
  await app.click("[part=move]", "h2e2");
  await app.shows("[part=status]", "Black to move");
  for (const [flip, far] of [
    [() => app.press("f"), "Pine"],
    [() => app.click("[part~=flip]"), "Birch"],
  ]) {
    await flip();
    await app.shows(".far", far);
  }
  await app.press("g", "2", "Enter");
  await eventually(async () => (await app.board("ply")) === 3);
  await app.press("PgDn", "PgDn");
  await app.shows(".count", "Game 3 of 3");
  await app.click(".bar button", "Games");
  await app.shows("[aria-selected=true] .first", "銀杏");
});

test("the Open dialog, pasting and the recent list open records", async (t) => {
  const app = await setting.start(t);
  await app.press("Ctrl+o");
  await setting.desk.answer("^Open a file", setting.league);
  await app.lists(REDS, ["Pine", "Alder", "銀杏"]);
  const fen = "4k4/9/9/9/9/9/9/9/4R4/3K5 b - - 0 1";
  setting.desk.setClipboard(fen);
  await app.press("Ctrl+v");
  await eventually(async () => (await app.board("position")) === fen);
  setting.desk.setClipboard(`#KIF version=2.0 encoding=Shift_JIS\n${KIF}`);
  await app.click(".sidebar button", "Paste");
  await app.shows("[part=move]", "７六歩");
  setting.desk.setClipboard("milk, eggs");
  await app.press("Ctrl+v");
  await app.shows(".toast", "Pasted: this is not a");
  await app.click(".recent button", "league.pgn");
  await app.shows(".count", "3 games");
});

test("bad files are messages, and a record's text stays text", async (t) => {
  let app = await setting.start(t, setting.write("bad.xqf", "XQ"));
  await app.shows("[role=alert]", "bad.xqf");
  await app.quit();
  const markup = "<img src=x onerror=alert(1)>";
  const text = `[Red "${markup}"]\n1. h2e2 {${markup}} a5a6 *\n\n${LEAGUE}`;
  app = await setting.start(t, setting.write("<b>.pgn", text));
  await app.shows(REDS, markup);
  await app.press("Enter");
  await app.shows("[part=message]", "could not be played");
  await app.press("Right");
  await app.hasComment(markup);
  assert.deepEqual(await app.texts("main img, main b, .card img"), []);
});

test("the page may run no inline script and use none of Tauri's own commands", async (t) => {
  const app = await setting.start(t);
  const ranScript = await app.evaluate(() => {
    document.body.appendChild(document.createElement("script")).text = "window.ran = true";
    return !!window.ran;
  });
  assert.equal(ranScript, false);
  assert.match(
    await app.evaluate(() => window.__TAURI__.app.getVersion().catch(String)),
    /not allowed/,
  );
});

test("the package has a menu entry, an icon and file types", () => {
  const read = (path) => readFileSync(join(setting.installed, "usr/share", path), "utf8");
  const entry = read("applications/qifu-desktop.desktop");
  assert.match(entry, /^Exec=qifu-desktop %F$/m);
  assert.match(read(`icons/hicolor/scalable/apps/${/^Icon=(.*)/m.exec(entry)[1]}.svg`), /<svg/);
  const types = read("mime/packages/qifu-desktop.xml").match(/application\/x-[a-z-]+/g);
  assert.deepEqual(
    types.map((type) => entry.includes(`${type};`)),
    [true, true],
  );
});
