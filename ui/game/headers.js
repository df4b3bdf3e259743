// The form with all of a game's headers.

import { call } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { openDialog } from "../frame/dialog.js";
import { button, field, html } from "../frame/dom.js";
import { say } from "../frame/session.js";

/** @import { HeaderField } from "../protocol.js" */
/** @import { OpenGame } from "./open-game.js" */

/** @typedef {{ name: () => string, control: HTMLInputElement | HTMLSelectElement, was: string }} Line */

/** @param {OpenGame} game */
export async function editHeaders(game) {
  const fields = await game.inTurn(() => call("headers", { game: game.id }));
  const sides = ["First", "Second"].map(
    (name) => fields.find((it) => it.name === name)?.label ?? "",
  );
  const form = html("div", { class: "body form" });
  const complaint = html("p", { class: "wrong", role: "alert" });
  /** @type {Line[]} */
  const lines = fields.map((header) => {
    const control = header.name === "Result" ? resultChooser(sides) : textField(header);
    control.value = header.value;
    form.append(html("label", {}, html("span", {}, header.label), control));
    return { name: () => header.name, control, was: control.value };
  });

  const addLine = () => {
    const [name, control] = [field("HeaderName"), field("HeaderValue")];
    lines.push({ name: () => name.value, control, was: "" });
    form.append(html("div", {}, name, control));
    name.focus();
  };
  const apply = async () => {
    const changed = lines.filter(({ control, was }) => control.value !== was);
    /** @type {[string, string][]} */
    const value = changed.map(({ name, control }) => [name(), control.value]);
    try {
      await game.edit({ type: "headers", value });
      dialog.close();
    } catch (cause) {
      complaint.replaceChildren(`${cause}`);
    }
  };
  const footer = html(
    "footer",
    {},
    button({ icon: "add", label: "AddHeader" }, addLine),
    button({ label: "Cancel", kind: "plain" }, () => dialog.close()),
    button({ label: "Done", kind: "primary" }, apply),
  );
  const { dialog, closed } = openDialog("headers", nameOf("EditHeaders"), form, complaint, footer);
  // A slip of the mouse must not cost what has been typed.
  dialog.addEventListener(
    "mousedown",
    (event) => event.target === dialog && event.stopImmediatePropagation(),
    true,
  );
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply();
  });
  await closed;
}

/** @param {HeaderField} header */
function textField({ name }) {
  const placeholder = name === "Date" ? "YYYY-MM-DD" : undefined;
  return html("input", { name, placeholder, spellcheck: false, autocomplete: "off" });
}

/** @param {string[]} sides */
function resultChooser([first, second]) {
  const results = {
    "*": say("NoResult"),
    "1-0": say("SideWon", first),
    "0-1": say("SideWon", second),
    "1/2-1/2": say("Draw"),
  };
  const options = Object.entries(results).map(([value, name]) => html("option", { value }, name));
  return html("select", { name: "Result" }, ...options);
}
