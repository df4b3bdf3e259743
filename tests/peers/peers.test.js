// Other programs read what Qifu writes, and reach the same final position.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importCSA, importJKFString, importKI2, importKIF } from "tsshogi";
import { listGames, qifu, root, scratchFolder, target } from "../support.js";
import { convertedGames, PEERS, trial } from "./shogi-peers.js";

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

const MIDDLE = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3";
const AWKWARD = {
  "comment.kifu": "盤面反転\n1 ７六歩(77)\n2 投了\n*早い\n",
  "declaration.kifu": "1 ７六歩(77)\n2 入玉勝ち\n",
  "limit.kifu": "1 ７六歩(77)\n2 最大手数\n",
  "middle.usi": `position sfen ${MIDDLE} moves 2g2f\n`,
  "position.sfen": `${MIDDLE}\n`,
};
const awkward = scratchFolder();
for (const [name, text] of Object.entries(AWKWARD)) writeFileSync(join(awkward, name), text);

for (const peer of PEERS) {
  test(`${peer.name} reaches the end of the samples and of awkward games as .${peer.ending}`, () => {
    const paths = [join(root, "samples/shogi"), awkward];
    const games = convertedGames(join(target, "debug/qifu"), paths, peer.ending);
    assert.equal(games.length, listGames("samples/shogi").length + Object.keys(AWKWARD).length);
    const { given, misread } = trial(peer, games);
    assert.deepEqual(misread, []);
    assert.ok(given > 0);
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
