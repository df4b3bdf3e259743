// The keys and the common questions.

import { host } from "./bridge.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { say, session } from "./session.js";

const SECTIONS = {
  HelpEverywhere: "Desktop",
  HelpBrowser: "Browser",
  HelpTable: "Table",
  HelpGame: "Game",
};
/** The commands that only the terminal app has, and those that are too obvious to list. */
const UNLISTED =
  /^(Quit|BoardStyle|Choose|MainLine|Fold|Headers|Theme|Language|Up|Down|PageUp|PageDown|First|Last|Scroll.*)$/;
const IN_BROWSER = /^(ShareLink|Storage)$/;
/** Commands that are bound app-wide, and the sections in which they work. */
const COMMAND_SECTIONS = {
  OpenAll: "Browser",
  ExportTable: "Table",
  CopyTag: "Game",
  ShareLink: "Game",
};

/** @param {string} scope */
function keys(scope) {
  const { Desktop } = session.scopes;
  const own = session.scopes[scope].filter(
    (one) => !Desktop.some(({ command }) => command === one.command),
  );
  const general = Desktop.filter(
    ({ command }) => (Reflect.get(COMMAND_SECTIONS, command) ?? "Desktop") === scope,
  );
  return [...own, ...general]
    .filter(
      ({ command }) => !UNLISTED.test(command) && (host.isBrowser || !IN_BROWSER.test(command)),
    )
    .map(({ name, keys }) =>
      html(
        "div",
        {},
        html("dt", {}, name),
        html("dd", {}, ...keys.map((key) => html("kbd", {}, key))),
      ),
    );
}

export function showHelp() {
  const sections = Object.entries(SECTIONS).map(([title, scope]) =>
    html("section", {}, html("h3", {}, say(title)), html("dl", {}, ...keys(scope))),
  );
  const questions = session.questions.map(([question, answer]) =>
    html("section", {}, html("h4", {}, question), html("p", {}, answer)),
  );
  const body = html(
    "div",
    { class: "body", tabindex: 0 },
    html("div", { class: "keys" }, ...sections),
    html("div", { class: "questions" }, html("h3", {}, say("HelpQuestions")), ...questions),
  );
  openDialog("help", "HelpTitle", body);
}
