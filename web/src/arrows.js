// What is drawn over the pieces: arrows, marked squares, and the numbered alternatives.

import { svg } from "./dom.js";

/** @import { Diagram } from "./diagram.js" */
/** @import { Arrow, Art } from "./view.js" */

/** An arrow that plays a node when it is clicked. @typedef {Arrow & { node: number, number: number }} Choice */

export class Arrows {
  #diagram;
  /** A hundredth of a square. */
  #unit;

  /**
   * @param {Art} art
   * @param {Diagram} diagram
   */
  constructor(art, diagram) {
    this.#diagram = diagram;
    this.#unit = art.cell[0] / 100;
    const viewBox = `0 0 ${art.width} ${art.height}`;
    this.element = svg("svg", { viewBox, class: "arrows", "aria-hidden": true });
  }

  /**
   * @param {Arrow[]} shapes
   * @param {Choice[]} choices
   */
  show(shapes, choices) {
    // Of two arrows along one line, the shorter is on top, so that both can be clicked.
    const longestFirst = [...choices].sort(
      (a, b) => this.#measure(b).length - this.#measure(a).length,
    );
    /** @type {number[][]} */
    const taken = [];
    this.element.replaceChildren(
      ...shapes.map((shape) => this.#arrow(shape, { "data-shape": shape.color ?? "green" })),
      ...longestFirst.map((choice) => this.#arrow(choice, { "data-node": choice.node })),
      ...choices.map((choice) => this.#badge(choice, taken)),
    );
  }

  /** @param {Arrow} arrow */
  #measure({ to, from = to }) {
    const [[x, y], [fromX, fromY]] = [to, from].map((square) => this.#diagram.centre(square));
    const length = Math.hypot(x - fromX, y - fromY) / this.#unit;
    return { x, y, length, angle: Math.atan2(y - fromY, x - fromX) };
  }

  /**
   * @param {Arrow} arrow
   * @param {Record<string, string | number>} attributes
   */
  #arrow(arrow, attributes) {
    const { x, y, length, angle } = this.#measure(arrow);
    const tail = 30 - length;
    const d = length
      ? `M0 0-40 24V8H${tail}V-8H-40V-24z`
      : "M-52 0a52 52 0 1 0 104 0a52 52 0 1 0-104 0m10 0a42 42 0 1 1 84 0a42 42 0 1 1-84 0";
    const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI}) scale(${this.#unit})`;
    return svg("path", {
      d,
      transform,
      class: `fill-arrow-${arrow.color ?? "green"}`,
      ...attributes,
    });
  }

  /**
   * A choice's number, just past its arrow's tip or as near as the other numbers allow.
   * @param {Choice} choice
   * @param {number[][]} taken
   */
  #badge(choice, taken) {
    const unit = this.#unit;
    let { x, y, angle } = this.#measure(choice);
    x += Math.cos(angle) * 20 * unit;
    y += Math.sin(angle) * 20 * unit;
    while (taken.some(([a, b]) => Math.hypot(a - x, b - y) < 50 * unit)) x += 12 * unit;
    taken.push([x, y]);
    const text = svg("text", { y: 13 });
    text.textContent = `${choice.number}`;
    return svg(
      "g",
      {
        class: "badge",
        transform: `translate(${x} ${y}) scale(${unit})`,
        "data-node": choice.node,
      },
      svg("circle", { r: 26, class: `fill-arrow-${choice.color}` }),
      text,
    );
  }
}
