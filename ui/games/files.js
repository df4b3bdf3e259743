// The games of files, folders and archives.

import { call } from "../frame/bridge.js";
import { GamesView } from "./view.js";

/** @import { Frame } from "./view.js" */

/**
 * @param {string[]} places
 * @param {Frame} frame
 */
export function filesView(places, frame) {
  const table = call("table", { places, preview: !!frame.expand });
  const view = new GamesView(frame, {
    isFiles: true,
    async list(arrangement) {
      await call("arrange", { id: await table, arrangement }).catch(() => {});
      return table;
    },
  });
  view.update();
  return view;
}
