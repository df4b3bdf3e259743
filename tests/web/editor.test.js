// Edit mode with an `editor`: the page keeps the record, as the desktop app does.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { qifu, scratchFolder } from "../support.js";
import { openSite, point, shogiSquare, tag, XIANGQI_START } from "./harness.js";

const site = await openSite();
const { page } = site;
const folder = scratchFolder();
const EMPTY = `[FEN "${XIANGQI_START}"]\n*`;
const SLOTS =
  '<div slot="tools"><button data-command="end">!</button></div><textarea slot="comment"></textarea>';

function viewOf(text, opensAt = 0) {
  const [record, json] = ["record.pgn", "view.json"].map((name) => join(folder, name));
  writeFileSync(record, text);
  qifu("render", record, "-o", json, "--force");
  const view = JSON.parse(readFileSync(json, "utf8"));
  view.games[0].opensAt = opensAt;
  return view;
}

const move = (from, to, piece, promotes = false) => ({ from, to, piece, promotes });
const CANNON = ["e2", "h4", "h9"].map((to) => move(point("h2"), point(to), "C"));

/** A board whose editor offers the same moves everywhere, a moment after it is asked. */
async function edit(view, moves, { content = "", attributes, ...options } = {}) {
  const board = await site.show("", options).then(() => site.board());
  await page.evaluate(
    ([html, view, moves]) => {
      const board = Object.assign(document.createElement("div"), { innerHTML: html }).firstChild;
      board.editor = { free: false, moves: async () => moves };
      board.view = view;
      document.querySelector("main").append(board);
      return board.ready;
    },
    [tag({ mode: "edit", smooth: "", ...attributes }, content), view, moves],
  );
  return board;
}

const answer = (board, view) =>
  board.element.evaluate((board, view) => {
    board.view = view;
    return board.ready;
  }, view);

async function pick(board, ...squares) {
  for (const square of squares) await board.square(square).click();
}

const played = () => site.heard("qifu-play");

test("a picked piece shows its squares, and its move is reported but not played", async () => {
  const board = await edit(viewOf("1. h2e2 (1. h2h4) h9g7 *"), CANNON);
  await pick(board, point("a5"), point("h2"));
  assert.deepEqual(await board.marked("target"), [point("h4"), point("e2")]);
  assert.deepEqual(await board.marked("capture"), [point("h9")]);
  await pick(board, point("e2"));
  assert.deepEqual(await played(), [{ node: 0, ...CANNON[0] }]);
  assert.equal(await board.get("ply"), 0);
  assert.deepEqual(await board.marked("target"), []);
  assert.deepEqual(
    site.fetched().filter((path) => /wasm|solve/.test(path)),
    [],
  );
});

test("an illegal move and a drag of the other side's piece are reported too", async () => {
  const board = await edit(viewOf(EMPTY), CANNON);
  await pick(board, point("h7"), point("e7"), point("b2"), point("h2"), point("g5"));
  await board.drag(board.square(point("h7")), board.square(point("e7")));
  assert.deepEqual(await played(), [
    { node: 0, ...move(point("h2"), point("g5"), "C") },
    { node: 0, ...move(point("h7"), point("e7"), "c") },
  ]);
});

test("promotion is asked only where it is a choice, or in free mode", async () => {
  const [s24, s23, s12, s11, s55] = [24, 23, 12, 11, 55].map(shogiSquare);
  const moves = [move(s24, s23, "S"), move(s24, s23, "S", true), move(s12, s11, "P", true)];
  const board = await edit(viewOf("sfen 4k4/8P/9/7S1/9/9/9/9/4K4 b Gp 1"), moves);
  await pick(board, s12, s11, s24, s23);
  await board.click("no-promote");
  await board.drag(board.held("G"), board.square(s55));
  await board.element.evaluate((board) => Object.assign(board.editor, { free: true }));
  await pick(board, s24, s11);
  await board.click("promote");
  await board.held("p").click();
  await pick(board, s55);
  assert.deepEqual(
    await played(),
    [
      moves[2],
      moves[0],
      { to: s55, piece: "G", promotes: false },
      move(s24, s11, "S", true),
      { to: s55, piece: "p", promotes: false },
    ].map((move) => ({ node: 0, ...move })),
  );
});

test("the keys pick, cancel and move on the squares", async () => {
  const board = await edit(viewOf("sfen k8/9/9/9/9/9/9/9/8K w - 1"), [move(0, 1, "k")]);
  await board.square(0).focus();
  await board.keys("Enter");
  assert.deepEqual(await board.marked("target"), [1]);
  await board.keys("Escape");
  assert.deepEqual(await board.marked("target"), []);
  await board.keys("Enter", "ArrowRight", "Enter");
  assert.deepEqual(await played(), [{ node: 0, ...move(0, 1, "k") }]);
});

test("the right button draws, and opens a menu only on a move of the list", async () => {
  const board = await edit(viewOf("1. h2e2 h9g7 2. h0g2 *", 1), CANNON);
  await page.evaluate(() => {
    window.menus = 0;
    addEventListener("contextmenu", (event) => {
      window.menus++;
      event.preventDefault();
    });
  });
  const [from, to] = [point("b2"), point("b6")];
  const during = async () => assert.equal(await board.find(".preview path").count(), 1);
  await board.drag(board.square(from), board.square(to), { button: "right", during });
  await page.keyboard.down("Control");
  await board.square(to).click({ button: "right" });
  await page.keyboard.up("Control");
  assert.deepEqual(await site.heard("qifu-draw"), [
    { node: 1, from, to, color: "green" },
    { node: 1, to, color: "red" },
  ]);
  assert.equal(await board.find(".preview").count(), 0);
  assert.deepEqual([await board.get("ply"), await page.evaluate(() => menus)], [1, 0]);
  await board.find('[data-node="3"]').click({ button: "right" });
  assert.deepEqual([await board.get("ply"), await page.evaluate(() => menus)], [3, 1]);
});

test("a new view keeps the folds, the scroll position and a picked piece", async () => {
  const shuffle = "h0g2 h9g7 g2h0 g7h9 ".repeat(12);
  const rest = `a6a5 i3i4 (c3c4) i6i5 ${shuffle} *`;
  const board = await edit(viewOf(`1. a3a4 ${rest}`), CANNON);
  await board.part("fold").click();
  await pick(board, point("h2"));
  await board.part("moves").evaluate((list) => list.scrollTo(0, 60));
  await answer(board, viewOf(`{A note} 1. a3a4 (1. g3g4 g6g5) ${rest}`));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.match(await board.find(".variation").innerText(), /兵七进一/);
  assert.equal(await board.part("moves").evaluate((list) => list.scrollTop), 60);
  assert.equal((await board.marked("target")).length, 2);
  assert.equal(await board.text("comment"), "A note");
  assert.equal(await board.part("choice").count(), 2);
});

test("a clicked move slides, and a dragged one does not", async () => {
  const sliding = (board, view) =>
    board.element.evaluate((board, view) => {
      board.view = view;
      return board.shadowRoot.getAnimations().length;
    }, view);
  const after = viewOf("1. h2e2 *", 1);
  let board = await edit(viewOf(EMPTY), CANNON);
  await pick(board, point("h2"), point("e2"));
  assert.equal(await sliding(board, after), 1);
  board = await edit(viewOf(EMPTY), CANNON);
  await board.drag(board.square(point("h2")), board.square(point("e2")));
  assert.equal(await sliding(board, after), 0);
  assert.equal(await board.get("ply"), 1);
});

test("nothing moves as an empty game gets moves, comments and variations", async () => {
  const views = [
    viewOf(EMPTY),
    viewOf(
      `[FEN "${XIANGQI_START}"]\n{${"Long. ".repeat(99)}} 1. h2e2 (1. c3c4) ${"h9g7 h0g2 g7h9 g2h0 ".repeat(3)} *`,
    ),
  ];
  const head = "<style>body{margin:0}h1{display:none}main{height:100vh}</style>";
  const sizes = [
    [1100, 700],
    [390, 760],
    [760, 380],
    [560, 560],
  ];
  for (const [width, height] of sizes) {
    const options = { content: SLOTS, attributes: { fit: "" }, head, width, height };
    const board = await edit(views[0], [], options);
    const [tools, text] = ["tools", "comment"].map((name) => page.locator(`[slot=${name}]`));
    const parts = [board.part("board"), board.part("controls"), board.part("moves"), tools];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    await answer(board, views[1]);
    assert.deepEqual(await boxes(), before);
    const [above, below] = [await tools.boundingBox(), await text.boundingBox()];
    assert.ok(above.y + above.height <= below.y && below.height >= 39, `${width}: ${below.height}`);
    for (const box of [...before, below]) assert.ok(box.y + box.height <= height, `${width}`);
  }
});

test("what is in a slot keeps its keys, its clicks and the focus", async () => {
  const board = await edit(viewOf("1. h2e2 *"), [], { content: SLOTS });
  await page.locator("[slot=tools] button").click();
  await page.locator("textarea").click();
  await board.keys("f", "End");
  await answer(board, viewOf("{f} 1. h2e2 *"));
  await board.keys("n");
  await answer(board, viewOf('[Red "Hu"]\n{fn} 1. h2e2 *'));
  await board.keys("j");
  assert.equal(await page.locator("textarea").evaluate((text) => text.value), "fnj");
  assert.deepEqual([await board.get("ply"), await board.get("flipped")], [0, false]);
  assert.match(await board.text("player", "first"), /Hu/);
});

test("a damaged view gets its message in this mode too", async () => {
  const view = viewOf("1. h2e2 *");
  const board = await edit(view, []);
  view.games[0].opensAt = 9;
  await answer(board, view);
  assert.match(await board.get("error"), /damaged/);
});
