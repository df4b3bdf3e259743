// Pictures for buttons and rows, as lines in a square of 24.

import { svg } from "../../web/src/dom.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const PATHS = {
  add: "M12 5v14M5 12h14",
  archive: "M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4",
  back: "M14.5 5.5 8 12l6.5 6.5",
  bookmark: "M7 4h10v16l-5-4-5 4z",
  cloud: "M7 18a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.7-1A4.5 4.5 0 0 1 17 18z",
  close: "m6.5 6.5 11 11m0-11-11 11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  drill: `${ring(12, 12, 8.5)}${ring(12, 12, 4.5)}M12 12v.1`,
  down: "M5.5 9 12 15.5 18.5 9",
  edit: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zm9.5-13L17 10.5",
  engine: "M7 7h10v10H7zm3.5 3.5h3v3h-3zM10 4v3m4-3v3m-4 10v3m4-3v3M4 10h3m-3 4h3m10-4h3m-3 4h3",
  expand: "M14 4h6v6m0-6-7 7M10 20H4v-6m0 6 7-7",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  filter: "M4 7h16M7 12h10m-7 5h4",
  find: `${ring(10.5, 10.5, 6.5)}M15.5 15.5 20 20`,
  flip: "M8 19V5L4 9m12-4v14l4-4",
  folder:
    "M3.5 7a1.5 1.5 0 0 1 1.5-1.5h4.5l2 2.5H19a1.5 1.5 0 0 1 1.5 1.5V17a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 17z",
  free: "M12 3.5v17M3.5 12h17M9.5 6 12 3.5 14.5 6m-5 12 2.5 2.5 2.5-2.5M6 9.5 3.5 12 6 14.5m12-5 2.5 2.5-2.5 2.5",
  graph: "M4 4.5v15h16M7.5 15l3.5-5 3 3 5-7",
  headers: `${ring(12, 12, 8.5)}M12 11v5.5m0-8.9v.1`,
  help: `${ring(12, 12, 8.5)}M9.6 9.7a2.4 2.4 0 1 1 3.6 2.1c-.8.5-1.2.9-1.2 1.7m0 2.9v.1`,
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  library: "M4.5 4.5v15M9 4.5v15M13 5.5l3.5-1 4 14-3.5 1z",
  mark: "M6.5 5v9m0 4.4v.1M12.5 8.2a3.2 3.2 0 1 1 4.8 2.8c-1 .6-1.6 1.4-1.6 3m0 4.4v.1",
  more: ring(5.5, 12, 0.7) + ring(12, 12, 0.7) + ring(18.5, 12, 0.7),
  open: "M13.5 3.5H6v17h12V8zm0 0V8H18m-6 3v6m-3-3h6",
  paste: "M9 3.5h6V7H9zM9 5H5.5v15.5h13V5H15",
  play: "M8 5v14l11-7z",
  player: `${ring(12, 8, 3.8)}M4.5 20a7.5 6 0 0 1 15 0`,
  preview: "M3.5 5h17v14h-17zM10 5v14",
  record: ring(12, 12, 8) + ring(12, 12, 4.5),
  redo: "m15 14 5-5-5-5m5 5H10a5 5 0 0 0 0 11h3",
  save: "M4.5 4.5h12l3 3v12h-15zM8 4.5V9h7V4.5m-7 15V14h8v5.5",
  samples: "m12 4 2.4 5.2 5.6.7-4.1 3.9 1.1 5.6-5-2.8-5 2.8 1.1-5.6L4 9.9l5.6-.7z",
  settings: `M4 7.5h8m5 0h3M4 16.5h3m5 0h8${ring(14.5, 7.5, 2.5)}${ring(9.5, 16.5, 2.5)}`,
  table: "M3.5 5h17v14h-17zm0 4.7h17m-17 4.6h17M9 9.7V19",
  tick: "m6 12.5 4 4 8-9",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10 11v5.5m4-5.5v5.5",
  tree: `${ring(6, 6, 2)}${ring(18, 12, 2)}${ring(18, 19, 2)}M6 8v8a3 3 0 0 0 3 3h7M6 9a3 3 0 0 0 3 3h7`,
  undo: "M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3",
  up: "M5.5 15 12 8.5l6.5 6.5",
  update: "M19 12a7 7 0 1 1-2.2-5.1L19 9m0-4.5V9h-4.5",
  warning: "M12 4 3 19.5h18zm0 6v4.5m0 2.4v.1",
};

/** @param {string} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
