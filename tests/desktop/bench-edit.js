// Times edits in the window, from the gesture until the new board is laid out:
// node tests/desktop/bench-edit.js APP FILE...

import { resolve } from "node:path";
import { eventually } from "./app.js";
import { openDesk } from "./desk.js";

const TURNS = 21;
const [binary, ...files] = process.argv.slice(2).map((path) => resolve(path));
const desk = await openDesk();

/** Runs in the page. It plays a move that the record lacks, and takes it back, again and again. */
async function measure(turns) {
  const board = document.querySelector("qifu-board[mode=edit]");
  const pause = () => new Promise((done) => setTimeout(done, 150));
  const timed = async (act) => {
    await pause();
    const [before, start] = [board.position, performance.now()];
    const channel = new MessageChannel();
    act();
    while (board.position === before) {
      await new Promise((done) => {
        channel.port1.onmessage = done;
        channel.port2.postMessage(0);
      });
    }
    board.getBoundingClientRect();
    return performance.now() - start;
  };
  board.toEnd();
  await pause();
  await pause();
  for (const _ of [1, 2, 3]) board.back();
  await pause();
  const { nodes } = board.view.games[0];
  const isNew = ({ to }) => to !== nodes[nodes[board.node].next].to;
  const detail = (await board.editor.moves(board.node)).find(isNew);
  const times = { edit: [], undo: [] };
  for (let turn = 0; turn < turns; turn++) {
    times.edit.push(
      await timed(() => board.dispatchEvent(new CustomEvent("qifu-play", { detail }))),
    );
    times.undo.push(await timed(() => document.querySelector("[data-command=Undo]").click()));
  }
  window.times = times;
}

try {
  for (const file of files) {
    const app = await desk.start(binary, file);
    await app.shows("[part=move]", "");
    await app.evaluate(`() => void (${measure})(${TURNS})`);
    const times = await eventually(() => app.evaluate(() => window.times), 300);
    for (const [name, all] of Object.entries(times)) {
      const sorted = all.map(Math.round).sort((a, b) => a - b);
      console.log(`${file}, ${name}: median ${sorted[TURNS >> 1]} ms, slowest ${sorted.at(-1)} ms`);
    }
    await app.quit();
  }
} finally {
  await desk.close();
}
