// The parts that few readers open, and so are not in a page's first download.

export const onDemand = {
  dialogs: () => import("./qifu-dialogs.js"),
  /** Solve mode, once it has been loaded. @type {typeof import("./qifu-solve.js") | undefined} */
  solve: undefined,
};

export async function loadSolveMode() {
  onDemand.solve ??= await import("./qifu-solve.js");
}
