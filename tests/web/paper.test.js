// What `qifu render` makes for paper and for other people's sites.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { qifu, scratchFolder } from "../support.js";
import { openSite } from "./harness.js";

const site = await openSite();
const { page } = site;

/** @param {string[]} options */
function rendered(...options) {
  const file = join(scratchFolder(), "out.html");
  qifu("render", ...options, "-o", file);
  return pathToFileURL(file).href;
}

/** @param {string} format */
async function printedPages(format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

const POSITIONS = {
  xiangqi: "4k4/9/9/9/9/9/9/9/R8/3K1R3 w",
  shogi: "4k4/9/4P4/9/9/9/9/9/9 b G 1",
};

for (const [game, position] of Object.entries(POSITIONS)) {
  test(`twelve ${game} problems print on two pages and one of answers, and fit a phone`, async () => {
    const options = ["--sheet", "problems", "--title", "A long title ".repeat(9)];
    await page.goto(rendered(...Array(12).fill(position), ...options));
    assert.deepEqual([await printedPages("A4"), await printedPages("Letter")], [3, 3]);
    await page.setViewportSize({ width: 360, height: 640 });
    assert.equal(await site.overflow(), 0);
  });
}

test("an exported page has the keys from the start, and fits a phone", async () => {
  const board = await site.visit(rendered("samples/shogi/lesson.kifu"), { width: 360 });
  await board.keys("ArrowRight");
  assert.equal(await board.get("ply"), 1);
  assert.equal(await site.overflow(), 0);
});

test("the tag that embed prints shows its game from a static server", async () => {
  const folder = scratchFolder();
  const tag = qifu("render", "samples/shogi/tsume.kifu", "--to", "embed", "-o", folder);
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (name.includes(".")) site.put(`/blog/${name}`, readFileSync(join(folder, name)));
  }
  for (const address of [
    site.put("/blog/post.html", `<!doctype html>${tag}`),
    "/blog/tsume.html",
  ]) {
    const board = await site.visit(address);
    await board.click("end");
    assert.match(await board.position(), /^4ks3\/3Ss4\/4S4/);
  }
});
