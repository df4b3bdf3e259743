// From keys to commands.

import { availableCommands } from "./commands.js";
import { keyName } from "./keyboard.js";

const SHORTCUT = /^(Esc|(Shift\+)?F\d+|(Ctrl|Alt)\+.*)$/;
/** The shortcuts that a text field has its own use for. */
const TEXT_EDITING = /^Ctrl\+(Shift\+)?([ACVXYZ←→↑↓]|Home|End|Backspace|Delete|Insert)$/;
/** The commands that open another list or board, which the next keys are meant for. */
const NAVIGATING = /^(Enter|Parent|OpenAll|NextGame|PreviousGame)$/;
/** How long typed-ahead keys wait, in ms, so that a slow file never blocks Esc. */
const TYPE_AHEAD_TIMEOUT = 1000;

/** The keys that have been typed ahead, while there is something to wait for. @type {string[] | undefined} */
let waiting;

/**
 * Whether a key belongs to the control that has the focus.
 * @param {EventTarget} control
 * @param {string} key
 */
function isHandledByControl(control, key) {
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
    // Undoing is meant for the game if nothing is typed, or if the text is the game's own comment.
    const isGames = control.value === "" || control instanceof HTMLTextAreaElement;
    if (TEXT_EDITING.test(key)) return !(isGames && /[YZ]$/.test(key));
    // Any other field leaves the keys of a list to the list below it.
    if (control.hasAttribute("data-own-keys")) return key === "Esc" || !SHORTCUT.test(key);
    return !(SHORTCUT.test(key) || /^(↑|↓|PgUp|PgDn|Enter)$/.test(key));
  }
  if (control instanceof HTMLSelectElement) return !SHORTCUT.test(key);
  return control instanceof HTMLButtonElement && /^(Enter|Space)$/.test(key);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.isTrusted || document.querySelector("dialog")) return;
  const key = keyName(event);
  if (isHandledByControl(event.composedPath()[0], key)) return;
  if (waiting) waiting.push(key);
  else if (!press(key)) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Runs the command that is bound to a key, and returns whether there is one.
 * @param {string} key
 */
export function press(key) {
  const offered = availableCommands().find(({ keys }) => keys.includes(key));
  const done = offered?.run();
  if (offered && NAVIGATING.test(offered.command)) bufferKeys(done);
  return !!offered;
}

/** @param {unknown} work */
function bufferKeys(work) {
  const held = /** @type {string[]} */ ([]);
  waiting = held;
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, TYPE_AHEAD_TIMEOUT))]).finally(
    () => {
      waiting = undefined;
      held.forEach(replay);
    },
  );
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
