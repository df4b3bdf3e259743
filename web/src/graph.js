// The graph of a game's winning chances or move times. Each move's strip has `data-node`.

import { set, svg } from "./dom.js";

/**
 * @typedef {object} Point
 * @property {number} node
 * @property {number} [side] who moved
 * @property {number | null} [chances] the first player's, out of 100
 * @property {string | null} [judgement]
 * @property {number | null} [seconds]
 */

/** So that a short game does not stretch its moves over the whole width. */
const FEWEST = 12;
/** Room for a dot at the top and the bottom, in hundredths of the height. */
const MARGIN = 7;

/** Whoever shows a graph sets `--graph-first`, `--graph-second`, `--graph-ground` and `--graph-cursor`. */
export const GRAPH_STYLE = `
.graph{display:block;width:100%;height:100%;border-radius:8px;background:var(--graph-ground);cursor:pointer;fill:none;stroke-linecap:round;stroke-linejoin:round}
.graph *{vector-effect:non-scaling-stroke}
.graph .side-0{--ink:var(--graph-first)}
.graph .side-1{--ink:var(--graph-second)}
.graph .area{fill:var(--ink);opacity:.45}
.graph .time{fill:var(--ink);opacity:.8}
.graph .curve{stroke:var(--ink,currentColor);stroke-width:1.5}
.graph .even{stroke:currentColor;opacity:.25}
.graph .cursor{stroke:var(--graph-cursor);stroke-width:2}
.graph .rim{stroke:#fff;stroke-width:10}
.graph .dot{stroke-width:7.5}
.graph .inaccuracy{stroke:#4f9fdc}
.graph .mistake{stroke:#e59a1c}
.graph .blunder{stroke:#dc3f3a}
.graph [data-node]{fill:#0000}
.graph [data-node]:hover{fill:currentColor;opacity:.12}`;

export class Graph {
  element = svg("svg", { class: "graph", preserveAspectRatio: "none", role: "img" });
  #cursor = svg("path", { class: "cursor" });

  /**
   * @template {Point} P
   * @param {P[]} points by ply
   * @param {{ times: boolean, byPlayers?: boolean, name: string, label: (point: P) => string }} options
   */
  draw(points, { times, byPlayers, name, label }) {
    const width = Math.max(FEWEST, points.length);
    const strips = points.map((point, ply) => {
      const title = svg("title");
      title.textContent = label(point);
      return svg("rect", { x: ply - 0.5, width: 1, height: 100, "data-node": point.node }, title);
    });
    const drawn = times ? bars(points) : curves(points, width, !!byPlayers);
    const dots = times ? [] : points.flatMap(dot);
    set(this.element, { viewBox: `-0.5 0 ${width} 100`, "aria-label": name });
    this.element.replaceChildren(...drawn, this.#cursor, ...dots, ...strips);
  }

  /** @param {number} ply */
  mark(ply) {
    set(this.#cursor, { d: ply < 0 ? "" : `M${ply} 0v100` });
  }
}

/** @param {number} chances */
const heightOf = (chances) => 100 - MARGIN - (chances * (100 - 2 * MARGIN)) / 100;

/**
 * @param {Point[]} points
 * @param {number} width
 * @param {boolean} byPlayers
 */
function curves(points, width, byPlayers) {
  const scored = (/** @type {number} */ side = -1) =>
    points.flatMap(({ chances, side: mover = 0 }, ply) =>
      typeof chances === "number" && (side < 0 || side === mover) ? [[ply, heightOf(chances)]] : [],
    );
  const path = (/** @type {number[][]} */ line) => (line.length ? `M${line.join("L")}` : "");
  const even = svg("path", { class: "even", d: `M-1 50H${width}` });
  if (byPlayers) {
    const own = [0, 1].map((side) =>
      svg("path", { class: `curve side-${side}`, d: path(scored(side)) }),
    );
    return [even, ...own];
  }
  const line = scored();
  // Each side's area is what lies in its half, which a viewport of that half cuts out.
  const areas = [0, 1].map((side) => {
    const d = line.length ? `${path(line)}V50H${line[0][0]}z` : "";
    const half = { x: -1, y: 50 * side, width: width + 1, height: 50, preserveAspectRatio: "none" };
    const viewBox = `-1 ${half.y} ${half.width} 50`;
    return svg("svg", { ...half, viewBox }, svg("path", { class: `area side-${side}`, d }));
  });
  return [...areas, even, svg("path", { class: "curve", d: path(line) })];
}

/**
 * @param {Point} point
 * @param {number} ply
 */
function dot({ judgement, chances }, ply) {
  const d = `M${ply} ${heightOf(chances ?? 50)}v.01`;
  return judgement
    ? ["rim", `dot ${judgement}`].map((name) => svg("path", { class: name, d }))
    : [];
}

/**
 * The first player's times go up from the middle, and the second's down.
 * @param {Point[]} points
 */
function bars(points) {
  const longest = points.reduce((most, { seconds }) => Math.max(most, seconds ?? 0), 1);
  return points.map(({ seconds, side = 0 }, ply) => {
    // By the root, so that one long think does not flatten the rest.
    const height = Math.sqrt((seconds ?? 0) / longest) * (50 - MARGIN);
    const y = side ? 50 : 50 - height;
    return svg("rect", { class: `time side-${side}`, x: ply - 0.8, y, width: 1.6, height });
  });
}
