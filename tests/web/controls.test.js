import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, SHOGI_START, shogiSquare, tag } from "./harness.js";

const site = await openSite();
const { page, show } = site;

const LINE = `"*Welcome","s-7677","g-3433","s+2288*Check the corner","g-0031","sd45b","x"`;
const TREE = `"s-7677=1:P-76","g-3433J2:Open","s-2627J3:Static","g-8483=4:P-84","x",
  "C:3","s-6667=3:Close","x","C:2","g-8483=2:Rook pawn","s-6879=3:Yagura","x"`;
const TSUME = "/samples/shogi/tsume.kifu";

const options = (board, name) => board.part(name).locator("option").allInnerTexts();
const lastMove = async () => (await site.heard("qifu-move")).at(-1).text;

/** Does each action in turn, and checks the ply that it leads to. */
async function walk(board, act, steps) {
  for (const [action, ply] of steps) {
    await act.call(board, action);
    assert.equal(await board.get("ply"), ply, `after ${action}`);
  }
}

async function play(board, ...squares) {
  for (const square of squares) await board.square(shogiSquare(square)).click();
}

test("a line has four buttons, and those that cannot act are disabled", async () => {
  const board = await show({ moves: LINE });
  assert.ok(await board.part("next-branch").isHidden());
  assert.ok(await board.part("previous-branch").isHidden());
  assert.ok(await board.part("back").isDisabled());
  await walk(board, board.click, [
    ["next", 1],
    ["next", 2],
    ["back", 1],
    ["end", 5],
  ]);
  assert.ok(await board.part("next").isDisabled());
  await board.click("start");
  assert.equal(await board.position(), SHOGI_START);
});

test("the branch buttons stop where there is a choice", async () => {
  const board = await show({ moves: TREE });
  await walk(board, board.click, [
    ["next-branch", 1],
    ["next-branch", 2],
    ["next-branch", 4],
  ]);
  await walk(board, board.click, [
    ["previous-branch", 2],
    ["previous-branch", 1],
    ["previous-branch", 0],
  ]);
});

test("a left click on the board steps on, and a right click back", async () => {
  const board = await show({ moves: LINE });
  await walk(board, (button) => board.part("board").click({ button }), [
    ["left", 1],
    ["left", 2],
    ["right", 1],
  ]);
});

test("the alternatives are an open list and numbered arrows, and a click on either plays one", async () => {
  const board = await show({ moves: TREE });
  assert.ok(await board.part("choices").isHidden());
  await board.click("next");
  assert.match(
    (await board.part("choice").allInnerTexts()).join("|"),
    /^1[^|]*Open\s*\|2[^|]*Rook pawn\s*$/,
  );
  assert.match(await board.find("[aria-live]").textContent(), /2 alternatives/);
  for (const choices of [board.part("choice"), board.find(".badge")]) {
    for (const [n, label] of [/Open/, /Rook pawn/].entries()) {
      await choices.nth(n).click();
      assert.match(await lastMove(), label);
      await board.keys("ArrowLeft");
      assert.equal(await board.get("ply"), 1);
    }
  }
});

test("mysteryMoves puts Select first, and the move list gives nothing away", async () => {
  const board = await show({ moves: TREE, startAt: 1, mysteryMoves: 1 });
  assert.match((await options(board, "choices")).join("|"), /^Select\|.*Open\|.*Rook pawn$/);
  assert.equal(await board.part("move").filter({ hasText: "Open", visible: true }).count(), 0);
  assert.equal(await board.find(".badge").count(), 0);
  await board.part("choices").selectOption({ index: 1 });
  assert.match(await lastMove(), /Open/);
});

test("the comment box and the status line follow the moves", async () => {
  const board = await show({ moves: LINE });
  assert.equal(await board.text("comment"), "Welcome");
  await board.click("next");
  assert.equal(await board.text("comment"), "");
  await board.click("next", "next");
  assert.equal(await board.text("comment"), "Check the corner");
  assert.match(await board.text("status"), /3.*２二角成/s);
});

test("the move list is the current line in two columns, with variations that fold", async () => {
  const board = await show({ url: "/samples/xiangqi/problem.pgn" });
  assert.match(await board.text("moves"), /Start position.*马八进七.*将５平６/s);
  assert.doesNotMatch(await board.text("moves"), /trough|车１进１/);
  const [red, black, again] = await Promise.all(
    [0, 1, 2].map((n) => board.part("move").nth(n).boundingBox()),
  );
  assert.deepEqual([red.y, red.x], [black.y, again.x]);
  assert.ok(black.x > red.x && again.y > red.y);

  await board.part("fold").nth(0).click();
  await board.part("move").filter({ hasText: "车１进１" }).click();
  assert.match(await board.position(), /r3K4 w$/);
  assert.match(await board.find("[aria-current]").innerText(), /车１进１/);
  await board.part("fold").nth(0).click();
  assert.doesNotMatch(await board.text("moves"), /马八进七/);
  await board.click("main-line");
  assert.match(await board.find("[aria-current]").innerText(), /马八进七/);
  assert.ok(await board.part("main-line").isDisabled());
});

test("the keys are the terminal app's", async () => {
  const board = await show({ moves: TREE });
  await board.element.focus();
  await walk(board, board.keys, [
    ["End", 4],
    ["[", 2],
    ["Home", 0],
    ["]", 1],
    ["ArrowRight", 2],
  ]);
  await board.keys("ArrowDown");
  assert.match(await lastMove(), /Rook pawn/);
  await board.keys("ArrowUp");
  assert.match(await lastMove(), /Open/);
  await walk(board, board.keys, [
    ["ArrowLeft", 1],
    ["Control+End", 1],
    ["f", 1],
  ]);
  assert.ok(await board.isFlipped());
  const before = await board.text("status");
  await board.keys("Home", "ArrowRight", "n");
  assert.notEqual(await board.text("status"), before);
  await board.keys("Space");
  await board.reaches(2);
});

test("the methods move the board, and each change is an event that bubbles", async () => {
  const board = await show({ moves: LINE });
  await walk(board, board.call, [
    ["back", 0],
    ["next", 1],
    ["toEnd", 5],
    ["next", 5],
    ["back", 4],
    ["toStart", 0],
  ]);
  const events = await site.heard("qifu-move");
  assert.deepEqual(
    events.map(({ ply }) => ply),
    [1, 5, 4, 0],
  );
  assert.equal(events[0].node, 1);
  assert.match(events[0].text, /７六歩/);
  assert.match(events[0].position, /2P6\/PP1PPPPPP/);
});

test("the attribute, the button and the method all flip the board", async () => {
  const board = await show({ moves: LINE, flip: "" });
  assert.ok(await board.isFlipped());
  await board.click("flip");
  assert.ok(!(await board.isFlipped()));
  await board.call("flip");
  assert.ok(await board.isFlipped());
  assert.equal(await board.position(), SHOGI_START);
});

test("autoplay plays to the end, and its button starts it", async () => {
  await (await show({ moves: LINE, autoplay: 100 })).reaches(5);
  const board = await show({ moves: LINE });
  await board.click("autoplay");
  await board.reaches(1);
});

test("the notation comes from the attribute, then from the chooser", async () => {
  const board = await show({ url: "/samples/xiangqi/classic.pgn", notation: "wxf", startAt: 1 });
  assert.match(await board.text("status"), /C2[.=]5/);
  await board.part("notation").selectOption({ index: 0 });
  assert.match(await board.text("moves"), /炮二平五/);
  assert.equal(await board.get("ply"), 1);
});

test("game, the chooser and the page keys pick among several games", async () => {
  const board = await show({ url: "/samples/shogi/club.csa", game: 2 });
  assert.match(await board.text("player", "first"), /Fox/);
  await board.chooseGame(4);
  assert.match(await board.text("player", "first"), /Crane/);
  await board.keys("PageUp");
  assert.match(await board.text("player", "first"), /Badger/);
  await board.keys("PageDown", "PageDown");
  assert.match(await board.text("player", "first"), /Heron/);
});

test("boards on one page are independent, even with one record", async () => {
  await show(tag({ url: TSUME }).repeat(20));
  await site.board(7).click("next", "flip");
  const plies = await page.$$eval("qifu-board", (boards) => boards.map(({ ply }) => ply));
  assert.deepEqual(plies, Array(20).fill(0).with(7, 1));
  assert.ok(!(await site.board(8).isFlipped()));
});

test("on a crowded page, a far board is readable at once and drawn when it comes into sight", async () => {
  await show(tag({ url: TSUME }).repeat(20));
  const board = site.board(19);
  await board.call("next");
  assert.match(await board.square(shogiSquare(52)).getAttribute("aria-label"), /horse|bishop/i);
  await board.element.scrollIntoViewIfNeeded();
  await board.find("[aria-current]").filter({ hasText: "５二馬" }).waitFor();
});

test("solve mode hides the answer, refuses a wrong move, replies, and takes a drop", async () => {
  const board = await show({ url: TSUME, mode: "solve" });
  assert.doesNotMatch(await board.element.ariaSnapshot(), /５二馬|gives itself up/);
  await play(board, 25, 61);
  assert.equal(await board.get("ply"), 0);
  await play(board, 25, 52);
  await board.reaches(2);
  await board.held("S").tap();
  await board.square(shogiSquare(62)).tap();
  assert.equal(await board.get("ply"), 3);
  assert.deepEqual(await site.heard("qifu-solve"), [
    { correct: false, solved: false },
    { correct: true, solved: false },
    { correct: true, solved: true },
  ]);
});

test("a problem can be solved with the keyboard alone", async () => {
  const board = await show({ url: TSUME, mode: "solve" });
  const arrows = (way, count) => Array(count).fill(`Arrow${way}`);
  const enterGrid = () => board.element.locator(`[role=gridcell][tabindex="0"]`).focus();
  await enterGrid();
  await board.keys(...arrows("Down", 4), ...arrows("Right", 7), "Enter");
  await board.keys(...arrows("Up", 3), ...arrows("Left", 3), "Space");
  await board.reaches(2);
  await board.held("S").press("Enter");
  await enterGrid();
  await board.keys("ArrowLeft", "Enter");
  assert.deepEqual((await site.heard("qifu-solve")).at(-1), { correct: true, solved: true });
});

test("the reader chooses whether to promote, and the choice counts", async () => {
  const board = await show({ sOnBoard: "34s", gOnBoard: "11k", moves: "s+2334", mode: "solve" });
  await play(board, 34, 23);
  await board.click("no-promote");
  await play(board, 34, 23);
  await board.part("promote").press("Enter");
  assert.deepEqual(
    (await site.heard("qifu-solve")).map(({ correct }) => correct),
    [false, true],
  );
  assert.match(await board.position(), /7\+S1/);
});

test("a variation that the record marks as a mistake is not a solution", async () => {
  const board = await show({ url: "/samples/xiangqi/problem.pgn", mode: "solve" });
  for (const square of [43, 41, 28, 11]) await board.square(square).click();
  assert.deepEqual(
    (await site.heard("qifu-solve")).map(({ correct }) => correct),
    [false, true],
  );
});

test("a hint plays nothing, and the answer opens the move list", async () => {
  const board = await show({ url: TSUME, mode: "solve" });
  const before = await board.element.ariaSnapshot();
  await board.click("hint");
  assert.notEqual(await board.element.ariaSnapshot(), before);
  assert.equal(await board.get("ply"), 0);
  await board.click("answer");
  assert.match(await board.text("moves"), /５二馬/);
});
