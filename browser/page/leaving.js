// Leaving the page without losing work.

import { say } from "../../ui/frame/session.js";
import { allWork } from "../../ui/frame/unsaved.js";
import { disk, keepNow } from "./connection.js";

let isKept = false;

const hasUnsaved = () => [...allWork].some((work) => work.isAtRisk);

export function guardLeaving() {
  addEventListener("beforeunload", (event) => !isKept && hasUnsaved() && event.preventDefault());
  // A phone ends a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && keepNow());
}

/** Has the browser keep everything, so that the page can go. It throws if something would be lost. */
export async function prepareToLeave() {
  await keepNow();
  const { trouble } = await disk("survey");
  if (trouble && hasUnsaved()) throw say(trouble);
  isKept = true;
}

export async function restart() {
  await prepareToLeave();
  location.reload();
}
