// Copying a file or folder out of an archive.

import { call, release } from "../frame/bridge.js";
import { ask, waitFor } from "../frame/dialog.js";
import { dotted, html } from "../frame/dom.js";
import { say } from "../frame/session.js";
import { showError, showToast } from "../frame/toasts.js";

/** @param {{ name: string, place: string }} entry */
export async function copyOut({ name, place }) {
  const title = () => say("CopyTitle", name);
  const into = await call("choose_copy_folder", { title: title() });
  if (!into) return;
  const copy = (/** @type {boolean} */ replace) =>
    waitFor("Copying", call("copy_out", { place, into, replace }));
  try {
    let copied = await copy(false);
    if (copied?.existing) {
      const question = html("p", {}, say("AlreadyThere", copied.existing));
      const answer = await ask(title, question, "ReplaceExisting", "KeepExisting");
      if (answer === "ReplaceExisting") copied = await copy(true);
    }
    if (copied) (copied.complaint ? showError : showToast)(dotted(copied.news, copied.complaint));
  } finally {
    release(into);
  }
}
