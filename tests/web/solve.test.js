// Solve mode on the kinds of problem that real collections have.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, point, shogiSquare } from "./harness.js";

const site = await openSite();
const ROOKS = '[FEN "4k4/R8/1R7/9/9/9/9/9/9/3K5 w"]\n';

const solve = (src, options) => site.show({ src, mode: "solve" }, options);
const lastJudgement = async () => (await site.heard("qifu-solve")).at(-1);

async function play(board, move) {
  for (const name of [move.slice(0, 2), move.slice(2)]) await board.square(point(name)).click();
}

test("a first comment or a title that quotes a move is hidden until the end", async () => {
  for (const answer of ["着法：车八进二", "1. R8+2", "b7-b9 wins", "▲５二金まで"]) {
    const board = await solve(`[Title "${answer}"]${ROOKS}{${answer}} 1. b7b9 *`);
    assert.ok(!(await board.element.ariaSnapshot()).includes(answer), answer);
  }
  const board = await solve(`${ROOKS}{红先，一步杀。} 1. b7b9 *`);
  assert.equal(await board.text("comment"), "红先，一步杀。");
});

test("a recorded variation that mates is right, with no ending node", async () => {
  const board = await solve(`${ROOKS}1. b7b9 (1. b7b6 e9f9 2. b6b9) *`);
  await play(board, "b7b6");
  await board.reaches(2);
  await play(board, "b6b9");
  assert.deepEqual(await lastJudgement(), { correct: true, solved: true });
});

test("a second mating last move is right", async () => {
  const board = await solve("sfen 8k/9/7GP/9/9/9/9/9/9 b G 1 moves G*2b");
  await board.held("G").click();
  await board.square(shogiSquare(12)).click();
  assert.deepEqual(await lastJudgement(), { correct: true, solved: true });
  assert.match(await board.position(), /^8k\/8G\//);
});

test("a mate that the record lacks is played out, also once the mode is set later", async () => {
  const board = await site.show({ url: "/samples/xiangqi/problem.pgn" });
  await board.set({ mode: "solve" });
  for (const [index, move] of ["h5h9", "b6d7", "h9h8"].entries()) {
    await board.reaches(2 * index);
    await play(board, move);
  }
  assert.deepEqual(await lastJudgement(), { correct: true, solved: true });
  assert.match(await board.text("status"), /Solved/);
});

test("the reader plays the side that wins, from the bottom", async () => {
  const board = await solve('[FEN "3k5/9/9/9/9/9/P8/1r7/r8/4K4 w"]\n1. a3a4 b2b0 0-1');
  await board.reaches(1);
  assert.ok(await board.isFlipped());
  assert.doesNotMatch(await board.text("status"), /Solved|Correct/);
  await play(board, "b2b0");
  assert.deepEqual(await lastJudgement(), { correct: true, solved: true });
});

test("a problem whose reply cannot be played is not called solved", async () => {
  const board = await solve(`${ROOKS}1. b7b6 i5i4 2. b6b9 *`);
  await play(board, "b7b6");
  assert.deepEqual(await lastJudgement(), { correct: true, solved: false });
  assert.match(await board.text("status"), /cannot be played/);
});

test("a double tap leaves Solved, and a button restarts", async () => {
  const board = await solve(
    "後手の持駒：なし\n" +
      [
        "+---------------------------+",
        "| ・ ・ ・ ・v玉 ・ ・ ・ ・|一",
        "| ・ ・ ・ ・ ・ ・ ・ ・ ・|二",
        "| ・ ・ ・ ・ 歩 ・ ・ ・ ・|三",
        ..."四五六七八九".split("").map((rank) => `| ・ ・ ・ ・ ・ ・ ・ ・ ・|${rank}`),
        "+---------------------------+",
        "先手の持駒：金\n1 ５二金打\n2 詰み",
      ].join("\n"),
  );
  await board.held("G").click();
  for (const _ of [1, 2]) await board.square(shogiSquare(52)).click();
  assert.match(await board.text("status"), /Solved/);
  await board.click("restart");
  assert.equal(await board.get("ply"), 0);
  assert.match(await board.text("status"), /Find the best move/);
});

test("pieces are dragged from the board and from the stand", async () => {
  const board = await site.show({ url: "/samples/shogi/tsume.kifu", mode: "solve" });
  const square = (name) => board.square(shogiSquare(name));
  await board.drag(square(25), board.part("status"));
  assert.deepEqual(await site.heard("qifu-solve"), []);
  await board.drag(square(25), square(52));
  await board.reaches(2);
  await board.drag(board.held("S"), square(62));
  assert.deepEqual(await lastJudgement(), { correct: true, solved: true });
});

test("a hint names squares as the board's edges do", async () => {
  for (const [url, lang, hint] of [
    ["/samples/xiangqi/problem.pgn", "zh", /八/],
    ["/samples/shogi/tsume.kifu", "ja", /2五/],
  ]) {
    const board = await site.show({ url, mode: "solve" }, { lang });
    await board.click("hint");
    assert.match(await board.text("status"), hint);
  }
});

test("the board stays where it is when a problem is solved", async () => {
  const board = await solve(`[Result "1-0"]${ROOKS}{红先} 1. b7b9 (1. a8a9) 1-0`);
  const before = await board.part("board").boundingBox();
  await board.click("answer");
  assert.deepEqual(await board.part("board").boundingBox(), before);
});

test("a wrong check is answered with its defence, and then taken back", async () => {
  const board = await solve("sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b");
  await board.held("G").click();
  await board.square(shogiSquare(41)).click();
  assert.match(await board.text("status"), /△同.玉 defends/);
  assert.equal(await board.get("ply"), 0);
  await board.held("G").click();
  await board.square(shogiSquare(52)).click();
  assert.deepEqual(await lastJudgement(), { correct: true, solved: true });
});
