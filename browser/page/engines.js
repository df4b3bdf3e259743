// Fairy-Stockfish, a separate program: each copy runs in a Worker, and talks in lines of text.

import { say } from "../../ui/frame/session.js";
import { tell } from "./connection.js";

/** How long the first greeting may take, in ms. Each further try gets twice as long, for a slow download. */
const FIRST_WAIT = 4000;

/** @type {Map<number, { worker: Worker, timer: number }>} */
const engines = new Map();

/** @param {{ id: number, line: string | null }} message without a line, the engine is to end */
export function tellEngine({ id, line }) {
  if (line === null) end(id);
  else if (!crossOriginIsolated) fail(id, "EngineNeedsIsolation");
  else if (engines.has(id)) engines.get(id)?.worker.postMessage(line);
  else start(id, line, FIRST_WAIT);
}

/**
 * In a busy Firefox an engine sometimes stops for good as it starts, so a silent one is started again.
 * @param {number} id
 * @param {string} greeting
 * @param {number} wait
 */
function start(id, greeting, wait) {
  end(id);
  const worker = new Worker("engine.js");
  const timer = window.setTimeout(() => start(id, greeting, 2 * wait), wait);
  worker.onmessage = ({ data }) => {
    if (data === `${greeting}ok`) clearTimeout(timer);
    tell({ type: "engine", id, line: data });
  };
  worker.onerror = () => fail(id, "EngineNotLoaded");
  worker.postMessage(greeting);
  engines.set(id, { worker, timer });
}

/** @param {number} id */
function end(id) {
  const engine = engines.get(id);
  clearTimeout(engine?.timer);
  engine?.worker.terminate();
  engines.delete(id);
}

/**
 * The app quotes an engine's last words when it ends.
 * @param {number} id
 * @param {string} message
 */
function fail(id, message) {
  end(id);
  for (const line of [say(message), null]) tell({ type: "engine", id, line });
}
