// One watch on the page for all of its boards, which follow its language and colour scheme.

/** @type {Set<() => void>} */
export const pageListeners = new Set();

function tell() {
  for (const listener of pageListeners) listener();
}

const root = document.documentElement;
new MutationObserver(tell).observe(document, { subtree: true, attributeFilter: ["lang"] });
// Sites switch to dark by a class, a style or a data attribute of the root.
new MutationObserver(tell).observe(root, { attributes: true });

/** Resolves once the page's own text has all been parsed. */
export const parsed = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(undefined);
  else document.addEventListener("readystatechange", resolve, { once: true });
});
