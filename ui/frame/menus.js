// The command list and the action menu.

import { availableCommands } from "./commands.js";
import { choose } from "./dialog.js";
import { phone } from "./phone.js";
import { session } from "./session.js";

/** What a board's own buttons do needs no place in the action menu. */
const STEPS =
  /^(Back|Next|Start|End|Autoplay|Engine|PlayLine|KeepLine|.*Variation|.*Branch|Close|.*Tab)$/;
/** The commands of the menu that a move has. An empty name is a line between groups. */
const EDITING = [
  ...["Annotate", "Bookmark", "Correct", "EndLine", "Draw", "ClearShapes", ""],
  ...["Promote", "VariationUp", "VariationDown", ""],
  ...["DeleteMove", "CutAfter", "DeleteVariation", ""],
  ...["PasteHere", "CopyAs"],
];
/** Those that the board's own tools stand for. */
const TOOLS = ["TypeMove", "Comment", "Undo", "Redo", "FreeMode"];
/** Those that a phone's bar has no room for, and the most used. */
const FIRST_ON_PHONE = [
  "NextGame",
  "PreviousGame",
  "Analyse",
  "PlayEngine",
  "Tree",
  "ShareLink",
  "AddGame",
  "Export",
  "ExportTable",
  "EditHeaders",
];

/** The commands that apply now, each once. */
function listed() {
  const all = availableCommands().filter((one) => one.listed);
  const once = all.filter(
    (one, n) => all.findIndex(({ command }) => command === one.command) === n,
  );
  return once.map((one) => ({ ...one, note: one.keys[0] }));
}

export async function showCommands() {
  const commands = listed().filter(({ command }) => command !== "Commands");
  (await choose(commands, { kind: "palette", search: "TypeCommand" }))?.run();
}

/** @param {number[]} [at] where the pointer is; without it, the menu hangs from its button */
export async function showActions(at) {
  const general = session.scopes.Desktop.map(({ command }) => command);
  const isGeneral = (/** @type {string} */ command) =>
    general.includes(command) && !/Export|Copy|Share|All|OpenInTab/.test(command);
  const isElsewhere = (/** @type {string} */ command) =>
    (STEPS.test(command) && command !== "OpenInTab") || [...EDITING, ...TOOLS].includes(command);
  const all = listed().filter(({ command }) => !isElsewhere(command));
  const own = all.filter(({ command }) => !isGeneral(command));
  const rest = all.filter(({ command }) => /^(Find|Commands|Help)$/.test(command));
  const first = phone.matches
    ? FIRST_ON_PHONE.flatMap((name) => own.filter((it) => it.command === name))
    : [];
  const groups = [first, own.filter((one) => !first.includes(one)), rest].filter((it) => it.length);
  const choices = groups.flatMap((group, g) =>
    group.map((one, n) => ({ ...one, parted: !n && g > 0 })),
  );
  (await choose(choices, { kind: "menu", at: at ?? [innerWidth, 48] }))?.run();
}

/** @param {number[]} at */
export async function showEditMenu(at) {
  const offered = listed();
  const choices = EDITING.flatMap((name, n) => {
    const one = offered.find(({ command }) => command === name);
    return one ? { ...one, parted: EDITING[n - 1] === "" } : [];
  });
  (await choose(choices, { kind: "menu", at }))?.run();
}
