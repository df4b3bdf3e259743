// Offering back the work that was open when Qifu last stopped.

import { call, hear } from "../frame/bridge.js";
import { openDialog } from "../frame/dialog.js";
import { button, dotted, html, localized } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { showError } from "../frame/toasts.js";
import { openDocument } from "./document.js";

/** @import { KeptWork } from "../protocol.js" */

/** @param {(fen: string) => unknown} showReaching */
export async function offerRecovery(showReaching) {
  hear("recovery", async () => {
    const trouble = await call("recovery_trouble");
    if (trouble) showError(trouble);
  });
  const { works, troubles } = await call("kept_work");
  if (troubles.length) showError(troubles.join(" "));
  if (!works.length) return;

  const offered = new Set(works.keys());
  /** @param {KeptWork} work @param {number} number */
  const row = ({ name, file, detail }, number) => {
    const discard = async () => {
      await call("discard_kept", { number });
      offered.delete(number);
      element.remove();
      if (!offered.size) dialog.close();
    };
    const about = html(
      "div",
      {},
      html("b", {}, name),
      html("small", { title: file }, dotted(detail, file)),
    );
    const element = html(
      "li",
      {},
      icon("record"),
      about,
      button({ label: "DiscardWork" }, discard),
    );
    return element;
  };
  const { dialog, closed } = openDialog(
    "question wide recovery",
    "RecoverTitle",
    html(
      "div",
      { class: "body" },
      localized("p", {}, "RecoverQuestion"),
      html("ul", {}, ...works.map(row)),
    ),
    html(
      "footer",
      {},
      button({ label: "RecoverLater", kind: "plain" }, () => dialog.close()),
      button({ label: "RecoverNow", kind: "primary" }, () => dialog.close("recover")),
    ),
  );
  await closed;
  if (!dialog.returnValue) return;
  for (const number of offered) {
    await call("recover", { number }).then((game) => openDocument(game, showReaching), showError);
  }
}
