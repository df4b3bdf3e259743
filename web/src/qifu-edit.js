// Edit mode, which only a page that asks for it downloads.

import { Editing } from "./editing.js";
import { Trial } from "./trial.js";

export { sheet } from "./edit-styles.js";

/**
 * @param {import("./viewer.js").Viewer} viewer
 * @param {import("./viewer.js").Owner} owner
 */
export const startEditing = (viewer, owner) =>
  new (owner.editor() ? Editing : Trial)(viewer, owner);
