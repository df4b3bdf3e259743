// node tests/web/solve-corpus.js QIFU PATH...
// Plays every right line of every problem under some paths through solve mode, without a browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quotesMove, rightMoves, withSolutions } from "../../web/src/problem.js";
import { Solver } from "../../web/src/solver.js";

const [qifu, ...paths] = process.argv.slice(2);
const counts = { problems: 0, hiddenComments: 0, secondSide: 0, lines: 0, added: 0, unproved: 0 };
const faults = [];
const replies = [];
globalThis.window = { setTimeout: (reply) => replies.push(reply) };

/** Makes some moves as a reader would, and gives the solver and the node that it has reached. */
function play(game, art, moves) {
  let at = 0;
  const host = { play: (index) => (at = index), refresh() {}, judged() {} };
  const solver = new Solver(game, art, 0, host);
  for (const move of [undefined, ...moves.map((index) => game.nodes[index])]) {
    if (move) {
      solver.pick(move.from ?? move.piece);
      solver.pick(move.to);
      solver.choose(!!move.promotes);
    }
    while (replies.length) replies.pop()();
  }
  return { solver, at };
}

function check(name, game, art, moves = []) {
  const { solver, at } = play(game, art, moves);
  const { nodes } = game;
  if (/wrong|notRecorded/.test(solver.state))
    return faults.push(`${name}: a right move is refused`);
  if (solver.active) {
    const right = rightMoves(game, at);
    const isMate = (index) => nodes[index].result === ["1-0", "0-1"][solver.side];
    if (nodes[at].choices?.some((index) => isMate(index) && !right.includes(index))) {
      faults.push(`${name}: a mate is refused`);
    }
    for (const move of right) check(name, game, art, [...moves, move]);
    return;
  }
  counts.lines++;
  counts.added += Number(at >= game.recorded);
  const hasLost = nodes[at].verdict && nodes[at].result === ["0-1", "1-0"][solver.side];
  if (solver.state === "solved" && (hasLost || nodes[nodes[at].next]?.kind === "unplayed")) {
    faults.push(`${name}: it is called solved`);
  }
}

const folder = mkdtempSync(join(tmpdir(), "qifu-solve-"));
try {
  for (const [index, path] of paths.entries()) {
    execFileSync(qifu, ["render", path, "--to", "json", "-o", join(folder, `${index}/`)]);
  }
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  for (const name of names) {
    const view = JSON.parse(readFileSync(join(folder, name), "utf8"));
    for (const game of view.games.filter(({ nodes }) => nodes[1]?.kind === "move")) {
      const [problem, art] = [
        { ...withSolutions(game), recorded: game.nodes.length },
        view.art[game.variant],
      ];
      counts.problems++;
      counts.hiddenComments += Number(quotesMove(game.nodes[0].comment ?? ""));
      counts.unproved += Number(problem.nodes.some((node) => node.unproved));
      counts.secondSide += Number(play(problem, art, []).solver.side !== game.nodes[1].side);
      check(name, problem, art);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.log(counts, ...faults.map((fault) => `\n${fault}`));
process.exitCode = faults.length || !counts.problems ? 1 : 0;
