// News at the foot of the window.

import { html } from "./dom.js";
import { icon } from "./icons.js";

export const toasts = html("div", { class: "toasts", role: "status" });

/**
 * @param {HTMLElement} toast
 * @param {number} seconds
 */
function show(toast, seconds) {
  toasts.replaceChildren(toast);
  toast.addEventListener("click", () => toast.remove());
  setTimeout(() => toast.remove(), seconds * 1000);
}

/** @param {string} news */
export const tell = (news) => show(html("p", { class: "toast" }, html("span", {}, news)), 5);

/** @param {string} cause */
export const complain = (cause) =>
  show(html("p", { class: "toast wrong" }, icon("warning"), html("span", {}, cause)), 15);
