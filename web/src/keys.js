// The terminal app's keys, as commands.

/** @type {Record<string, string>} */
const COMMANDS = {
  ArrowRight: "next",
  ArrowLeft: "back",
  ArrowDown: "next-variation",
  ArrowUp: "previous-variation",
  Home: "start",
  End: "end",
  "]": "next-branch",
  "[": "previous-branch",
  f: "flip",
  n: "notation",
  j: "scroll-down",
  k: "scroll-up",
  PageDown: "next-game",
  PageUp: "previous-game",
  " ": "autoplay",
  Escape: "cancel",
};

/**
 * The command for a key, unless the key belongs to the browser or to the control that has it.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function commandFor(event) {
  const { key, target } = event;
  // Many keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt.
  const isAltGr =
    event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey && /^[[\]]$/.test(key));
  const modified = event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGr);
  const pressesButton = key === " " && target instanceof HTMLButtonElement;
  if (modified || pressesButton || event.defaultPrevented) return;
  const hasOwnKeys = /** @type {Element | null} */ (target)?.closest(
    "select,dialog,[part=comment]",
  );
  return hasOwnKeys ? undefined : COMMANDS[key];
}
