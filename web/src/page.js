// One watch on the page for all of its boards: its language, colour scheme and scrolling.

/** @type {Set<() => void>} */
export const pageListeners = new Set();

function notify() {
  for (const listener of pageListeners) listener();
}

const root = document.documentElement;
new MutationObserver(notify).observe(document, { subtree: true, attributeFilter: ["lang"] });
// Sites switch to dark by a class, a style or a data attribute of the root.
new MutationObserver(notify).observe(root, { attributes: true });

/** Up to this many boards are drawn at once, wherever they are. */
const CROWD = 8;

/** Whether the page has so many boards that those out of sight should wait. */
export const isCrowded = () => pageListeners.size > CROWD;

/** @type {WeakMap<Element, () => void>} */
const waiting = new WeakMap();

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) waiting.get(target)?.();
  },
  { rootMargin: "50%" },
);

/**
 * Does a job once, when an element nears the window or the page is printed.
 * @param {Element} element
 * @param {() => void} job
 * @returns {() => void} calls the job off
 */
export function whenNear(element, job) {
  const cancel = () => {
    nearness.unobserve(element);
    removeEventListener("beforeprint", run);
  };
  const run = () => {
    cancel();
    job();
  };
  waiting.set(element, run);
  nearness.observe(element);
  addEventListener("beforeprint", run);
  return cancel;
}

/** Resolves once the page's own text has all been parsed. */
export const parsed = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(undefined);
  else document.addEventListener("readystatechange", resolve, { once: true });
});
