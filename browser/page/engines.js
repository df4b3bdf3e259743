// Fairy-Stockfish, a separate program: each copy runs in a Worker, and talks in lines of text.

import { say } from "../../ui/frame/session.js";
import { tell } from "./connection.js";

/** @type {Map<number, Worker>} */
const engines = new Map();

/** @param {{ id: number, line: string | null }} message without a line, the engine is to end */
export function tellEngine({ id, line }) {
  if (line === null) {
    engines.get(id)?.terminate();
    engines.delete(id);
  } else if (!crossOriginIsolated) fail(id, "EngineNeedsIsolation");
  else (engines.get(id) ?? start(id)).postMessage(line);
}

/** @param {number} id */
function start(id) {
  const worker = new Worker("engine.js");
  worker.onmessage = ({ data }) => tell({ type: "engine", id, line: data });
  worker.onerror = () => fail(id, "EngineNotLoaded");
  engines.set(id, worker);
  return worker;
}

/**
 * The app quotes an engine's last words when it ends.
 * @param {number} id
 * @param {string} message
 */
function fail(id, message) {
  for (const line of [say(message), null]) tell({ type: "engine", id, line });
}
