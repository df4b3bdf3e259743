// Edit mode on a site: a reader tries moves of their own.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { link } from "../../web/src/graft.js";
import { qifu, scratchFolder } from "../support.js";
import { openSite, point, shogiSquare, tag, XIANGQI_START } from "./harness.js";

const site = await openSite();
const { page } = site;
const folder = scratchFolder();
const GAME = '[Red "Hu"][Result "1-0"]\n1. 炮二平五! {The centre.} 马８进７ (1... 炮８平５) 1-0';

const edit = (attributes, options) => site.show({ ...attributes, mode: "edit" }, options);

function viewOf(path) {
  qifu("render", path, "-o", join(folder, "view.json"), "--force");
  return readFileSync(join(folder, "view.json"), "utf8");
}

/** Picks a piece, and waits until the rules have come and it is in hand. */
async function pick(board, place) {
  await place.click();
  await board.find(".picked").waitFor();
}

/** Plays moves such as `h2e2` or `7776`. */
async function play(board, ...moves) {
  const square = (name) => board.square(/^\d/.test(name) ? shogiSquare(name) : point(name));
  for (const move of moves) {
    await pick(board, square(move.slice(0, 2)));
    await square(move.slice(2)).click();
  }
}

const texts = (locator) =>
  locator.allInnerTexts().then((all) => all.map((text) => text.replace(/\s+/g, " ").trim()));

async function copied(board) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { text });
  });
  await board.click("copy");
  await board.find("[part=status].right").waitFor();
  return page.evaluate(() => text);
}

test("a recorded move is followed, and another is the reader's own variation", async () => {
  const board = await edit({ src: GAME });
  await pick(board, board.square(point("h0")));
  assert.deepEqual(await board.marked("target"), [point("g2"), point("i2")]);
  await board.keys("Escape");
  await play(board, "h2e2");
  assert.deepEqual([await board.get("node"), await board.part("own").count()], [1, 0]);
  await play(board, "b9c7", "h0g2");
  assert.deepEqual(await texts(board.part("own")), ["马２进３", "2. 马二进三"]);
  assert.deepEqual(await texts(board.find(".tried")), ["1… 马２进３", "2. 马二进三"]);
  assert.match(await board.text("status"), /^Your move.*马二进三 · Black to move/s);
  assert.deepEqual((await site.heard("qifu-play"))[1], {
    ...{ node: 1, from: point("b9"), to: point("c7"), piece: "n", promotes: false },
    ...{ move: "b9c7", text: "马２进３" },
  });
  assert.equal((await site.heard("qifu-move")).length, 3);
  await board.keys("ArrowUp");
  assert.match(await board.text("status"), /炮８平５/);
  await board.keys("ArrowDown", "End");
  await board.set({ notation: "wxf" });
  assert.match(await board.text("status"), /H2\+3/);
});

test("an illegal move is refused with its reason, in the reader's language", async () => {
  let board = await edit({ fen: "4k4/9/9/9/9/9/4P4/9/4K4 b Pp 1" }, { lang: "ja" });
  await pick(board, board.held("P"));
  await board.square(shogiSquare(55)).click();
  assert.equal(await board.text("status"), "二歩です");
  await board.drag(board.held("p"), board.square(shogiSquare(44)));
  assert.equal(await board.text("status"), "先手の番");
  assert.deepEqual([await board.get("ply"), await site.heard("qifu-play")], [0, []]);

  board = await edit({ variant: "xiangqi" }, { lang: "zh-TW" });
  await play(board, "h0f1");
  assert.match(await board.text("status"), /^[馬傌][^a-z]+$/);
});

test("a ready-made view, with promotion, a drop and a mate", async () => {
  const record = join(folder, "position.sfen");
  writeFileSync(record, "sfen 4k4/9/9/4P4/9/9/9/9/4K4 b 2G 1");
  const board = await edit({ view: site.put("/view.json", viewOf(record)) });
  await play(board, "5453");
  await board.click("promote");
  await play(board, "5141");
  await board.drag(board.held("G"), board.square(shogiSquare(42)));
  assert.match(await board.text("status"), /Checkmate · Sente wins/);
  const moves = (await site.heard("qifu-play")).map(({ move }) => move);
  assert.deepEqual(moves, ["5d5c+", "5a4a", "G*4b"]);
  assert.ok(!site.fetched().some((path) => /reader/.test(path)));
});

test("a move may stand in for an ending, a move that failed, or a side's second", async () => {
  let board = await edit({ src: "手合割：平手\n1 ７六歩(77)\n2 投了" });
  await board.click("end");
  await play(board, "3334");
  assert.equal(await board.get("ply"), 2);
  await board.click("back");
  assert.equal(await board.part("choice").count(), 2);
  assert.match(await copied(board), /2 投了.*変化：2手.*３四歩\(33\)/s);

  board = await edit({ src: "1. h2e2 i5i4 2. h0g2 *" });
  await board.click("end");
  await play(board, "h9g7");
  assert.equal(await board.get("ply"), 2);

  board = await edit({ moves: "s-7677,s-7576", startAt: 1 });
  await play(board, "2726");
  assert.match(await board.position(), /2P4P1\/PP1PPPP1P/);
});

test("the record's result stays with its own last move", async () => {
  const board = await edit({ src: GAME, startAt: 2 });
  await play(board, "h0g2");
  assert.match(await board.text("status"), /Black to move/);
  await board.click("back");
  assert.match(await board.text("status"), /Red wins/);
});

test("moves and arrows are taken back one by one, or cleared", async () => {
  const board = await edit({ src: GAME, startAt: 1 });
  const arrows = board.find("[data-shape]");
  const draw = () => board.drag(board.square(0), board.square(2), { button: "right" });
  assert.ok(await board.part("take-back").isHidden());
  await play(board, "b9c7", "h0g2");
  for (const count of [1, 0]) {
    await draw();
    assert.equal(await arrows.count(), count);
  }
  await board.click("take-back");
  assert.equal(await arrows.count(), 1);
  await board.click("take-back", "take-back");
  assert.deepEqual([await board.get("ply"), await board.part("own").count()], [2, 1]);
  await board.click("clear");
  assert.deepEqual([await board.get("node"), await board.part("choice").count()], [1, 2]);
  await board.keys("ArrowRight");
  assert.equal(await board.get("node"), 2);
});

test("the copy has the record, its notes and the reader's moves", async () => {
  const board = await edit({ src: GAME });
  await play(board, "c3c4");
  await board.square(point("e4")).click({ button: "right" });
  writeFileSync(join(folder, "copy.pgn"), await copied(board));
  const [{ nodes, players, result }] = JSON.parse(viewOf(join(folder, "copy.pgn"))).games;
  assert.deepEqual([players[0], result], ["Hu", "1-0"]);
  assert.deepEqual(
    nodes
      .slice(1)
      .map(({ text, annotation, comment, shapes }) => [text[0], annotation, comment, shapes]),
    [
      ["炮二平五", "!", "The centre.", undefined],
      ["兵七进一", undefined, undefined, [{ to: point("e4"), color: "green" }]],
      ["马８进７", undefined, undefined, undefined],
      ["炮８平５", undefined, undefined, undefined],
    ],
  );
});

test("the mode loads its code only when it is set, and leaves the record as it was", async () => {
  const board = await site.show({ src: GAME });
  assert.ok(!site.fetched().some((path) => /edit|rules/.test(path)));
  await board.set({ mode: "edit" });
  await play(board, "c3c4");
  await board.set({ mode: null });
  assert.deepEqual([await board.get("node"), await board.part("choice").count()], [0, 0]);
  await board.square(0).click();
  assert.equal(await board.get("ply"), 1);
});

test("a slot's text is no part of the record", async () => {
  const board = await site.show(
    tag({ mode: "edit", fen: XIANGQI_START }, '<p slot="comment">Try!</p>'),
  );
  await play(board, "h2e2");
  await page.locator("[slot]").evaluate((slot) => slot.append(" Good."));
  assert.deepEqual([await board.get("error"), await board.get("ply")], [null, 1]);
});

test("without its rules the board says so, and still shows the game", async () => {
  site.put("/lacking/qifu-rules.js", "throw new Error('missing')");
  for (const name of ["qifu.js", "qifu-edit.js"]) {
    site.put(`/lacking/${name}`, readFileSync(new URL(`../../dist/web/${name}`, import.meta.url)));
  }
  const view = site.put("/view.json", viewOf("samples/xiangqi/classic.pgn"));
  const board = await edit({ view }, { script: "/lacking/qifu.js" });
  await play(board, "a3a4");
  await board.find("[part=status].wrong").waitFor();
  assert.match(await board.text("status"), /Could not download qifu-rules.wasm/);
  await board.click("next");
  assert.equal(await board.get("ply"), 1);
});

test("on a phone the board stays put, and all is accessible", async () => {
  for (const file of ["xiangqi/lesson.ubb", "shogi/lesson.kifu"]) {
    const board = await edit({ url: `/samples/${file}` }, { width: 360, height: 740 });
    const parts = [board.part("board"), board.part("trial"), board.part("moves")];
    const sizes = () =>
      Promise.all(parts.map((part) => part.evaluate((it) => [it.offsetTop, it.offsetHeight])));
    const before = await sizes();
    await play(board, ...(file.startsWith("shogi") ? ["1716", "1314"] : ["a3a4", "a6a5"]));
    assert.deepEqual(await sizes(), before);
    assert.equal(await site.overflow(), 0);
    assert.deepEqual(await site.violations(), []);
  }
});

test("the links that a tried move needs are those that a view has", () => {
  const links = ["end", "nextBranch", "previousBranch", "nextVariation", "previousVariation"];
  writeFileSync(
    join(folder, "nested.pgn"),
    "1. h2e2 (1. c3c4 g6g5 (1... h9g7 2. h0g2) 2. b0c2) (1. g3g4 c6c5) h9g7 *",
  );
  for (const record of [
    join(folder, "nested.pgn"),
    "samples/shogi/lesson.kifu",
    "samples/xiangqi/lesson.ubb",
  ]) {
    const [{ nodes }] = JSON.parse(viewOf(record)).games;
    const bare = nodes.map(({ next, choices }) => ({ next, choices }));
    link(bare);
    const linksOf = (all) => all.map((node) => links.map((name) => node[name]));
    assert.deepEqual(linksOf(bare), linksOf(nodes));
  }
});
