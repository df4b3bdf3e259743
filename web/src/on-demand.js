// The parts that few readers open, and so are not in a page's first download.

export const onDemand = {
  dialogs: () => import("./qifu-dialogs.js"),
  /** Solve mode, once it has been loaded. @type {typeof import("./qifu-solve.js") | undefined} */
  solve: undefined,
  /** @type {typeof import("./qifu-edit.js") | undefined} */
  edit: undefined,
  /** @type {typeof import("./qifu-analysis.js") | undefined} */
  analysis: undefined,
};

/**
 * A mode's code: `undefined` if it is not loaded yet, and `null` if the mode needs none.
 * @param {string} mode
 */
export const codeOf = (mode) => (mode === "solve" || mode === "edit" ? onDemand[mode] : null);

/** @param {string} mode */
export async function loadMode(mode) {
  if (mode === "solve") onDemand.solve ??= await import("./qifu-solve.js");
  if (mode === "edit") onDemand.edit ??= await import("./qifu-edit.js");
}

/** @param {{ analysis?: unknown }[]} games */
export async function loadAnalysis(games) {
  if (games.some((game) => game.analysis)) onDemand.analysis ??= await import("./qifu-analysis.js");
}
