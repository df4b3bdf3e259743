// node tests/browser/corpus.js QIFU FILE...
// Fails unless the built app lists each file or archive just as the command does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { launch, serve } from "./harness.js";
import { tablesOf } from "./worker.js";

const [qifu, ...files] = process.argv.slice(2).map((path) => resolve(path));
const [browser, server] = [await launch(process.env.QIFU_BROWSER ?? "chromium"), await serve()];

/** A cell has its text on one line, with a sign for a control character, and is cut where no screen shows more. */
const cell = (text) => (text ?? "").replace(/[\s\p{C}\ufffd]/gu, "").slice(0, 100);

/** Xiangqi players count a move of each side as one. */
function movesOf({ variant, plies, final }) {
  if (variant === "shogi" || !plies) return plies;
  const isBlackFirst = final.includes(" w ") === (plies % 2 === 1);
  return Math.ceil((plies + Number(isBlackFirst)) / 2);
}

const ofCommand = (game) => [
  ...[game.first, game.second, game.path.split("/").at(-1), game.opening?.name].map(cell),
  ...[game.first_rating, game.second_rating, game.result, movesOf(game)],
];
const ofApp = (row) => [
  ...[
    row.first,
    row.second,
    row.file.split("/").at(-1),
    row.opening.replace(/^[A-E]\d\d /, ""),
  ].map(cell),
  ...[row["first-rating"], row["second-rating"], row.score.replaceAll("½", "1/2"), row.moves],
];

try {
  const table = await tablesOf(browser, server, files);
  let total = 0;
  for (const [number, file] of files.entries()) {
    const listing = table(number, 1e7);
    const options = { encoding: "utf8", maxBuffer: 1 << 30, env: { ...process.env, LC_ALL: "en" } };
    const lines = spawnSync(qifu, ["list", "--json", file], options)
      .stdout.split("\n")
      .filter(Boolean);
    const { rows } = await listing;
    assert.ok(lines.length, `${file} has no games`);
    assert.equal(rows.length, lines.length, file);
    for (const [n, line] of lines.entries())
      assert.deepEqual(ofApp(rows[n]), ofCommand(JSON.parse(line)));
    total += rows.length;
  }
  console.log(`The browser lists all ${total} games of ${files.length} files as the command does.`);
} finally {
  await browser.close();
  server.close();
}
