// The picture of the board: wood, coordinates, the last move's marks and the pieces.

import { draw, drawPiece } from "./art.js";
import { set, svg } from "./dom.js";
import { sideOf } from "./position.js";
import { COLUMNS } from "./view.js";

/** @import { Art, GameNode } from "./view.js" */

const SLIDE = { duration: 400, easing: "cubic-bezier(.3,0,.2,1)" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Diagram {
  #art;
  #flipped;
  #pieceSet;
  #marks = svg("g");
  #pieces = svg("g");
  /** @type {({ letter: string, drawing: SVGElement } | undefined)[]} */
  #placed = [];
  /** The square that a piece has been dragged to, and so need not slide to. @type {number | undefined} */
  draggedTo;

  /**
   * @param {Art} art
   * @param {boolean} flipped
   * @param {string} pieceSet
   */
  constructor(art, flipped, pieceSet) {
    this.#art = art;
    this.#flipped = flipped;
    this.#pieceSet = pieceSet;
    this.element = svg(
      "svg",
      { viewBox: `0 0 ${art.width} ${art.height}`, "aria-hidden": true },
      draw(art.board),
      draw(art.labels[Number(flipped)]),
      this.#marks,
      this.#pieces,
    );
  }

  /**
   * Redraws the squares that have changed, and marks a move.
   * @param {string[]} squares
   * @param {{ from?: number, to?: number, check?: number }} marked
   */
  show(squares, marked) {
    squares.forEach((letter, square) => {
      const old = this.#placed[square];
      if (letter === (old?.letter ?? "")) return;
      old?.drawing.remove();
      this.#placed[square] = letter ? { letter, drawing: this.#place(letter, square) } : undefined;
    });
    this.#marks.replaceChildren();
    for (const end of /** @type {const} */ (["from", "to", "check"])) {
      const square = marked[end];
      if (square === undefined) continue;
      const transform = `translate(${this.centre(square)})`;
      // Older views have no art for a check.
      const shapes = this.#art.marks[end];
      const mark = shapes
        ? draw(shapes)
        : svg("circle", { r: this.#art.cell[0] * 0.58, class: "fill-check" });
      this.#marks.append(set(mark, { transform, "data-mark": end }));
    }
  }

  /**
   * Puts a square's piece on top of the others, and gives its drawing.
   * @param {number} square
   */
  raise(square) {
    const piece = this.#placed[square];
    return piece && this.#pieces.appendChild(piece.drawing);
  }

  /**
   * Slides the piece of a move that has just been shown, or taken back.
   * @param {GameNode} move
   * @param {boolean} forward
   */
  slide({ from, to, side }, forward) {
    const [source, target] = forward ? [from, to] : [to, from];
    const piece = this.#placed[target ?? -1];
    const isThere = target === this.draggedTo;
    this.draggedTo = undefined;
    if (!piece || target === undefined || isThere || reducedMotion.matches) return;
    const start = source === undefined ? this.#stand(side) : this.centre(source);
    const frames = [start, this.centre(target)].map(([x, y]) => ({
      transform: `translate(${x}px,${y}px) rotate(${this.#angle(piece.letter)}deg)`,
    }));
    // Last in the group is on top of the pieces that it passes.
    this.#pieces.appendChild(piece.drawing).animate(frames, SLIDE);
  }

  /**
   * @param {string} letter
   * @param {number} square
   */
  #place(letter, square) {
    const transform = `translate(${this.centre(square)}) rotate(${this.#angle(letter)})`;
    const drawing = set(drawPiece(this.#art, letter, this.#pieceSet), { transform });
    return this.#pieces.appendChild(drawing);
  }

  /** @param {string} letter */
  #angle(letter) {
    return this.#art.turnsPieces && this.#isFar(sideOf(letter)) ? 180 : 0;
  }

  /** @param {number} side */
  #isFar(side) {
    return side !== Number(this.#flipped);
  }

  /** @param {number} square */
  centre(square) {
    const { origin, cell, rows } = this.#art;
    const seen = this.#flipped ? rows * COLUMNS - 1 - square : square;
    const [column, row] = [seen % COLUMNS, Math.floor(seen / COLUMNS)];
    return [origin[0] + column * cell[0], origin[1] + row * cell[1]];
  }

  /**
   * Where a dropped piece comes from.
   * @param {number} side
   */
  #stand(side) {
    const { width, height, cell } = this.#art;
    return this.#isFar(side) ? [cell[0], -cell[1] / 2] : [width - cell[0], height + cell[1] / 2];
  }
}
