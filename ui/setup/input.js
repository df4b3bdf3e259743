// Moving the pieces of a position that is set up, by mouse and by keys.

import { html } from "../frame/dom.js";
import { COLUMNS } from "./drawing.js";
import { BOX, placeOf } from "./pieces.js";

/** @import { SetupPlace } from "../protocol.js" */
/** @import { Pieces } from "./pieces.js" */

/** How far the mouse moves, in pixels, before a click becomes a drag. */
const SLACK = 5;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} frame
 * @param {Pieces} pieces
 */
export function listenToMouse(frame, pieces) {
  frame.addEventListener("mousedown", (event) => {
    const place = placeOf(event.target);
    if (!place)
      return pieces.hold(
        /** @type {Element} */ (event.target).closest(".board") ? pieces.held : undefined,
      );
    event.preventDefault();
    pieces.board.focus();
    frame.classList.remove("by-keys");
    if ("square" in place) pieces.cursor = place.square;
    if (event.button === 0) follow(event, place, frame, pieces);
    else if (event.button !== 2) return;
    else if ("square" in place && pieces.letterAt(place)) pieces.turn(place.square);
    else if ("hand" in place && !pieces.held) pieces.move(place, BOX);
    else pieces.hold(undefined);
  });
  // A piece from the box shows where it would land.
  const shade = (/** @type {MouseEvent} */ { type, target }) => {
    pieces.board.querySelector(".shade")?.remove();
    const square = /** @type {Element} */ (target).closest("[data-square]:not([data-piece])");
    const letter = type === "mouseover" && pieces.held && pieces.letterAt(pieces.held);
    if (letter) square?.appendChild(pieces.drawing.piece(letter)).classList.add("shade");
  };
  pieces.board.addEventListener("mouseover", shade);
  pieces.board.addEventListener("mouseleave", shade);
}

/**
 * Follows a press until it proves a click, a double click or a drag.
 * @param {MouseEvent} press
 * @param {SetupPlace} from
 * @param {HTMLElement} frame
 * @param {Pieces} pieces
 */
function follow(press, from, frame, pieces) {
  const listening = new AbortController();
  const { signal } = listening;
  const source = /** @type {Element} */ (press.target).closest("[data-square]");
  /** @type {HTMLElement | undefined} */
  let ghost;
  const drag = (/** @type {MouseEvent} */ { clientX: x, clientY: y }) => {
    const letter = pieces.letterAt(from);
    if (!ghost && letter && Math.hypot(x - press.clientX, y - press.clientY) > SLACK) {
      ghost = frame.appendChild(html("div", { class: "ghost" }, pieces.drawing.icon(letter)));
      ghost.style.width = `${pieces.board.querySelector("rect")?.getBoundingClientRect().width}px`;
      source?.classList.add("lifted");
      pieces.hold(undefined);
    }
    if (ghost) Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
  };
  const drop = async (/** @type {MouseEvent} */ { clientX: x, clientY: y }) => {
    listening.abort();
    if (!ghost) {
      return press.detail > 1 && "square" in from ? pieces.turn(from.square) : pieces.choose(from);
    }
    const target = document.elementFromPoint(x, y);
    // On the board's margin a piece has only slipped, and goes back.
    const to = placeOf(target) ?? (pieces.board.contains(target) ? from : BOX);
    await pieces.move(from, to).finally(() => ghost?.remove());
  };
  addEventListener("mousemove", drag, { signal });
  addEventListener("mouseup", drop, { signal });
}

/**
 * Does what a key means on the board or on a pile, and tells whether it means anything.
 * @param {KeyboardEvent} event
 * @param {Pieces} pieces
 * @param {number} squares how many the board has
 */
export function obeyKey({ key, target }, pieces, squares) {
  const place = target === pieces.board ? { square: pieces.cursor } : placeOf(target);
  if (!place) return false;
  if (key in ARROWS && "square" in place) {
    const [right, down] = ARROWS[key].map((step) => (pieces.flipped ? -step : step));
    const [column, next] = [
      (place.square % COLUMNS) + right,
      place.square + right + down * COLUMNS,
    ];
    if (column >= 0 && column < COLUMNS && next >= 0 && next < squares) pieces.cursor = next;
    pieces.mark();
  } else if (key in ARROWS) {
    const pile = /** @type {HTMLElement} */ (target);
    const next = /Left|Up/.test(key) ? pile.previousElementSibling : pile.nextElementSibling;
    if (!(next instanceof HTMLButtonElement)) return true;
    [pile.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  } else if (key === " " || key === "Enter") pieces.choose(place);
  else if (key === "Delete" || key === "Backspace") pieces.move(place, BOX);
  else if (key === "+" && "square" in place) pieces.turn(place.square);
  else if (key === "+" && "hand" in place) pieces.move({ box: place.hand }, place);
  else if (pieces.letterAt({ box: key })) pieces.move({ box: key }, place);
  else return false;
  return true;
}
