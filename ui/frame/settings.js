// The settings, which take effect and are saved as they are chosen.

import { speaker } from "../../web/src/words.js";
import { call, host } from "./bridge.js";
import { nameOf } from "./commands.js";
import { openDialog } from "./dialog.js";
import { button, html, labelled, localized, set } from "./dom.js";
import { say, session, watch } from "./session.js";

/** @import { Label } from "./dom.js" */

const THEMES = { light: "ThemeLight", dark: "ThemeDark", classic: "ThemeClassic" };
const PIECES = {
  characters: "PiecesCharacters",
  traditional: "PiecesTraditional",
  simplified: "PiecesSimplified",
  latin: "PiecesLatin",
};
const LANGUAGES = {
  "": "SystemLanguage",
  en: () => "English",
  "zh-Hans": () => "简体",
  "zh-Hant": () => "繁體",
  ja: () => "日本語",
};

export function showSettings() {
  const error = html("p", { class: "wrong", role: "alert" }, session.complaint);
  /** @param {string} key @param {string[]} values */
  const change = (key, ...values) =>
    call("change_setting", { key, values: values.filter(Boolean) }).then(
      () => error.replaceChildren(),
      (cause) => error.replaceChildren(cause),
    );
  const notations = Object.keys(session.notations).sort().reverse().map(notationChooser);
  for (const select of notations) {
    select.addEventListener("change", () =>
      change("notation", ...notations.map(({ value }) => value)),
    );
  }
  const body = html(
    "div",
    { class: "body" },
    setting(
      "SettingTheme",
      segments(
        THEMES,
        () => session.theme,
        (value) => change("theme", value),
      ),
    ),
    setting(
      "SettingLanguage",
      segments(
        LANGUAGES,
        () => session.chosenLanguage,
        (value) => change("language", value),
      ),
    ),
    setting(
      "SettingPieces",
      segments(
        PIECES,
        () => session.pieces,
        (value) => change("pieces", value),
      ),
    ),
    setting(() => say("SettingNotation", say("Xiangqi")), notations[0]),
    setting(() => say("SettingNotation", say("Shogi")), notations[1]),
    error,
    host.isBrowser
      ? ""
      : localized("p", { class: "detail" }, () => say("SettingsShared", session.file)),
  );
  openDialog("settings", nameOf("Settings"), body);
}

/**
 * @param {Label} name
 * @param {HTMLElement} control
 */
const setting = (name, control) =>
  html("div", { class: "setting" }, localized("span", {}, name), labelled(control, name));

/**
 * @param {Record<string, Label>} labels by value
 * @param {() => string} chosen
 * @param {(value: string) => unknown} choose
 */
function segments(labels, chosen, choose) {
  const buttons = Object.entries(labels).map(([value, label]) =>
    watch(
      button({ label }, () => choose(value)),
      (one) => set(one, { "aria-pressed": value === chosen(), "data-value": value }),
    ),
  );
  return html("div", { class: "segments", role: "group" }, ...buttons);
}

/** @param {string} variant */
const notationChooser = (variant) =>
  watch(html("select", { name: variant }), (select) => {
    const { all, chosen } = session.notations[variant];
    const label = (/** @type {string} */ name) =>
      name
        ? speaker(session.language)(`notation-${name}`) || name.toUpperCase()
        : say("NotationUsual");
    select.replaceChildren(
      ...["", ...all].map((name) => new Option(label(name), name, false, name === chosen)),
    );
  });
