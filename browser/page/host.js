// The browser as the interface's host.

import { raise } from "../../ui/frame/bridge.js";
import { commandButton, nameOf } from "../../ui/frame/commands.js";
import { say } from "../../ui/frame/session.js";
import { showOffer } from "../../ui/frame/toasts.js";
import { readClipboard, writeClipboard } from "./clipboard.js";
import { disk, exchange, on, tell } from "./connection.js";
import { tellEngine } from "./engines.js";
import { share } from "./links.js";
import { choose } from "./picking.js";
import { showStorage } from "./storage.js";
import { deliver } from "./writing.js";

/** @import { Host } from "../../ui/frame/bridge.js" */
/** @import { OptionRow } from "../../ui/protocol.js" */

/** @type {Host} */
export const browserHost = {
  isBrowser: true,
  share,
  commands: { Storage: showStorage },
  async send(request) {
    if (request.type === "paste" || request.type === "paste_here")
      tell({ type: "clipboard", text: await readClipboard() });
    if (request.type === "index") await keepLibrary(request.places);
    const isTableEdit = Number(/^games_(change|answer)$/.test(request.type));
    tableEdits += isTableEdit;
    try {
      return tidied(request.type, await exchange({ type: "request", request }));
    } finally {
      tableEdits -= isTableEdit;
    }
  },
};

/** How many changes to a table's games are under way, each of which saves at once. */
let tableEdits = 0;

/**
 * Takes out what has no meaning in a browser.
 * @param {string} type
 * @param {{ value?: unknown }} reply
 */
function tidied(type, { value }) {
  if (type === "engine_options") {
    const rows = /** @type {OptionRow[]} */ (value);
    return { value: rows.filter(({ name }) => !/File|Path|Syzygy|960|NNUE/.test(name)) };
  }
  // The device has no such folders.
  for (const key of ["news", "done"]) {
    const text = Object(value)[key];
    if (typeof text === "string") Object(value)[key] = text.replace(/\/(Files|Downloads)\//g, "");
  }
  return { value };
}

/** @param {string} message its name */
export const offerStorage = (message) =>
  showOffer(say(message), commandButton("Storage", { label: nameOf("Storage"), kind: "plain" }));

/** @param {string[]} places */
async function keepLibrary(places) {
  await disk("keep", places);
  // Firefox asks the user, and the others decide by themselves.
  navigator.storage?.persist().then(
    (isGranted) => isGranted || offerStorage("StorageNotice"),
    () => {},
  );
}

export function serveApp() {
  on("event", ({ event }) => raise(event));
  on("title", ({ text }) => Object.assign(document, { title: text }));
  on("clipboard", ({ text }) => writeClipboard(text));
  on("engine", tellEngine);
  on("written", (written) => deliver(written, !!written.isKept && tableEdits > 0));
  on("choose", async ({ id, dialog }) => {
    let places = /** @type {string[]} */ ([]);
    try {
      places = await choose(dialog);
    } finally {
      tell({ type: "chosen", id, places });
    }
  });
}
