// One tab at a time has Qifu's storage. Another can ask for it, and the work goes over with it.

import { showScreen } from "./screen.js";

const NAME = "qifu";
const WANTED = "wanted";
/** How long a tab that is closing or reloading may still hold the lock, in ms. */
const HANDOVER = 700;
/** How long the other tab has to answer, before the user is told to go there. */
const PATIENCE = 5000;

/**
 * Resolves once this tab has the storage.
 * @param {() => Promise<unknown>} giveUp stops this tab's use of it, or throws if it cannot
 */
export async function beTheOnlyTab(giveUp) {
  // Locks need a secure address.
  if (!navigator.locks) return;
  const channel = new BroadcastChannel(NAME);
  let timer = 0;
  const wait = (/** @type {number} */ time, /** @type {"OtherTab" | "OtherTabBusy"} */ words) => {
    clearTimeout(timer);
    timer = window.setTimeout(showScreen, time, words, "UseHere", ask);
  };
  const ask = () => {
    channel.postMessage(WANTED);
    wait(PATIENCE, "OtherTabBusy");
  };
  if (history.state === WANTED) ask();
  else wait(HANDOVER, "OtherTab");
  history.replaceState(null, "");
  /** @type {() => void} */
  const release = await new Promise((got) => {
    // Where storage is refused, so are locks, and there is nothing to share.
    navigator.locks
      .request(NAME, () => new Promise((done) => got(() => done(null))))
      .catch(() => got(() => {}));
  });
  clearTimeout(timer);
  channel.onmessage = async () => {
    await giveUp();
    channel.close();
    release();
    showScreen("OtherTab", "UseHere", () => {
      history.replaceState(WANTED, "");
      location.reload();
    });
  };
}
