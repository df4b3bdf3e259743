// Notifications at the bottom of the window.

import { button, html, labelled } from "./dom.js";
import { icon } from "./icons.js";

const passing = html("div");
const lasting = html("div");
export const toasts = html("div", { class: "toasts", role: "status" }, lasting, passing);

/**
 * @param {HTMLElement} toast
 * @param {number} seconds
 */
function show(toast, seconds) {
  passing.replaceChildren(toast);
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

/**
 * A notice that stays until the user acts on it or closes it.
 * @param {string} message
 * @param {HTMLElement} action
 */
export function showOffer(message, action) {
  const close = labelled(
    button({ icon: "close" }, () => {}),
    "Dismiss",
  );
  for (const control of [action, close]) control.addEventListener("click", () => offer.remove());
  const offer = html("div", { class: "toast offer" }, html("span", {}, message), action, close);
  lasting.replaceChildren(offer);
}
