import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { qifu, scratchFolder } from "../support.js";
import { downloaded, RECORD_BUDGET, VIEW_BUDGET } from "./budgets.js";
import { openSite, shogiSquare } from "./harness.js";

const site = await openSite();
const RECORDS = ["samples/shogi/lesson.kifu", "samples/xiangqi/classic.pgn"];

async function assertWithin(t, budget, attributes) {
  const board = await site.show(attributes);
  assert.equal(await board.get("error"), null);
  const bytes = downloaded(site.requests);
  t.diagnostic(`${Object.values(attributes)[0]}: ${bytes} bytes`);
  assert.ok(bytes <= budget, `${bytes} bytes`);
}

test("a board with its ready-made view is within the budget", async (t) => {
  const file = join(scratchFolder(), "view.json");
  for (const record of RECORDS) {
    qifu("render", record, "-o", file, "--force");
    await assertWithin(t, VIEW_BUDGET, { view: site.put("/view.json", readFileSync(file)) });
  }
});

test("a board for raw KIF, PGN or hand-written moves is within the budget", async (t) => {
  for (const record of RECORDS) await assertWithin(t, RECORD_BUDGET, { url: `/${record}` });
  for (const src of ["1. h2e2 h9g7", "1. C2.5 H8+7", "1. 炮二平五 马８进７", "▲７六歩 △３四歩"]) {
    await assertWithin(t, RECORD_BUDGET, { src });
  }
  await assertWithin(t, RECORD_BUDGET, { moves: "s-7677,g-3433" });
});

test("a mode's code is fetched for that mode alone", async (t) => {
  const file = join(scratchFolder(), "view.json");
  qifu("render", RECORDS[0], "-o", file, "--force");
  const view = site.put("/view.json", readFileSync(file));
  const modes = {
    solve: ["qifu-solve.js"],
    edit: ["qifu-edit.js", "qifu-rules.js", "qifu-rules.wasm"],
  };
  for (const [mode, files] of Object.entries(modes)) {
    const board = await site.show({ view, mode });
    await board.square(shogiSquare(77)).click();
    await board.find(".picked").waitFor();
    const fetched = site.fetched().filter((path) => /qifu-/.test(path));
    assert.deepEqual(
      fetched,
      files.map((name) => `/dist/web/${name}`),
    );
    t.diagnostic(`a view in ${mode} mode: ${downloaded(site.requests)} bytes`);
  }
});

test("a problem with its ready-made view is within the budget", async (t) => {
  const file = join(scratchFolder(), "view.json");
  for (const record of ["samples/shogi/tsume.kifu", "samples/xiangqi/problem.pgn"]) {
    qifu("render", record, "--mode", "solve", "-o", file, "--force");
    const view = site.put("/problem.json", readFileSync(file));
    await assertWithin(t, VIEW_BUDGET, { view, mode: "solve" });
  }
});
