// The list of engines, and their options.

import { call, host } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { ask, openDialog, waitFor } from "../frame/dialog.js";
import { button, html, labelled, localized, set } from "../frame/dom.js";
import { icon } from "../frame/icons.js";
import { say } from "../frame/session.js";

/** @import { EngineRow, OptionRow } from "../protocol.js" */

export async function showEngines() {
  const list = html("ul", { class: "roots" });
  const error = html("p", { class: "wrong", role: "alert" });
  /** @param {() => Promise<unknown>} work */
  const change = async (work) => {
    error.replaceChildren();
    await work().catch((cause) => error.replaceChildren(`${cause}`));
    const rows = await call("engines").catch((cause) => error.replaceChildren(`${cause}`));
    list.replaceChildren(...(rows ?? []).map((engine) => row(engine, change)));
    list.hidden = !rows?.length;
  };
  const adding = () => {
    set(add, { "aria-busy": true, disabled: "" });
    const done = () => set(add, { "aria-busy": undefined, disabled: undefined });
    return call("add_engine", { title: say("AddEngine") }).finally(done);
  };
  const add = button({ icon: "add", label: "AddEngine", kind: "primary" }, () => change(adding));
  await change(async () => {});
  const body = html(
    "div",
    { class: "body" },
    localized("p", { class: "detail" }, host.isBrowser ? "EngineInBrowser" : "EnginesAbout"),
    list,
    error,
  );
  openDialog(
    "engines",
    nameOf("Engines"),
    body,
    ...(host.isBrowser ? [] : [html("footer", {}, add)]),
  );
}

/**
 * @param {EngineRow} engine
 * @param {(work: () => Promise<unknown>) => unknown} change
 */
function row({ name, command, games, isAdded }, change) {
  const chips = games.map(([game, isUsed]) =>
    html("span", { class: isUsed ? "chip used" : "chip" }, isUsed ? `✓ ${game}` : game),
  );
  const prefer = button({ label: "PreferEngine", kind: "plain" }, () =>
    change(() => call("prefer_engine", { name })),
  );
  const options = button({ icon: "settings" }, () => change(() => editOptions(name)));
  const remove = button({ icon: "trash" }, () => change(() => call("remove_engine", { name })));
  return html(
    "li",
    {},
    icon("engine"),
    html("div", {}, html("b", {}, name, ...chips), html("small", { title: command }, command)),
    games.every(([, isUsed]) => isUsed) ? "" : prefer,
    labelled(options, "EngineOptions"),
    labelled(set(remove, { disabled: isAdded ? undefined : "" }), "RemoveEngine"),
  );
}

/** @param {string} name */
async function editOptions(name) {
  const rows = await waitFor("TryingEngine", call("engine_options", { name }));
  if (!rows) return;
  if (!rows.length) throw say("NoOptions");
  const fields = rows.map(optionField);
  const lines = rows.map((it, n) =>
    html("label", { class: "setting" }, html("span", {}, it.name), fields[n]),
  );
  const form = html(
    "div",
    { class: "match options" },
    localized("p", { class: "hint" }, "OptionsAdvice"),
    ...lines,
  );
  if ((await ask(() => name, form, "Cancel", "Done")) !== "Done") return;
  const values = rows.flatMap((it, n) =>
    fields[n].value === it.value
      ? []
      : [/** @type {[string, string]} */ ([it.name, fields[n].value])],
  );
  if (values.length) await call("set_engine_options", { name, values });
}

/** @param {OptionRow} option */
const optionField = ({ value, choices }) =>
  choices.includes(value)
    ? html("select", {}, ...choices.map((it) => new Option(it, it, false, it === value)))
    : html("input", { value, spellcheck: false });
