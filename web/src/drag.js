// Dragging a piece with a mouse or a finger, as another way to pick it and then its square.

/** A square, or the letter of a piece in hand. @typedef {number | string} Place */

/**
 * @typedef {object} DragHost
 * @property {(place: Place) => Element | undefined} lift takes up a piece, and gives its picture
 * @property {(square: number | undefined) => void} drop
 */

/** A pointer that moves fewer pixels than this has only been clicked. */
const THRESHOLD = 6;

/**
 * The square or the piece in hand that an element stands for.
 * @param {Element | null | undefined} element
 * @returns {Place | undefined}
 */
export function placeOf(element) {
  const found = /** @type {HTMLElement | null} */ (element?.closest("[data-square],[data-hand]"));
  return found ? (found.dataset.hand ?? Number(found.dataset.square)) : undefined;
}

/**
 * Lets the pieces in a panel be dragged.
 * @param {HTMLElement} panel
 * @param {DragHost} host
 */
export function allowDragging(panel, host) {
  panel.addEventListener("pointerdown", (down) => {
    const from = placeOf(/** @type {Element} */ (down.target));
    if (from === undefined || !down.isPrimary || down.button) return;
    const life = new AbortController();
    /** @type {{ picture: Element, motion: Animation } | undefined} */
    let held;

    const follow = (/** @type {PointerEvent} */ move) => {
      if (move.pointerId !== down.pointerId) return;
      const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
      if (!held && Math.hypot(x, y) < THRESHOLD) return;
      const picture = held?.picture ?? host.lift(from);
      if (!picture) return life.abort();
      // A picture inside the board's drawing moves in the drawing's units.
      const scale =
        /** @type {SVGGraphicsElement} */ (picture).ownerSVGElement?.getScreenCTM()?.a ?? 1;
      const translate = `${x / scale}px ${y / scale}px`;
      held?.motion.cancel();
      // An animation moves it without an inline style, which a page's CSP may forbid.
      held = { picture, motion: picture.animate({ translate }, { fill: "forwards" }) };
    };

    const end = (/** @type {PointerEvent} */ up) => {
      if (up.pointerId !== down.pointerId) return;
      life.abort();
      if (!held) return;
      held.motion.cancel();
      const root = /** @type {ShadowRoot} */ (panel.getRootNode());
      const to = up.type === "pointerup" && placeOf(root.elementFromPoint(up.clientX, up.clientY));
      // The click that may follow would pick a piece again.
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
      host.drop(typeof to === "number" && to !== from ? to : undefined);
    };

    const options = { signal: life.signal };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  });
}
