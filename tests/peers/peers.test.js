// Other programs read what Qifu writes, and reach the same final position.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importCSA, importJKFString, importKI2, importKIF } from "tsshogi";
import { listGames, qifu, scratchFolder, target } from "../support.js";

const folder = scratchFolder();

function converted(game, ending) {
  const path = join(folder, `game.${ending}`);
  qifu("convert", game.path, "--game", String(game.game), "--force", "-o", path);
  return path;
}

const fields = (fen, count) => fen.split(" ").slice(0, count).join(" ");

for (const [ending, encoding, read] of [
  ["kif", "shift_jis", importKIF],
  ["kifu", "utf-8", importKIF],
  ["ki2", "shift_jis", importKI2],
  ["csa", "shift_jis", importCSA],
  ["jkf", "utf-8", importJKFString],
]) {
  test(`tsshogi reads every shogi sample as .${ending}`, () => {
    for (const game of listGames("samples/shogi")) {
      const record = read(new TextDecoder(encoding).decode(readFileSync(converted(game, ending))));
      assert.ok(!(record instanceof Error), `${game.path}: ${record}`);
      record.resetAllBranchSelection();
      record.goto(Number.MAX_SAFE_INTEGER);
      assert.equal(fields(record.position.sfen, 3), fields(game.final, 3), game.path);
      let moves = 0;
      record.forEach((node) => {
        moves += "to" in node.move ? 1 : 0;
      });
      assert.equal(moves, ending === "csa" ? game.plies : game.nodes, game.path);
    }
  });
}

const FINAL_POSITION = `
import sys, cchess
move = cchess.read_from_xqf(sys.argv[1]).first_move
while move.next_move:
    move = move.next_move
print(move.board_done.to_fen())`;

test("cchess reads every xiangqi sample as .xqf", () => {
  for (const game of listGames("samples/xiangqi")) {
    const env = { ...process.env, PYTHONPATH: join(target, "python") };
    const fen = execFileSync("python3", ["-c", FINAL_POSITION, converted(game, "xqf")], {
      encoding: "utf8",
      env,
    });
    assert.equal(fields(fen.trim(), 2), fields(game.final, 2), `${game.path} #${game.game}`);
  }
});
