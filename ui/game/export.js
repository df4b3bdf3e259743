// Choosing what to export as, and reporting what was saved.

import { call, release } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { ask, choose, waitFor } from "../frame/dialog.js";
import { dotted, html } from "../frame/dom.js";
import { say } from "../frame/session.js";
import { showToast } from "../frame/toasts.js";

/** @import { Label } from "../frame/dom.js" */
/** @import { ExportTarget, Saved, Spot } from "../protocol.js" */

/** @param {Spot} spot */
export async function exportGame(spot) {
  const title = await chooseTarget(await call("game_targets", { spot }), "ExportTitle");
  if (title) await report(await call("export_game", { spot, title }));
}

/** @param {number} id */
export async function exportTable(id) {
  const { targets, job } = await call("table_targets", { id });
  try {
    if (!targets.length) return showToast(say("NoGamesHere"));
    const title = await chooseTarget(targets, nameOf("ExportTable"));
    if (title)
      await report(await waitFor("ExportWriting", call("export_table", { id, job, title })));
  } finally {
    release(job);
  }
}

/**
 * @param {ExportTarget[]} targets
 * @param {Label} heading
 */
async function chooseTarget(targets, heading) {
  const isMixed = ["xiangqi", "shogi"].every((game) =>
    targets.some(({ variant }) => variant === game),
  );
  const choices = targets.map(({ title, extension, about, variant }, n) => ({
    name: title,
    detail: dotted(isMixed && say(variant === "shogi" ? "Shogi" : "Xiangqi"), about),
    note: `.${extension}`,
    parted: n > 0 && variant !== targets[n - 1].variant,
  }));
  return (await choose(choices, { kind: "export", title: heading }))?.name;
}

/** @param {Saved | null | undefined} saved */
async function report(saved) {
  if (!saved) return;
  if (!saved.notes.length) return showToast(saved.news);
  const prefix = saved.heading && `${saved.heading} `;
  const notes = html("ul", {}, ...saved.notes.map((note) => html("li", {}, prefix + note)));
  await ask("ExportTitle", html("div", {}, html("p", {}, saved.news), notes), "Done");
}
