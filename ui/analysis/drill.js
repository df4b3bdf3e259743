// Starting a drill of the problems in some files or folders.

import { call, release } from "../frame/bridge.js";
import { nameOf } from "../frame/commands.js";
import { waitFor } from "../frame/dialog.js";

/** @param {string[]} places */
export async function drill(places) {
  const reading = call("drill", { places });
  const game = await waitFor(nameOf("Drill"), reading);
  if (game) dispatchEvent(new CustomEvent("open-game", { detail: { game, command: "Drill" } }));
  else reading.then(release, () => {});
}
