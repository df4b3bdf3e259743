// Modal dialogs: any content, a question, or a list to choose from.

import {
  button,
  dataAt,
  field,
  html,
  labelled,
  localized,
  selectOption,
  set,
  textOf,
  withIcon,
} from "./dom.js";
import { phone } from "./phone.js";

/** @import { Label } from "./dom.js" */

/**
 * Shows a dialog until Esc, a click outside it, or its own `close()`.
 * @param {string} kind
 * @param {Label | null} title
 * @param {Node[]} content
 */
export function openDialog(kind, title, ...content) {
  const frame = html("div", { class: "frame", tabindex: -1 }, ...content);
  const dialog = html("dialog", { class: kind }, frame);
  if (title) {
    const dismiss = labelled(
      button({ icon: "close" }, () => dialog.close()),
      "Dismiss",
    );
    frame.prepend(html("header", {}, localized("h2", {}, title), dismiss));
  }
  set(dialog, { "aria-label": textOf(title ?? "More") });
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement} */ (
    frame.querySelector("input,.primary,[tabindex='0']") ?? frame
  ).focus();
  return { dialog, frame, closed: closed.then(() => dialog.remove()) };
}

/**
 * Asks a question, and returns the name of the answer. Enter chooses the last.
 * @param {Label} title
 * @param {Node} question
 * @param {string[]} answers names of messages
 */
export async function ask(title, question, ...answers) {
  const buttons = answers.map((label) =>
    button({ label, kind: label === answers.at(-1) ? "primary" : "plain" }, () =>
      dialog.close(label),
    ),
  );
  const body = html("div", { class: "body" }, question);
  const { dialog, closed } = openDialog("question", title, body, html("footer", {}, ...buttons));
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    dialog.close(answers.at(-1));
  });
  await closed;
  return dialog.returnValue;
}

/**
 * Shows a progress dialog with a Cancel button.
 * @template T
 * @param {Label} title
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>} nothing if the user cancels
 */
export async function waitFor(title, work) {
  const cancel = button({ label: "Cancel", kind: "plain" }, () => dialog.close());
  const body = html(
    "div",
    { class: "body" },
    html("div", { class: "progress endless" }, html("div")),
  );
  const { dialog, closed } = openDialog(
    "question waiting",
    title,
    body,
    html("footer", {}, cancel),
  );
  try {
    return await Promise.race([work, closed.then(() => undefined)]);
  } finally {
    dialog.close();
    await closed;
  }
}

/** @typedef {{ name: string, detail?: string, note?: string, parted?: boolean }} Choice */

/**
 * Has the user choose one of a list.
 * @template {Choice} T
 * @param {T[]} choices
 * @param {{ kind: string, title?: Label, search?: Label, at?: number[] }} options
 * @returns {Promise<T | undefined>}
 */
export async function choose(choices, { kind, title, search, at }) {
  const list = html("div", { class: "choices", role: "listbox", tabindex: 0 });
  set(list, { "aria-label": textOf(title ?? search ?? "More") });
  const input = search ? field(search) : undefined;
  let [shown, selected] = [choices, 0];
  const select = (/** @type {number} */ index) => {
    selected = selectOption(list, index);
  };
  const narrow = () => {
    const wanted = input?.value.toLowerCase().split(/\s+/) ?? [];
    shown = choices.filter(({ name, note }) =>
      wanted.every((word) => `${name} ${note}`.toLowerCase().includes(word)),
    );
    list.replaceChildren(...shown.map(choiceRow));
    select(0);
  };
  narrow();
  const { dialog, frame, closed } = openDialog(
    kind,
    title ?? null,
    ...(input ? [withIcon("find", input)] : []),
    list,
  );
  if (at && !phone.matches) placeAt(dialog, at);
  input?.addEventListener("input", narrow);
  list.addEventListener("mousemove", (event) => select(Number(dataAt(event, "index") ?? selected)));
  list.addEventListener("click", (event) => dialog.close(dataAt(event, "index") ?? ""));
  frame.addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    if (event.key === "Enter") dialog.close(`${selected}`);
    else if (event.key === "ArrowDown") select(selected + 1);
    else if (event.key === "ArrowUp") select(selected - 1);
    else return;
    event.preventDefault();
  });
  await closed;
  return dialog.returnValue ? shown[Number(dialog.returnValue)] : undefined;
}

/**
 * @param {Choice} choice
 * @param {number} index
 */
const choiceRow = ({ name, detail = "", note = "", parted }, index) =>
  html(
    "div",
    { role: "option", "data-index": index, class: parted ? "parted" : undefined },
    html("span", {}, name),
    html("span", { class: "detail" }, detail),
    html("kbd", {}, note),
  );

/**
 * @param {HTMLElement} dialog
 * @param {number[]} point
 */
function placeAt(dialog, [x, y]) {
  dialog.style.margin = "0";
  dialog.style.left = `${Math.max(8, Math.min(x, innerWidth - dialog.offsetWidth - 8))}px`;
  dialog.style.top = `${Math.max(8, Math.min(y, innerHeight - dialog.offsetHeight - 8))}px`;
}
