// What a reader of a commented game sees and hears.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support.js";
import { onlyInChromium, openSite, shogiSquare, tag } from "./harness.js";

const site = await openSite();
const { page, show, put } = site;

const kif = (head, ...moves) => `${head}\n手数----指手---------消費時間--\n${moves.join("\n")}\n`;
const RESIGNED = kif("先手：A", "1 ７六歩(77) ( 1:05/00:01:05)", "&急所", "2 ３四歩(33)", "3 投了");
const style = (part, name) =>
  part.evaluate((element, name) => getComputedStyle(element)[name], name);
const finalStatus = async (src, lang) =>
  (await show({ src, startAt: 999 }, { lang })).text("status");

test("a comment is shown once, upright and from its top, and keeps its own keys", async () => {
  const long = (word) => `${word} `.repeat(400);
  const board = await show({ src: `1. h2e2 {${long("one")}} h9g7 {${long("two")}} *`, startAt: 1 });
  const comment = board.part("comment");
  assert.ok(
    await comment.evaluate((box) => {
      box.scrollTop = 99;
      return box.scrollTop;
    }),
  );
  await board.call("next");
  assert.equal(await comment.evaluate((box) => box.scrollTop), 0);
  assert.doesNotMatch(await board.text("moves"), /two/);
  assert.equal(await style(comment, "fontStyle"), "normal");
  for (const name of ["comment", "notation"]) {
    await board.part(name).focus();
    await board.keys("ArrowLeft", "Home", "End", "f");
    assert.deepEqual(
      [await board.get("ply"), await board.get("flipped"), await board.get("notation")],
      [2, false, "chinese"],
    );
  }
  await board.part("notation").selectOption("wxf");
  await board.keys("ArrowLeft");
  assert.deepEqual([await board.get("ply"), await board.get("notation")], [1, "wxf"]);
});

test("after the end, the status gives the cause and the result in players' words", async () => {
  const board = await show({ src: RESIGNED, startAt: 2 }, { lang: "ja" });
  assert.equal(await board.text("status"), "2. △３四歩 · 投了 · 後手勝ち");
  await board.call("next");
  assert.equal(await board.text("status"), "投了 · 後手勝ち");
  assert.match(await board.text("heading"), /後手勝ち/);
  assert.match(
    await finalStatus(kif("手合割：角落ち", "1 ６二銀(71)", "2 投了"), "ja"),
    /上手勝ち$/,
  );
  const twoPawns = [
    "1 ７六歩(77)",
    "2 ３四歩(33)",
    "3 ２六歩(27)",
    "4 ３五歩(34)",
    "5 ３六歩(37)",
    "6 同　歩(35)",
    "7 １六歩(17)",
    "8 ５五歩打",
  ];
  assert.match(await finalStatus(kif("", ...twoPawns), "ja"), /二歩 · 先手勝ち$/);
  assert.match(await finalStatus(`[Result "1-0"]\n1. h2e2 h9g7`, "zh"), /红胜$/);
  assert.doesNotMatch(await finalStatus(kif("", "1 ７六歩(77)", "2 中断"), "en"), /to move/);
});

test("no result stands over a position that a bad move stopped", async () => {
  for (const src of [
    kif("", "1 ７六歩(77)", "2 ５五角(77)", "3 投了"),
    `[Result "1-0"]\n1. h2e2 a5a6 1-0`,
  ]) {
    const board = await show({ src });
    do assert.doesNotMatch(await board.text("status"), /wins/);
    while (await board.element.evaluate((element) => element.run("next")));
    assert.match(await board.text("status"), /could not be played/);
  }
});

test("a Chinese reader gets moves, squares and causes in their own script", async () => {
  const board = await show({ src: "1. 马二进三 马８进７ *", startAt: 1 }, { lang: "zh-TW" });
  assert.match(await board.text("moves"), /起始局面.*馬二進三/s);
  assert.match(await board.square(69).getAttribute("aria-label"), /^三路第3線, 紅方 馬/);
  const view = await board.get("view");
  view.games[0].problems = [
    { line: 1, severity: "error", cause: "bad", causes: { "zh-Hant": "壞", ja: "悪" } },
  ];
  await board.set({ src: null, view: JSON.stringify(view) });
  assert.equal(await board.get("error"), "第 1 行：壞");
  await board.set({ view: null, file: "残局.xqf" });
  assert.match(await board.get("error"), /残局\.xqf/);
  await board.set({ file: null, lang: "ja" });
  assert.match(await board.square(shogiSquare(77)).getAttribute("aria-label"), /^7七, 先手 歩/);
});

test("check is marked on the king, and shapes come from the record and from a script", async () => {
  const board = await show({
    src: `[FEN "4k4/9/9/9/9/9/9/9/R8/3K5 w"]\n1. a1e1 {[%cal Re1e8][%csl Gd9]} e9f9 *`,
  });
  const shapes = () =>
    board.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("[data-shape]")].map(({ dataset }) => dataset.shape).sort(),
    );
  assert.equal(await board.find("[data-mark=check]").count(), 0);
  await board.call("next");
  const [mark, king] = [
    await board.find("[data-mark=check]").boundingBox(),
    await board.square(4).boundingBox(),
  ];
  assert.ok(
    Math.hypot(
      mark.x + mark.width / 2 - king.x - king.width / 2,
      mark.y + mark.height / 2 - king.y - king.height / 2,
    ) < 3,
  );
  assert.deepEqual(await shapes(), ["green", "red"]);
  await board.element.evaluate((element) => {
    element.shapes = [{ from: 0, to: 8, color: "blue" }];
  });
  await board.call("next");
  assert.deepEqual(await shapes(), ["blue"]);
});

test("times, bookmarks and every header can be seen", async () => {
  const board = await show({ src: `戦型：矢倉\n${RESIGNED}` });
  assert.match(await board.text("moves"), /７六歩 ⚑\s+1:05/);
  assert.ok(!site.fetched().join().includes("dialogs"));
  await board.part("details").click();
  assert.match(await board.text("dialog"), /矢倉/);
  await board.part("dialog").locator("button").filter({ hasText: "急所" }).click();
  assert.match(await board.text("status"), /^1\. .*急所/);
});

test("the list of games is searched, reaches any of them, and keeps the flip", async () => {
  const games = Array.from(
    { length: 1200 },
    (_, n) => `[Title "Study ${n + 1}x"]\n\n1. h2e2 *\n\n`,
  );
  const board = await show({ url: put("/book.pgn", games.join("")) });
  await board.click("flip");
  await board.part("games").click();
  await board.part("dialog").waitFor();
  await board.keys(..."1199x", "Enter");
  assert.match(await board.text("games"), /1199 \/ 1200\s+Study 1199x/);
  assert.ok(await board.isFlipped());
  await board.keys("ArrowRight");
  assert.equal(await board.get("ply"), 1);
});

test("of a very long game, only the moves near the reader are listed", async () => {
  const board = await show({
    url: put("/long.usi", `position startpos moves ${"5i5h 5a5b 5h5i 5b5a ".repeat(600)}`),
  });
  await board.call("toEnd");
  assert.match(await board.find("[aria-current]").innerText(), /^2400/);
  assert.ok((await board.part("move").count()) <= 800);
});

test("a board says that it is loading", async () => {
  let answer;
  const url = put(
    "/slow.kif",
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  const board = await show();
  await board.element.evaluate((element, url) => element.setAttribute("url", url), url);
  assert.equal(await board.text("loading"), "Loading…");
  answer(RESIGNED);
  await board.set({});
  assert.ok(await board.part("loading").isHidden());
});

test("autofocus gives the board the keys, and history keeps its place in the address", async () => {
  const src = `[Title "A"]\n1. h2e2 *\n\n[Title "B"]\n1. c3c4 g6g5 (1... b7c7) *`;
  const board = await show({ src, autofocus: "", history: "" });
  const hash = () => page.evaluate(() => location.hash);
  await board.keys("PageDown", "End");
  assert.equal(await hash(), "#game=2&move=2");
  await board.keys("ArrowDown");
  const [kept, position] = [await hash(), await board.position()];
  await page.goto("about:blank");
  await site.visit(`/page.html${kept}`);
  assert.equal(await board.position(), position);
});

test("each piece set draws Red's pieces differently", async () => {
  const board = await show({ variant: "xiangqi" });
  const drawings = new Set();
  for (const pieces of ["characters", "traditional", "simplified", "latin"]) {
    await board.set({ pieces });
    drawings.add(await board.part("board").evaluate(({ innerHTML }) => innerHTML));
  }
  assert.equal(drawings.size, 4);
});

test("▲ stays dark on light in the dark theme", async () => {
  const mark = (await show({ theme: "dark" })).part("player", "first").locator(".mark");
  assert.deepEqual(
    [await style(mark, "color"), await style(mark, "backgroundColor")],
    ["rgb(17, 17, 17)", "rgb(230, 213, 174)"],
  );
});

test("a browser without light-dark() draws the same boards", async () => {
  const source = readFileSync(join(root, "dist/web/qifu.js"), "utf8");
  const older = put("/dist/web/older.js", source.replaceAll("light-dark(", "unknown-function("));
  const body = `${tag()}${tag({ theme: "dark" })}<div style="color-scheme:dark">${tag()}</div>`;
  const colours = async (script) => {
    await show(body, { script });
    return page.$$eval("qifu-board", (boards) =>
      boards.map(
        ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector(".fill-board")).fill,
      ),
    );
  };
  const [wood, dark] = ["rgb(233, 194, 127)", "rgb(45, 51, 59)"];
  assert.deepEqual(await colours(), [wood, dark, dark]);
  assert.deepEqual(await colours(older), [wood, dark, dark]);
});

test(
  "on paper there are no buttons, and the whole score has its comments",
  onlyInChromium,
  async () => {
    const board = await show({ url: "/samples/shogi/lesson.kifu" }, { dark: true });
    await page.emulateMedia({ media: "print" });
    assert.ok(await board.part("controls").isHidden());
    assert.match(await board.text("moves"), /Gote threatens/);
    assert.ok(
      await board.part("moves").evaluate((list) => list.scrollHeight <= list.clientHeight + 1),
    );
    assert.equal(await style(board.part("moves"), "color"), "rgb(43, 34, 25)");
  },
);

test("a mark that an editor has kept in a comment is shown on its move", async () => {
  const board = await site.show({
    src: "手合割：平手\n1 ７六歩(77)\n*[%nag !] 急所\n",
    startAt: 1,
  });
  assert.equal(await board.text("comment"), "急所");
  assert.match(await board.text("status"), /７六歩!/);
});
