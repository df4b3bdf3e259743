// A board and its pieces as SVG, from the art that every board of Qifu shares.

import { set, svg } from "../../web/src/dom.js";
import { session } from "../frame/session.js";

/** @import { Shape } from "../../web/src/view.js" */
/** @import { Starts } from "../protocol.js" */

export const COLUMNS = 9;

export class Drawing {
  #art;
  #colours;
  flipped = false;

  /**
   * @param {Starts} starts
   * @param {string} variant
   */
  constructor({ view, colours }, variant) {
    this.#art = view.art[variant];
    this.#colours = colours;
  }

  /**
   * The board with some pieces. Each square is a group that has its number in `data-square`.
   * @param {string[]} squares
   */
  board(squares) {
    const { width, height, board, labels, origin, cell } = this.#art;
    const groups = squares.map((letter, square) => {
      const seen = this.flipped ? squares.length - 1 - square : square;
      const at = [seen % COLUMNS, Math.floor(seen / COLUMNS)].map(
        (n, i) => origin[i] + n * cell[i],
      );
      const [width, height] = cell;
      return svg(
        "g",
        { transform: `translate(${at})`, "data-square": square, "data-piece": letter || undefined },
        svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: width / 9 }),
        set(this.#paths(this.#art.marks.to), { class: "chosen" }),
        ...(letter ? [this.piece(letter)] : []),
      );
    });
    return svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, class: "art", "aria-hidden": true },
      this.#paths(board),
      this.#paths(labels[Number(this.flipped)]),
      ...groups,
    );
  }

  /**
   * A piece around (0, 0).
   * @param {string} letter
   */
  piece(letter) {
    const { pieces, shapes, turnsPieces } = this.#art;
    const { body, characters, latin, traditional, simplified } = pieces[letter];
    const face = { latin, traditional, simplified }[session.pieces] ?? characters;
    const isFar = (letter !== letter.toUpperCase()) !== this.flipped;
    return set(this.#paths([...shapes[body ?? 0], ...shapes[face ?? 0]]), {
      class: "piece",
      transform: turnsPieces && isFar ? "rotate(180)" : undefined,
    });
  }

  /**
   * A piece as a picture of its own, one square large.
   * @param {string} letter
   */
  icon(letter) {
    const [width, height] = this.#art.cell;
    const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
    return svg("svg", { viewBox, class: "art", "aria-hidden": true }, this.piece(letter));
  }

  /** @param {Shape[]} shapes */
  #paths(shapes) {
    const paths = shapes.map(({ role, d, stroke }) =>
      svg("path", { d, [stroke ? "stroke" : "fill"]: this.#colours[role], "stroke-width": stroke }),
    );
    return svg("g", {}, ...paths);
  }
}
