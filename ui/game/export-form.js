// The export dialog: a list of targets, and beside it the choices that the selected one has.

import { openDialog } from "../frame/dialog.js";
import { button, dataAt, dotted, html, selectOption } from "../frame/dom.js";
import { say } from "../frame/session.js";

/** @import { Label } from "../frame/dom.js" */
/** @import { ExportField, ExportTarget } from "../protocol.js" */

/**
 * @param {ExportTarget[]} targets
 * @param {Label} heading
 * @returns {Promise<{ title: string, choices: Record<string, string> } | undefined>}
 */
export async function chooseExport(targets, heading) {
  /** @type {Record<string, string>} */
  const choices = {};
  const rows = targets.map(({ title, extension, variant }, n) =>
    html(
      "div",
      {
        role: "option",
        "data-index": n,
        class: n > 0 && variant !== targets[n - 1].variant ? "parted" : undefined,
      },
      html("span", {}, title),
      html("kbd", {}, `.${extension}`),
    ),
  );
  const list = html(
    "div",
    { class: "choices", role: "listbox", tabindex: 0, "aria-label": say("ChooseFormat") },
    ...rows,
  );
  const form = html("div", { class: "form" });
  const isMixed = ["xiangqi", "shogi"].every((game) => targets.some((it) => it.variant === game));
  let selected = 0;
  const select = (/** @type {number} */ index) => {
    selected = selectOption(list, index);
    const { title, about, variant, fields } = targets[selected];
    const game = isMixed && say(variant === "shogi" ? "Shogi" : "Xiangqi");
    const detail = html("p", { class: "detail" });
    const describe = () => {
      const isMerged = choices.merge && fields.some(({ name }) => name === "merge");
      detail.replaceChildren(dotted(game, isMerged ? say("ExportOneFile") : about));
    };
    form.onchange = describe;
    describe();
    form.replaceChildren(html("h3", {}, title), detail, ...fields.map((it) => line(it, choices)));
  };
  const accept = () => dialog.close("export");
  const { dialog, frame, closed } = openDialog(
    "exporting",
    heading,
    html("div", { class: "sides" }, list, form),
    html(
      "footer",
      {},
      button({ label: "Cancel", kind: "plain" }, () => dialog.close()),
      button({ label: "ExportGo", kind: "primary" }, accept),
    ),
  );
  select(0);
  list.addEventListener("click", (event) => {
    const index = dataAt(event, "index");
    if (index) select(Number(index));
    if (index && event.detail === 2) accept();
  });
  frame.addEventListener("keydown", (event) => {
    const step = event.target === list && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) select(selected + step);
    else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) accept();
    else return;
    event.preventDefault();
  });
  await closed;
  return dialog.returnValue ? { title: targets[selected].title, choices } : undefined;
}

/**
 * @param {ExportField} field
 * @param {Record<string, string>} choices
 */
function line({ name, label, values }, choices) {
  const options = values.map(({ value, label }) => html("option", { value }, label));
  const select = html("select", { name }, ...options);
  select.selectedIndex = Math.max(
    0,
    values.findIndex(({ value }) => value === choices[name]),
  );
  select.addEventListener("change", () => {
    choices[name] = select.value;
  });
  return html("label", {}, html("span", {}, label), select);
}
