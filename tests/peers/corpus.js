// `node corpus.js QIFU PATH...` has every shogi peer read every game, as QIFU writes it.

import { convertedGames, PEERS, trial } from "./shogi-peers.js";

const [qifu, ...paths] = process.argv.slice(2);

for (const ending of new Set(PEERS.map((peer) => peer.ending))) {
  const games = convertedGames(qifu, paths, ending);
  for (const peer of PEERS.filter((peer) => peer.ending === ending)) {
    const { given, misread } = trial(peer, games);
    const read = `${given - misread.length} of ${given}`;
    console.log(`${peer.name} reads ${read} as .${ending}; ${games.length - given} are beyond it`);
    for (const line of misread.slice(0, 5)) console.log(`  ${line}`);
    if (misread.length > 0 || given === 0) process.exitCode = 1;
  }
}
