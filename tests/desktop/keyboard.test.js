// Keys as WebKit, WebView2 and Windows report them. These tests need no app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { guardKey, keyName } from "../../ui/frame/keyboard.js";
import { commandFor } from "../../web/src/keys.js";

/** A keydown event with these properties. */
const keydown = ({ altGraph = false, ...properties }) =>
  Object.assign(new Event("keydown", { cancelable: true }), {
    code: "",
    getModifierState: () => altGraph,
    ...properties,
  });

/** Whether a key gets past the guard to the page, and to the web view. */
function press(properties) {
  const target = new EventTarget();
  let page = false;
  target.addEventListener("keydown", guardKey);
  target.addEventListener("keydown", () => {
    page = true;
  });
  const view = target.dispatchEvent(keydown(properties));
  return { page, view };
}

test("the Enter that confirms an input method runs no command", () => {
  const confirms = { page: false, view: true };
  assert.deepEqual(press({ key: "Enter", keyCode: 229, isComposing: false }), confirms);
  assert.deepEqual(press({ key: "Enter", keyCode: 13, isComposing: true }), confirms);
  assert.deepEqual(press({ key: "Enter", keyCode: 13 }), { page: true, view: true });
});

test("no key reloads the page, and F5 still reaches its command", () => {
  for (const shiftKey of [false, true]) {
    for (const key of [
      { key: "F5", code: "F5" },
      { key: "F5", code: "F5", ctrlKey: true },
      { key: "r", code: "KeyR", ctrlKey: true },
      { key: "к", code: "KeyR", ctrlKey: true },
      { key: "BrowserRefresh", code: "BrowserRefresh" },
    ]) {
      assert.deepEqual(press({ ...key, shiftKey }), { page: true, view: false }, key.key);
    }
  }
  assert.equal(press({ key: "r", code: "KeyR" }).view, true);
  assert.equal(press({ key: "®", code: "KeyR", ctrlKey: true, altKey: true }).view, true);
});

test("a bracket typed with AltGr is a bracket, in the app and on a web board", () => {
  globalThis.HTMLSelectElement = class {};
  for (const altGraph of [false, true]) {
    const event = keydown({ key: "[", code: "Digit8", ctrlKey: true, altKey: true, altGraph });
    assert.deepEqual([keyName(event), commandFor(event)], ["[", "previous-branch"]);
  }
  const chord = keydown({ key: "[", code: "BracketLeft", ctrlKey: true });
  assert.deepEqual([keyName(chord), commandFor(chord)], ["Ctrl+[", undefined]);
});
