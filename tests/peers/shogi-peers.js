// Other shogi programs, and whether they read Qifu's files to the same final position.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import kifuForJs from "json-kifu-format";
import * as tsshogi from "tsshogi";
import { root, scratchFolder, target } from "../support.js";

const scratch = scratchFolder();

/**
 * @typedef {object} Peer
 * @property {string} name
 * @property {string} ending The ending of the files that it is given.
 * @property {(texts: string[]) => string[]} read Each game's final SFEN, or why it is refused.
 * @property {RegExp} [cannot] What it cannot read, and the format has no other way to say.
 */

/** @param {(text: string) => string} read */
const oneByOne = (read) => (/** @type {string[]} */ texts) =>
  texts.map((text) => {
    try {
      return read(text);
    } catch (error) {
      return `refused: ${error.message ?? error}`;
    }
  });

/** @param {(text: string) => tsshogi.Record | Error} parse */
const byTsshogi = (parse) =>
  oneByOne((text) => {
    const record = parse(text);
    if (record instanceof Error) throw record;
    record.resetAllBranchSelection();
    record.goto(Number.MAX_SAFE_INTEGER);
    return record.position.sfen;
  });

/** @param {"parseKIF" | "parseKI2" | "parseCSA" | "parseJKF"} parser */
const byKifuForJs = (parser) =>
  oneByOne((text) => {
    const player = kifuForJs.JKFPlayer[parser](text);
    player.goto(player.getMaxTesuu());
    return player.shogi.toSFENString();
  });

/** @param {"kif" | "csa" | "usi"} kind */
const byCshogi = (kind) => (/** @type {string[]} */ texts) =>
  JSON.parse(
    execFileSync("python3", [join(root, "tests/peers/cshogi_positions.py"), kind], {
      env: { ...process.env, PYTHONPATH: join(target, "python") },
      input: JSON.stringify(texts),
      encoding: "utf8",
    }),
  );

const RARE_ENDING =
  /^まで\d+手で(?!.手の(反則)?(勝ち|負け)|時間切れ|中断|封じ手|持将棋|千日手|詰み|不詰)/m;
const DIAGRAM_OR_VARIATION = /^(\+---|変化：|手合割：[左右]七枚落ち)/m;

/** @type {Peer[]} */
export const PEERS = [
  { name: "tsshogi", ending: "kif", read: byTsshogi(tsshogi.importKIF) },
  { name: "tsshogi", ending: "kifu", read: byTsshogi(tsshogi.importKIF) },
  { name: "tsshogi", ending: "ki2", read: byTsshogi(tsshogi.importKI2) },
  { name: "tsshogi", ending: "csa", read: byTsshogi(tsshogi.importCSA) },
  { name: "tsshogi", ending: "jkf", read: byTsshogi(tsshogi.importJKFString) },
  { name: "Kifu for JS", ending: "kif", read: byKifuForJs("parseKIF") },
  { name: "Kifu for JS", ending: "kifu", read: byKifuForJs("parseKIF") },
  { name: "Kifu for JS", ending: "ki2", read: byKifuForJs("parseKI2"), cannot: RARE_ENDING },
  { name: "Kifu for JS", ending: "ki2u", read: byKifuForJs("parseKI2"), cannot: RARE_ENDING },
  { name: "Kifu for JS", ending: "csa", read: byKifuForJs("parseCSA") },
  { name: "Kifu for JS", ending: "jkf", read: byKifuForJs("parseJKF") },
  { name: "cshogi", ending: "kif", read: byCshogi("kif"), cannot: DIAGRAM_OR_VARIATION },
  { name: "cshogi", ending: "csa", read: byCshogi("csa") },
  { name: "cshogi", ending: "usi", read: byCshogi("usi") },
];

/** A SFEN without its move number, and with the hands in one order. */
function comparable(/** @type {string} */ sfen) {
  const [board, turn, hands = ""] = sfen.split(" ");
  return [board, turn, hands.match(/\d*\D/g)?.sort()].join(" ");
}

/**
 * Converts games to files with an ending. Those that break the rules are left out, as peers stop there.
 * @param {string} qifu The program.
 * @param {string[]} paths
 * @param {string} ending
 * @returns {{ path: string, final: string, text: string }[]}
 */
export function convertedGames(qifu, paths, ending) {
  // A collection may hold faulty files, so the exit status says nothing here.
  const run = (/** @type {string[]} */ ...args) =>
    spawnSync(qifu, args, { encoding: "utf8", maxBuffer: 2 ** 30 }).stdout;
  const folder = `${mkdtempSync(join(scratch, ending))}/`;
  const encoding = ["kif", "ki2", "csa"].includes(ending) ? "shift_jis" : "utf-8";
  const format = ending.replace(/(?<=^ki.)u$/, "");
  run("convert", ...paths, "--to", format, "--output-encoding", encoding, "-o", folder);
  const separator = { csa: /^\/\r?\n/m, usi: "\n" }[ending];
  const rows = run("list", "--json", folder).trim().split("\n");
  return rows
    .map((row) => JSON.parse(row))
    .filter((game) => game.problems.length === 0)
    .map(({ path, game, final }) => {
      const file = new TextDecoder(encoding).decode(readFileSync(path));
      const text = separator ? file.split(separator)[game - 1] : file;
      return { path: `${path.slice(folder.length)} #${game}`, final, text };
    });
}

/**
 * How many games a peer was given, and those that it refuses or ends elsewhere.
 * @param {Peer} peer
 * @param {ReturnType<typeof convertedGames>} games
 */
export function trial(peer, games) {
  const given = games.filter((game) => !peer.cannot?.test(game.text));
  const answers = peer.read(given.map((game) => game.text));
  const misread = given.flatMap((game, index) =>
    comparable(answers[index]) === comparable(game.final) ? [] : `${game.path}: ${answers[index]}`,
  );
  return { given: given.length, misread };
}
