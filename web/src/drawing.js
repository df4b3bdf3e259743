// Drawing arrows and marking squares with the right button.

import { Arrows } from "./arrows.js";
import { placeOf } from "./drag.js";

/** @import { Arrow } from "./view.js" */

const COLORS = ["green", "red", "blue", "yellow"];

/**
 * Firefox keeps Shift with the right button for its own menu, so Ctrl does as well.
 * @param {MouseEvent} event
 */
const colorOf = ({ shiftKey, ctrlKey, altKey }) =>
  COLORS[Number(shiftKey || ctrlKey) + 2 * Number(altKey)];

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {import("./board-panel.js").BoardPanel} panel
 * @param {(shape: Arrow) => void} drawn
 */
export function allowDrawing({ board, describer, diagram }, drawn) {
  board.addEventListener("contextmenu", swallow);
  board.addEventListener("pointerdown", (down) => {
    const from = placeOf(/** @type {Element} */ (down.target));
    if (down.button !== 2 || typeof from !== "number") return;
    const root = /** @type {ShadowRoot} */ (board.getRootNode());
    const preview = new Arrows(describer.art, diagram);
    board.appendChild(preview.element).classList.add("preview");
    const life = new AbortController();

    /** @param {PointerEvent} event @returns {Arrow | undefined} */
    const shapeAt = (event) => {
      const under = root.elementFromPoint(event.clientX, event.clientY);
      const to = board.contains(under) ? placeOf(under) : undefined;
      if (typeof to !== "number") return undefined;
      return { ...(to !== from && { from }), to, color: colorOf(event) };
    };
    const follow = (/** @type {PointerEvent} */ event) => {
      const shape = shapeAt(event);
      preview.show(shape ? [shape] : [], []);
    };
    const end = (/** @type {PointerEvent} */ up) => {
      const shape = up.type === "pointerup" && shapeAt(up);
      life.abort();
      preview.element.remove();
      // Windows opens its menu when the button is let go, wherever that is.
      addEventListener("contextmenu", swallow, { capture: true, signal: AbortSignal.timeout(0) });
      if (shape) drawn(shape);
    };

    follow(down);
    const options = { signal: life.signal };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  });
}
