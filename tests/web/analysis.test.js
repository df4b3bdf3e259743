// The graph and the lines that a record's own analysis gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./harness.js";

const site = await openSite();
const ANALYSED = `手数----指手---------消費時間--
**解析 0 深さ 9 評価値 40 読み筋 ▲７六歩(77) △３四歩(33)
1 ７六歩(77) ( 0:05/00:00:05)
*A quiet start.
**解析 0 深さ 9 評価値 45 読み筋 △８四歩(83) ▲６八銀(79)
2 ３四歩(33) ( 0:40/00:00:40)
**解析 0 深さ 9 評価値 50 読み筋 ▲２六歩(27) △８四歩(83)
3 ６八銀(79) ( 0:01/00:00:06)
**解析 0 深さ 9 評価値 -1800 読み筋 △８八角成(22)
`;

test("scores are a graph that leads to their moves, and no comment", async () => {
  const board = await site.show({ src: ANALYSED, startAt: 1 });
  assert.equal(await board.text("comment"), "A quiet start.");
  await board.find('.graph [data-node="3"]').click();
  await board.reaches(3);
  assert.match(await board.text("graph"), /−1800 · Blunder/);
  assert.match(await board.text("line"), /Better was\s*▲２六歩/);
  await board.find("[part=graph] [aria-pressed=false]").click();
  assert.equal(await board.find(".graph .time").count(), 4);
});

test("an engine's line is played by a click, and then step by step", async () => {
  const board = await site.show({ src: ANALYSED, startAt: 1 });
  await board.find("[part=line] button").first().click();
  assert.match(await board.text("status"), /８四歩/);
  await board.click("next");
  assert.match(await board.text("status"), /６八銀/);
  await board.click("back", "back", "next");
  assert.match(await board.text("status"), /３四歩/);
});

test("xiangqi's scores count from the mover's side", async () => {
  const board = await site.show({
    src: "1. h2e2 {+0.30/9 1} h9g7 {-0.27/9 1 Solid.} *",
    startAt: 2,
  });
  assert.equal(await board.text("comment"), "Solid.");
  assert.match(await board.text("graph"), /\+27/);
});
