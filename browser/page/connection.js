// The page's side of the Worker.

/** @import { Request } from "../../ui/protocol.js" */
/** @import { ToPage, ToWorker } from "../messages.js" */
/** @typedef {typeof import("../worker/files.js")} Disk */

/** @type {Worker | undefined} */
let worker;
let lastId = 0;
/** @type {Map<number, { resolve: (reply: never) => void, reject: (cause: string) => void }>} */
const pending = new Map();
/** @type {Map<string, (message: never) => unknown>} */
const listeners = new Map();
/** A reply waits for this, so that "saved" is not said before the file is. @type {Promise<unknown>} */
let handingOn = Promise.resolve();

export function connect() {
  worker = new Worker("worker.js", { type: "module" });
  worker.onerror = ({ message }) => take({ type: "crash", cause: message ?? "worker.js" });
  worker.onmessage = ({ data }) => take(data);
  const minutes = new Date().getTimezoneOffset();
  const offset = `${minutes < 0 ? "-" : ""}${Math.floor(Math.abs(minutes) / 60)}:${`${Math.abs(minutes) % 60}`.padStart(2, "0")}`;
  tell({ type: "start", variables: [`LANG=${navigator.language}`, `TZ=LOC${offset}`] });
}

export const disconnect = () => worker?.terminate();

/** @param {ToPage} message */
function take(message) {
  if (message.type === "reply" || message.type === "failure") {
    const { resolve, reject } = pending.get(message.id) ?? {};
    pending.delete(message.id);
    const answer = () =>
      message.type === "reply"
        ? resolve?.(/** @type {never} */ (message.reply))
        : reject?.(message.cause);
    handingOn.then(answer);
    return;
  }
  const listen = () => listeners.get(message.type)?.(/** @type {never} */ (message));
  if (message.type === "written") handingOn = handingOn.then(listen).catch(reportError);
  else listen();
}

/**
 * @template {ToPage["type"]} Type
 * @param {Type} type
 * @param {(message: ToPage & { type: Type }) => unknown} listener
 */
export const on = (type, listener) => listeners.set(type, listener);

/** @param {ToWorker} message */
export const tell = (message) => worker?.postMessage(message);

/**
 * @param {{ type: "request", request: Request } | { type: "disk", name: string, values: unknown[] }} message
 * @returns {Promise<{ value?: unknown }>}
 */
export const exchange = (message) =>
  new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve, reject });
    tell({ ...message, id: lastId });
  });

/**
 * Calls a function of the worker's disk.
 * @template {keyof Disk} Name
 * @param {Name} name
 * @param {Parameters<Disk[Name]>} values
 */
export const disk = async (name, ...values) =>
  /** @type {Awaited<ReturnType<Disk[Name]>>} */ (
    (await exchange({ type: "disk", name, values })).value
  );

/** Resolves once the browser has all that there is to keep. */
export function keepNow() {
  tell({ type: "keep_now" });
  return disk("flush");
}
