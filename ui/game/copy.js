// Putting a game, a position or some moves on the clipboard.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { openDialog } from "../frame/dialog.js";
import { button, html } from "../frame/dom.js";
import { showToast } from "../frame/toasts.js";

/** @import { Copyable, Spot } from "../protocol.js" */

/**
 * @param {Spot} spot
 * @param {Copyable} what
 */
export const copy = (spot, what) => call("copy", { spot, what }).then(showToast);

/** @param {Spot} spot */
export async function copyAs(spot) {
  /** @type {Copyable | undefined} */
  let chosen;
  const groups = (await call("copy_choices", { spot })).map(({ title, choices }) => {
    const buttons = choices.map(({ title, what }) =>
      button({ label: () => title, kind: "plain" }, () => {
        chosen = what;
        dialog.close();
      }),
    );
    return html("section", {}, html("h3", {}, title), html("div", {}, ...buttons));
  });
  const body = html("div", { class: "body" }, ...groups);
  const { dialog, closed } = openDialog("copy-as", nameOf("CopyAs"), body);
  body.querySelector("button")?.focus();
  await closed;
  if (chosen) await copy(spot, chosen);
}
