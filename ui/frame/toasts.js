// Notifications at the bottom of the window.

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

/** @param {string} message */
export const showToast = (message) =>
  show(html("p", { class: "toast" }, html("span", {}, message)), 5);

export const clearError = () => toasts.querySelector(".wrong")?.remove();

/** @param {string} cause */
export const showError = (cause) =>
  show(html("p", { class: "toast wrong" }, icon("warning"), html("span", {}, cause)), 15);
