// Dragging rows to another place in their list.

import { dataAt, html } from "../frame/dom.js";

/** @import { Rows } from "../frame/rows.js" */
/** @import { GameRow } from "../protocol.js" */

/** How far the mouse moves, in pixels, before a click becomes a drag. */
const SLACK = 12;
/** This near the top or the bottom, the list scrolls. */
const EDGE = 28;

/**
 * @param {Rows<GameRow, number>} rows
 * @param {(row: number) => unknown} drop hears the row that they are dropped above
 */
export function listenForDrags(rows, drop) {
  const { element } = rows;
  element.addEventListener("mousedown", (press) => {
    if (press.button !== 0 || press.detail > 1 || !dataAt(press, "index")) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const line = html("div", { class: "drop-line" });
    let { clientX: x, clientY: y } = press;
    let timer = 0;
    const isInside = () => element.contains(document.elementFromPoint(x, y));
    const follow = () => {
      const { top, bottom, left, width } = element.getBoundingClientRect();
      element.scrollTop += Math.min(0, y - top - EDGE) + Math.max(0, y - bottom + EDGE);
      line.hidden = !isInside();
      Object.assign(line.style, {
        top: `${rows.gapAt(y).y}px`,
        left: `${left + 12}px`,
        width: `${width - 24}px`,
      });
    };
    const end = () => {
      listening.abort();
      clearInterval(timer);
      line.remove();
      element.classList.remove("dragging");
    };
    const move = (/** @type {MouseEvent} */ event) => {
      ({ clientX: x, clientY: y } = event);
      if (timer || Math.abs(y - press.clientY) < SLACK) return;
      element.classList.add("dragging");
      document.body.append(line);
      timer = window.setInterval(follow, 30);
      follow();
    };
    const release = () => {
      end();
      // Outside the list, a drag is called off.
      if (timer && isInside()) drop(rows.gapAt(y).row);
    };
    addEventListener("mousemove", move, options);
    addEventListener("mouseup", release, options);
    addEventListener("blur", end, { signal: listening.signal });
  });
}
