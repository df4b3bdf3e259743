// The screen that stands in for the app before it starts, or when it cannot run. The app has all other
// words, and these are the few that are needed without it.

import { html } from "../../web/src/dom.js";

const WORDS = {
  OtherTab: [
    "Qifu is open in another tab. Your unsaved work comes along if you go on here.",
    "Qifu 已在另一个标签页中打开。在这里继续，未保存的修改也会带过来。",
    "Qifu 已在另一個分頁中開啟。在這裡繼續，未儲存的修改也會帶過來。",
    "Qifu は別のタブで開いています。ここで続けると、未保存の編集も引き継がれます。",
  ],
  OtherTabBusy: [
    "The other tab cannot hand over. Save your work there and close it.",
    "另一个标签页无法移交。请在那里保存后关闭它。",
    "另一個分頁無法移交。請在那裡儲存後關閉它。",
    "別のタブから引き継げません。そちらで保存してから閉じてください。",
  ],
  Stopped: [
    "Qifu could not go on. Reload it, and your unsaved work is offered back.",
    "Qifu 无法继续运行。请刷新，未保存的修改可以找回。",
    "Qifu 無法繼續執行。請重新整理，未儲存的修改可以找回。",
    "Qifu が停止しました。再読み込みすると、未保存の編集を復元できます。",
  ],
  UseHere: ["Use it here", "在这里使用", "在這裡使用", "ここで使う"],
  Reload: ["Reload", "刷新", "重新整理", "再読み込み"],
};
const LANGUAGES = [/^en/, /^zh(?!.*(Hant|TW|HK|MO))/, /^zh/, /^ja/];
const TAGS = ["en", "zh-Hans", "zh-Hant", "ja"];

/**
 * @param {keyof typeof WORDS} words
 * @param {keyof typeof WORDS} action
 * @param {() => unknown} act
 * @param {string} [cause]
 */
export function showScreen(words, action, act, cause = "") {
  const language = Math.max(
    0,
    LANGUAGES.findIndex((it) => it.test(navigator.language)),
  );
  const button = html("button", { class: "button primary" }, WORDS[action][language]);
  button.addEventListener("click", act);
  document.body.replaceChildren(
    html(
      "main",
      { class: "screen", lang: TAGS[language] },
      html("img", { src: "icon.svg", alt: "" }),
      html("h1", {}, "Qifu"),
      html("p", { role: "alert" }, WORDS[words][language]),
      html("small", {}, cause),
      button,
    ),
  );
}
