// The comment of the move on the board, written where it is read.

import { html, set } from "../frame/dom.js";
import { say, watch } from "../frame/session.js";

/** @import { OpenGame } from "./open-game.js" */

/** @param {OpenGame} game */
export function commentField(game) {
  const field = watch(
    html("textarea", { slot: "comment", name: "comment", spellcheck: false, "data-own-keys": "" }),
    (it) => set(it, { placeholder: say("CommentHint"), "aria-label": say("CommentHint") }),
  );
  /** The game and the node whose comment it holds. */
  let holds = "";
  game.addEventListener("move", () => {
    const comment = game.board.data?.comment ?? "";
    const spot = `${game.spot.game} ${game.spot.node}`;
    // The record does not keep the blanks at the end of what is being typed.
    if (spot === holds && field.value.trim() === comment.trim()) return;
    holds = spot;
    field.value = comment;
    field.scrollTop = 0;
  });
  field.addEventListener("focus", () => game.keepLine());
  field.addEventListener("input", () => game.comment(field.value));
  field.addEventListener("keydown", ({ key }) => key === "Escape" && game.board.element.focus());
  return field;
}
