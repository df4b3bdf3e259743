// Keeps repeated updates from piling up.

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
