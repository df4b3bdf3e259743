// Games that were entered and edited as in the apps come to other programs with the same moves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, target } from "../support.js";
import { READERS } from "./tree-readers.js";

const play = (/** @type {string} */ moves) =>
  moves.split(" ").map((value) => ({ type: "type", value }));
const change = (/** @type {string} */ type, /** @type {unknown} */ value = undefined) => ({
  type,
  value,
});

/**
 * Each game's steps, in which a number goes back so many plies; its lines, the main one first; and
 * its comments, by the moves that lead to them.
 */
const GAMES = [
  {
    name: "a xiangqi game",
    game: "xiangqi",
    start: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    steps: [
      change("headers", [["Red", "周岚"]]),
      ...play("炮二平五 炮8平5 马二进三"),
      2,
      ...play("马8进7"),
      change("comment", "屏风马"),
      ...play("马二进三 车9平8"),
      change("promote"),
      change("annotate", 1),
      change("bookmark", "要点"),
      ...play("车一平二"),
      change("draw_typed", "h0h6"),
      ...play("马2进3"),
      3,
      ...play("卒7进1"),
      4,
      ...play("相三进五 象3进5"),
      change("delete_variation"),
    ],
    lines: ["h2e2 h9g7 h0g2 i9h9 i0h0 b9c7", "h2e2 h9g7 h0g2 g6g5", "h2e2 h7e7 h0g2"],
    comments: { "h2e2 h9g7": "屏风马" },
  },
  {
    name: "a xiangqi position with Black to move",
    game: "xiangqi",
    start: "3k5/4a4/9/9/2r6/9/9/4B4/4A4/2N1K3R b",
    steps: [
      ...play("c5c0 e2c0"),
      2,
      ...play("c5h5 i0i9 d9d8"),
      change("comment", "上将"),
      change("promote"),
      3,
      ...play("c5c3"),
      change("variation_up"),
    ],
    lines: ["c5h5 i0i9 d9d8", "c5c3", "c5c0 e2c0"],
    comments: { "c5h5 i0i9 d9d8": "上将" },
  },
  {
    name: "a shogi game",
    game: "shogi",
    start: "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
    steps: [
      change("headers", [["先手", "青柳"]]),
      ...play("７六歩 ８四歩 ６八銀"),
      2,
      ...play("３四歩 ２二角成"),
      change("comment", "角交換"),
      ...play("同銀 ４五角"),
      change("annotate", 5),
      change("bookmark", "筋違い角"),
      change("promote"),
      change("end", 0),
      6,
      ...play("２六歩 ８四歩"),
      change("delete_variation"),
    ],
    lines: ["7g7f 3c3d 8h2b+ 3a2b B*4e", "7g7f 8c8d 7i6h"],
    comments: { "7g7f 3c3d 8h2b+": "角交換" },
  },
  {
    name: "a shogi problem",
    game: "shogi",
    start: "4k4/9/4P4/9/9/9/9/9/9 b GS2r2b3g3s4n4l17p 1",
    steps: [
      ...play("G*4b 5a4b"),
      2,
      ...play("S*5b 5a6b"),
      1,
      ...play("5a4b"),
      change("comment", "逃げる"),
      change("promote"),
    ],
    lines: ["S*5b 5a4b", "S*5b 5a6b", "G*4b 5a4b"],
    comments: { "S*5b 5a4b": "逃げる" },
  },
];

const scratch = scratchFolder();
const board = (/** @type {string} */ fen) => fen.split(" ").slice(0, 2).join(" ");

for (const { name, game, start, steps, lines, comments } of GAMES) {
  for (const reader of READERS.filter((it) => it.game === game)) {
    test(`${reader.name} reads ${name}, edited, as .${reader.ending}`, {
      skip: reader.skip,
    }, () => {
      const path = join(mkdtempSync(join(scratch, "game")), `edited.${reader.ending}`);
      execFileSync(join(target, "debug/examples/edit"), [start, JSON.stringify(steps), path]);
      const read = reader.read(path);
      assert.equal(board(read.start), board(start));
      assert.deepEqual(read.lines, reader.isMainLineOnly ? lines.slice(0, 1) : lines);
      for (const [moves, comment] of reader.lacksComments ? [] : Object.entries(comments)) {
        assert.equal(read.comments[moves], comment);
      }
    });
  }
}
