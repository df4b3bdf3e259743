// Turns a view's art into SVG once, for every board to clone.

import { svg } from "./dom.js";

/** @import { Art, Shape } from "./view.js" */

/** @type {WeakMap<Shape[], SVGElement>} */
const templates = new WeakMap();

/**
 * A group of paths.
 * @param {Shape[]} [shapes]
 */
export function draw(shapes = []) {
  const template = templates.get(shapes) ?? svg("g", {}, ...shapes.map(path));
  templates.set(shapes, template);
  return /** @type {SVGElement} */ (template.cloneNode(true));
}

/** @param {Shape} shape */
const path = ({ role, d, stroke }) =>
  svg("path", { d, class: `${stroke ? "stroke" : "fill"}-${role}`, "stroke-width": stroke });

/**
 * A piece around (0, 0).
 * @param {Art} art
 * @param {string} letter
 * @param {string} pieceSet
 */
export function drawPiece(art, letter, pieceSet) {
  const piece = art.pieces[letter];
  if (!piece) return draw();
  const body = draw(art.shapes[piece.body ?? 0]);
  const { latin, traditional, simplified, characters } = piece;
  const face = { latin, traditional, simplified }[pieceSet] ?? characters;
  body.append(...draw(art.shapes[face ?? 0]).children);
  return body;
}

/**
 * A piece as a picture of its own, one square large.
 * @param {Art} art
 * @param {string} letter
 * @param {string} pieceSet
 */
export function pieceIcon(art, letter, pieceSet) {
  const [width, height] = art.cell;
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return svg("svg", { viewBox, "aria-hidden": true }, drawPiece(art, letter, pieceSet));
}
