// Solve mode, which only a page with a problem downloads.

export { allowDragging } from "./drag.js";
export { quotesMove, withSolutions } from "./problem.js";
export { Solver } from "./solver.js";
