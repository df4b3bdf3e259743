// Where the user has browsed, which an empty library offers to add.

/** @import { Named } from "../protocol.js" */

/** The folder that was browsed last, if it is one on disk. @type {Named | undefined} */
export let lastFolder;

/** @param {Named} folder */
export function setLastFolder(folder) {
  lastFolder = folder;
}
