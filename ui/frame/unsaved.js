// The games that may hold unsaved work, found by where they are on the page.

/**
 * @typedef {object} Work
 * @property {HTMLElement} element
 * @property {boolean} isUnsaved
 * @property {boolean} isAtRisk whether it is unsaved, or a change is on its way
 * @property {() => Promise<boolean>} settle asks what to do with it; false if the user keeps it open
 * @property {() => Promise<unknown>} close
 */

/** @type {Set<Work>} */
export const allWork = new Set();

/** Fires "change" when some work has become unsaved, or saved. */
export const workEvents = new EventTarget();

/** @param {Element} part */
export const workIn = (part) => [...allWork].filter(({ element }) => part.contains(element));

/**
 * Asks about each unsaved game in a part of the page.
 * @param {Element} part
 * @returns {Promise<boolean>} whether it can be closed now
 */
export async function mayClose(part) {
  for (const work of workIn(part)) {
    if (!(await work.settle())) return false;
  }
  return true;
}
