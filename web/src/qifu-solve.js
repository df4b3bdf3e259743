// Solve mode, which only a page with a problem downloads.

import { BoardInput } from "./board-input.js";
import { INPUT } from "./input-styles.js";
import { split } from "./position.js";

export { quotesMove, withSolutions } from "./problem.js";
export { Solver } from "./solver.js";

export const sheet = new CSSStyleSheet();
sheet.replaceSync(INPUT);

/**
 * Lets a solver move on a board.
 * @param {import("./board-panel.js").BoardPanel} panel
 * @param {import("./solver.js").Solver} solver
 * @returns {(node: import("./view.js").GameNode) => void} shows how the attempt stands
 */
export function takeMoves(panel, solver) {
  const input = new BoardInput(panel, solver);
  return (node) => {
    const [from, to] = solver.hints;
    input.offer(split(node.fen).squares, solver.side);
    input.show([
      [from, "hinted"],
      [to, "hinted"],
      [solver.missed, "missed"],
    ]);
  };
}
