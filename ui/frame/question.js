// A question that a workflow asks before it writes.

import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";

/** @import { Label } from "./dom.js" */

/**
 * @param {Label} title
 * @param {{ text: string, notes: string[], answers: string[] }} question its first answer is the safest
 * @returns {Promise<number | undefined>} the answer's number, unless the user cancels
 */
export async function askQuestion(title, { text, notes, answers }) {
  const list = notes.length ? html("ul", {}, ...notes.map((note) => html("li", {}, note))) : "";
  const buttons = answers.map((label, n) =>
    button({ label: () => label, kind: n ? "plain" : "primary" }, () => dialog.close(`${n}`)),
  );
  const cancel = button({ label: "Cancel", kind: "plain" }, () => dialog.close());
  const { dialog, closed } = openDialog(
    "question wide",
    title,
    html("div", { class: "body" }, html("p", {}, text), list),
    html("footer", {}, cancel, ...buttons.reverse()),
  );
  await closed;
  return dialog.returnValue ? Number(dialog.returnValue) : undefined;
}
