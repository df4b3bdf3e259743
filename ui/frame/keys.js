// From keys to commands.

import { available } from "./commands.js";
import { keyName } from "./keyboard.js";

const SHORTCUT = /^(Esc|(Shift\+)?F\d+|(Ctrl|Alt)\+.*)$/;
/** The commands that lead to another list or board, which the next keys are meant for. */
const LEADING = /^(Enter|Parent|OpenAll|NextGame|PreviousGame)$/;
/** How long keys wait for that, so that a slow file never blocks Esc. */
const PATIENCE = 1000;

/** The keys that have been typed ahead, while there is something to wait for. @type {string[] | undefined} */
let waiting;

/**
 * Whether a key belongs to the control that has the focus.
 * @param {EventTarget} control
 * @param {string} key
 */
function keeps(control, key) {
  if (control instanceof HTMLInputElement) {
    return key === "Ctrl+V" || !(SHORTCUT.test(key) || /^(↑|↓|PgUp|PgDn|Enter)$/.test(key));
  }
  if (control instanceof HTMLSelectElement) return !SHORTCUT.test(key);
  return control instanceof HTMLButtonElement && /^(Enter|Space)$/.test(key);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.isTrusted || document.querySelector("dialog")) return;
  const key = keyName(event);
  if (keeps(event.composedPath()[0], key)) return;
  if (waiting) waiting.push(key);
  else if (!press(key)) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Does what a key means here, and tells whether it means anything.
 * @param {string} key
 */
function press(key) {
  const offered = available().find(({ keys }) => keys.includes(key));
  const done = offered?.run();
  if (offered && LEADING.test(offered.command)) holdKeys(done);
  return !!offered;
}

/** @param {unknown} work */
function holdKeys(work) {
  const held = /** @type {string[]} */ ([]);
  waiting = held;
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE))]).finally(() => {
    waiting = undefined;
    held.forEach(replay);
  });
}

/** @param {string} key */
function replay(key) {
  const isTyped =
    document.activeElement instanceof HTMLInputElement && key.length === 1 && !/[←-↓]/.test(key);
  if (waiting) waiting.push(key);
  else if (isTyped) document.execCommand("insertText", false, key);
  else press(key);
}

export const listenForKeys = () => addEventListener("keydown", onKey, { capture: true });
