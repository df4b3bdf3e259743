// The layouts on a phone, asserted by geometry.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./harness.js";

const site = await openSite();

const PHONES = [
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
];
const LONG = "红方中炮盘头马，黑方屏风马应对。".repeat(30);
const LESSONS = {
  shogi: { url: "/samples/shogi/lesson.kifu" },
  xiangqi: {
    src: `[Red "甲"]\n[Black "乙"]\n1. h2e2 {${LONG}} h9g7 (1... h7e7) (1... b7e7) (1... b9c7) 2. h0g2 {短} i9h9 *`,
  },
};

/** Scrolls to the board, and gives the boxes of its parts at each move of the main line. */
const boxesAtEachMove = (board) =>
  board.element.evaluate((element) => {
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    const boxes = (selector) =>
      all(selector)
        .map((one) => one.getBoundingClientRect().toJSON())
        .filter(({ width }) => width);
    scrollBy(
      0,
      Math.floor(
        Math.min(...boxes("[part=board],[part~=player],[part~=stand]").map(({ top }) => top)),
      ),
    );
    const steps = [];
    do {
      steps.push({
        still: [element.getBoundingClientRect().toJSON(), ...boxes("[part=board],[part~=button]")],
        seen: boxes("[part=board],[part~=stand],[part~=button],[part=comment],[part=choices]"),
        buttons: boxes("[part~=button],[part=choice]"),
        board: boxes("[part=board]")[0],
        comment: boxes("[part=comment]")[0],
      });
    } while (element.run("next"));
    return steps;
  });

for (const [width, height] of PHONES) {
  test(`at ${width}×${height}, board, buttons and comment are in sight, and nothing jumps`, async () => {
    for (const [name, source] of Object.entries(LESSONS)) {
      const board = await site.show(source, { width, height, lang: "zh" });
      for (const noMoveList of [null, ""]) {
        await board.set({ noMoveList });
        await board.call("toStart");
        const steps = await boxesAtEachMove(board);
        assert.equal(await site.overflow(), 0);
        for (const [ply, step] of steps.entries()) {
          const where = `${name}, ply ${ply}, noMoveList ${noMoveList}`;
          assert.deepEqual(step.still, steps[0].still, where);
          assert.equal(step.comment.top, steps[0].comment.top, where);
          assert.ok(step.board.width >= 235 && step.comment.height >= 60, where);
          for (const box of step.seen) {
            assert.ok(
              box.top >= 0 && box.bottom <= height && box.right <= width,
              `${where}: ${JSON.stringify(box)}`,
            );
          }
          for (const box of step.buttons) assert.ok(box.width > 43.9 && box.height > 43.9, where);
        }
      }
    }
  });
}

test("a heading and a chooser of games leave the buttons and the comment in sight", async () => {
  const game = `[Event "春季赛"]\n${LESSONS.xiangqi.src}\n\n`;
  for (const [width, height] of PHONES) {
    const board = await site.show({ src: game.repeat(2) }, { width, height, lang: "zh" });
    const top = (await board.element.boundingBox()).y;
    for (const part of ["comment", "next"]) {
      const box = await board.part(part).boundingBox();
      assert.ok(box.y + box.height - top <= height, `${part} at ${width}×${height}`);
    }
  }
});

test("with fit and no height given, the board fills the window's height", async () => {
  const board = await site.show({ ...LESSONS.xiangqi, fit: "" }, { height: 700 });
  const drawn = await board.part("board").boundingBox();
  assert.ok(drawn.height > 400 && drawn.height < 700, `${drawn.height}`);
});
