// Choosing what to export as, and reporting what was saved.

import { call, release } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { ask, waitFor } from "../frame/dialog.js";
import { html } from "../frame/dom.js";
import { say } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";
import { chooseExport } from "./export-form.js";

/** @import { Saved, Selection, Spot } from "../protocol.js" */

/** @param {Spot} spot */
export async function exportGame(spot) {
  const chosen = await chooseExport(await call("game_targets", { spot }), "ExportTitle");
  if (chosen) await report(await call("export_game", { spot, ...chosen }));
}

/**
 * Exports a table's games or a search's hits.
 * @param {number} id
 * @param {Selection} [selected] none means all
 */
export async function exportTable(id, selected) {
  const selection = selected ?? { type: "all_but", keys: [] };
  const { targets, job } = await call("table_targets", { id, selection });
  try {
    if (!targets.length) return showToast(say("NoGamesHere"));
    const chosen = await chooseExport(targets, selected ? "ExportSelected" : nameOf("ExportTable"));
    if (chosen)
      await report(await waitFor("ExportWriting", call("export_table", { job, ...chosen })));
  } finally {
    release(job);
  }
}

/** @param {Saved | null | undefined} saved */
async function report(saved) {
  if (!saved) return;
  if (!saved.notes.length) return showToast(saved.news);
  const prefix = saved.heading && `${saved.heading} `;
  const notes = html("ul", {}, ...saved.notes.map((note) => html("li", {}, prefix + note)));
  await ask("ExportTitle", html("div", {}, html("p", {}, saved.news), notes), "Done");
}
