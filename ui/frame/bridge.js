// The way to the Rust side. A path crosses it as a "place": a string that only Rust looks into.

/** @typedef {{ place: string, name: string, path: string }} Named */

/**
 * Runs a command. It rejects with a message for the user.
 * @param {string} command
 * @param {object} [parameters]
 * @returns {Promise<any>}
 */
export const call = (command, parameters) =>
  Reflect.get(window, "__TAURI__").core.invoke(command, parameters);

/**
 * Lets go of a listing, a table, a game or running work.
 * @param {number | null | undefined} id
 */
export function release(id) {
  if (id) call("release", { id });
}

/**
 * Listens for news from the Rust side.
 * @param {string} type
 * @param {(detail: any) => unknown} handle
 * @param {AbortSignal} [until]
 */
export function hear(type, handle, until) {
  addEventListener(type, (event) => handle(Reflect.get(event, "detail")), { signal: until });
}

/**
 * Wraps work so that it never runs twice at once: calls made meanwhile become one more run.
 * @param {() => Promise<unknown>} work
 * @returns {() => Promise<void>} resolves after a run that began after the call
 */
export function coalesced(work) {
  let last = Promise.resolve();
  let isWaiting = false;
  const run = async () => {
    isWaiting = false;
    await work();
  };
  return () => {
    if (!isWaiting) last = last.then(run, run);
    isWaiting = true;
    return last;
  };
}
