// Uses an installed `qifu` in an empty home, as a newcomer would: `node try.js PATH-OF-QIFU`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { root, scratchFolder } from "../support.js";
import { boardsReady, launch } from "../web/browser.js";

const home = scratchFolder();
const options = { cwd: home, env: { HOME: home }, encoding: "utf8", stdio: "pipe" };
const qifu = (...words) => execFileSync(resolve(process.argv[2]), words, options);

assert.match(qifu("man"), /^\.TH qifu 1/m);
assert.match(qifu("completions", "bash"), /^complete -F/m);

const browser = await launch();
for (const [sample, king] of [
  ["shogi/classic.kifu", /玉/],
  ["xiangqi/classic.pgn", /[帅帥]/],
]) {
  const name = sample.split("/")[1];
  copyFileSync(join(root, "samples", sample), join(home, name));
  assert.match(qifu("show", name), king);
  const game = JSON.parse(qifu("list", "--json", name));

  assert.match(qifu("index", name), /^1 game added/);
  assert.equal(JSON.parse(qifu("find", "--json", "--position", game.final)).first, game.first);

  qifu("render", name, "-o", `${name}.html`);
  const page = await browser.newPage({ offline: true });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(pathToFileURL(join(home, `${name}.html`)).href);
  await boardsReady(page);
  const board = page.locator("qifu-board");
  await board.press("End");
  const position = await board.evaluate((element) => element.position);
  assert.equal(position, game.final);
  assert.deepEqual(errors, []);
}
await browser.close();
console.log("It shows, indexes and finds games, and its pages step through them.");
