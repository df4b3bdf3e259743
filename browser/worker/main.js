// The Worker that runs the app, and hands on what it writes.

import { DOWNLOADS, FILES, isIn, OWN, rootOf, TEMPORARY } from "../places.js";
import { startApp } from "./app.js";
import { zip } from "./backup.js";
import { changes, Folder, filesOf, root } from "./disk.js";
import * as files from "./files.js";
import { keeper } from "./keeper.js";

/** @import { ToPage, ToWorker } from "../messages.js" */

/** A turn that takes less than this, in ms, has only found its tasks waiting. */
const BUSY = 2;
const REST = 8;

const module = fetch("qifu.wasm")
  .then((response) => response.arrayBuffer())
  .then(WebAssembly.compile);
/** @type {Awaited<ReturnType<typeof startApp>>} */
let app;
let started = Promise.resolve();
let timer = 0;
let isTurnDue = false;
// Unlike a timer, a message is not held back, and the page's own still get through.
const alarm = new MessageChannel();
alarm.port1.onmessage = turn;

/** @param {ToPage} message */
const post = (message) => postMessage(message);

/** @param {unknown} cause */
function crash(cause) {
  alarm.port1.close();
  keeper.flush().then(() => post({ type: "crash", cause: `${cause}` }));
}

/** @param {string[]} variables */
async function start(variables) {
  for (const folder of [OWN, FILES, DOWNLOADS, TEMPORARY]) root.put(folder, new Folder());
  keeper.report = (trouble) => post({ type: "trouble", trouble });
  await keeper.load();
  app = await startApp(module, variables);
  // The first turn writes the samples, which are the same in every visit.
  app.turn();
  for (const file of changes.written) Object.assign(file, { modified: 0, isWritten: false });
  changes.written.clear();
}

function askForTurn() {
  clearTimeout(timer);
  if (!isTurnDue) alarm.port2.postMessage(0);
  isTurnDue = true;
}

function turn() {
  isTurnDue = false;
  const began = performance.now();
  try {
    const { wantsMore, messages } = app.turn();
    handOnWrites();
    messages.forEach(post);
    if (changes.any) keeper.flush();
    if (!wantsMore) return;
    if (performance.now() - began < BUSY) timer = self.setTimeout(askForTurn, REST);
    else askForTurn();
  } catch (cause) {
    crash(cause);
  }
}

function handOnWrites() {
  const written = [...changes.written].filter(
    ({ exists, path }) => exists && !isIn(path, OWN) && !isIn(path, TEMPORARY),
  );
  changes.written.clear();
  for (const { path, content } of written.filter(({ path }) => !isIn(path, DOWNLOADS))) {
    const isKept = isIn(path, FILES) && !keeper.trouble && !keeper.passing.has(rootOf(path));
    post({ type: "written", path, content, isKept });
  }
  const downloads = written.map(({ path }) => rootOf(path)).filter((it) => isIn(it, DOWNLOADS));
  for (const path of new Set(downloads)) {
    const all = filesOf(root.find(path));
    if (all.length === 1) post({ type: "written", path: all[0].path, content: all[0].content });
    else post({ type: "written", path: `${path}.zip`, content: zip(all, DOWNLOADS) });
    files.remove(path);
  }
}

/** @param {ToWorker & { type: "disk" }} request */
async function useDisk({ id, name, values }) {
  try {
    const value = await Reflect.get(files, name)(...values);
    postMessage({ type: "reply", id, reply: { value } });
  } catch (cause) {
    post({ type: "failure", id, cause: `${cause}` });
  }
  keeper.flush();
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") started = start(data.variables).catch(crash);
  await started;
  if (data.type === "disk") return useDisk(data);
  if (data.type === "start" || !app) return;
  app.tell(data);
  // What is to be kept must be on the disk before the page's next message.
  if (data.type === "keep_now") turn();
  else askForTurn();
};
