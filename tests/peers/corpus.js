// `node corpus.js QIFU PATH...` has every shogi peer read every game, as QIFU writes it.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { convertedGames, PEERS, trial } from "./shogi-peers.js";

/** @param {{ qifu: string, paths: string[], ending: string }} job */
function tryPeers({ qifu, paths, ending }) {
  const games = convertedGames(qifu, paths, ending);
  for (const peer of PEERS.filter((peer) => peer.ending === ending)) {
    const { given, misread } = trial(peer, games);
    const read = `${given - misread.length} of ${given}`;
    console.log(`${peer.name} reads ${read} as .${ending}; ${games.length - given} are beyond it`);
    for (const line of misread.slice(0, 5)) console.log(`  ${line}`);
    if (misread.length > 0 || given === 0) process.exitCode = 1;
  }
}

/** The peers read on one thread, so each core takes a file extension at a time. */
async function tryInParallel() {
  const [qifu, ...paths] = process.argv.slice(2);
  const endings = [...new Set(PEERS.map((peer) => peer.ending))];
  const work = async () => {
    for (let ending = endings.shift(); ending; ending = endings.shift()) {
      const worker = new Worker(new URL(import.meta.url), { workerData: { qifu, paths, ending } });
      const [status] = await once(worker, "exit");
      if (status !== 0) process.exitCode = 1;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

if (isMainThread) await tryInParallel();
else tryPeers(workerData);
