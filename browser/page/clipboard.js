// The clipboard, which a browser guards. Where it refuses, the user copies or pastes by hand.

import { ask } from "../../ui/frame/dialog.js";
import { html, labelled } from "../../ui/frame/dom.js";
import { keyName } from "../../ui/frame/keyboard.js";
import { press } from "../../ui/frame/keys.js";
import { open } from "../../ui/frame/opening.js";
import { addTransferred } from "./picking.js";

/** The text of the paste that is being handled. @type {string | undefined} */
let pasted;

/** @param {string} about */
const textBox = (about) =>
  labelled(html("textarea", { class: "text-box", tabindex: 0, spellcheck: false }), about);

export async function readClipboard() {
  try {
    return pasted ?? (await navigator.clipboard.readText());
  } catch {
    const box = textBox("PasteInHere");
    return (await ask("PasteInHere", box, "Cancel", "Done")) === "Done" ? box.value : "";
  } finally {
    pasted = undefined;
  }
}

/** @param {string} text */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = Object.assign(textBox("CopyFromHere"), { value: text, readOnly: true });
    const asked = ask("CopyFromHere", box, "Done");
    box.select();
    await asked;
  }
}

/** @param {Event} event */
const isForApp = ({ target }) =>
  !document.querySelector("dialog") &&
  !(/** @type {Element} */ (target).matches?.("input,textarea"));

/** Leaves Ctrl+V to the browser, whose own paste needs no permission and brings files too. */
export function listenForPastes() {
  const leave = (/** @type {KeyboardEvent} */ event) =>
    keyName(event) === "Ctrl+V" && isForApp(event) && event.stopImmediatePropagation();
  addEventListener("keydown", leave, { capture: true });
  addEventListener("paste", async (event) => {
    const { clipboardData } = /** @type {ClipboardEvent} */ (event);
    if (!clipboardData || !isForApp(event)) return;
    event.preventDefault();
    pasted = clipboardData.getData("text/plain");
    if (!clipboardData.files.length) return void press("Ctrl+V");
    pasted = undefined;
    await open(await addTransferred(clipboardData));
  });
}
