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
  /** Its text before the last input. */
  let before = "";
  /** The inputs that the game has yet to take. */
  const unwritten = new Set();
  const follow = () => {
    if (unwritten.size) return;
    const comment = game.board.data?.comment ?? "";
    const spot = `${game.spot.game} ${game.spot.node}`;
    // The record does not keep the blanks at the end of what is being typed.
    const isSame = spot === holds ? field.value.trim() === comment.trim() : field.value === comment;
    holds = spot;
    if (isSame) return;
    field.value = before = comment;
    field.scrollTop = 0;
  };
  game.addEventListener("move", follow);
  field.addEventListener("focus", () => {
    game.board.pause();
    game.keepLine();
  });
  field.addEventListener("input", (input) => {
    const [was, text] = [before, field.value];
    before = text;
    unwritten.add(input);
    const taken = () => unwritten.delete(input) && queueMicrotask(follow);
    const written = game.comment((comment) => {
      taken();
      return comment.trim() === was.trim() ? text : retype(comment, was, text);
    });
    written.finally(taken);
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && game.board.element.focus());
  return field;
}

/**
 * Keys can outrun the board. What they did to the end of the old move's text is done to the new one's.
 * @param {string} comment
 * @param {string} before
 * @param {string} after
 */
function retype(comment, before, after) {
  const [own, old, typed] = [[...comment], [...before], [...after]];
  let kept = 0;
  while (kept < old.length && old[kept] === typed[kept]) kept++;
  const end = Math.max(0, own.length - (old.length - kept));
  return [...own.slice(0, end), ...typed.slice(kept)].join("");
}
