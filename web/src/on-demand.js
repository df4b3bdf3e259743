// The parts that few readers open, and so are not in a page's first download.

export const onDemand = {
  dialogs: () => import("./qifu-dialogs.js"),
};
