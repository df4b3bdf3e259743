// The browser's Back, and a phone's, goes back in the app for as long as there is somewhere to go.

const IN_APP = "in the app";

function goBack() {
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  dialog?.close();
  /** @type {HTMLElement[]} */
  const ways = [...document.querySelectorAll("button")].filter(
    (it) => /^(Close|Parent)$/.test(it.dataset.command ?? "") && !it.disabled && it.offsetWidth,
  );
  if (!dialog) ways[0]?.click();
  return !!dialog || ways.length > 0;
}

export function followBack() {
  // Browsers pass over an entry that was made without the user's touch.
  const enter = () => history.state === IN_APP || history.pushState(IN_APP, "");
  addEventListener("click", enter, { capture: true });
  addEventListener("popstate", () => {
    if (location.hash || history.state === IN_APP) return;
    if (goBack()) enter();
    else history.back();
  });
}
