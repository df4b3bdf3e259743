// What a key press is, whatever the system, the layout and the input method.

import { host } from "./bridge.js";

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Escape: "Esc",
  ContextMenu: "Shift+F10",
  " ": "Space",
};
/** The keys with which WebView2 reloads the page, and so drops all that is open. */
const RELOAD = /^((Ctrl\+)?(Shift\+)?(F5|BrowserRefresh)|Ctrl\+(Shift\+)?R)$/;
/** The `keyCode` of a key that an input method has taken. */
const INPUT_METHOD = 229;

/**
 * A key as the table of commands names it.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  const key = KEY_NAMES[event.key] ?? event.key;
  const shift = event.shiftKey ? "Shift+" : "";
  // On a Mac, Alt changes the character, and other layouts have no Latin ones.
  const isNamed = event.key.length > 1 && event.key !== "Dead";
  const character = /^[!-~]$/.test(key) ? key : event.code.replace("Key", "");
  const letter = isNamed ? key : character.toUpperCase();
  // Windows reports AltGr as Ctrl and Alt, and lets those two stand in for it.
  const typesSign = event.ctrlKey && event.altKey && /^[^a-z\d]$/i.test(key);
  if (typesSign || event.getModifierState("AltGraph")) return key;
  if (event.ctrlKey || event.metaKey) return `Ctrl+${shift}${letter}`;
  if (event.altKey) return `Alt+${letter}`;
  // Caps Lock must not turn one command into another.
  if (/^[a-z]$/i.test(key)) return event.shiftKey ? letter : key.toLowerCase();
  return /^(F\d|↑|↓|PgUp|PgDn|Home|End)/.test(key) ? shift + key : key;
}

/**
 * Keeps the web view from reloading, and an input method's keys from the page. It must listen first.
 * @param {KeyboardEvent} event
 */
export function guardKey(event) {
  if (!host?.isBrowser && RELOAD.test(keyName(event))) event.preventDefault();
  // WebKit has cleared `isComposing` by the Enter that confirms the text.
  if (event.isComposing || event.keyCode === INPUT_METHOD) event.stopImmediatePropagation();
}
