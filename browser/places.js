// The folders of the app's disk. crates/browser/src/host.rs has the same names.

/** Settings, the library and unsaved work. The browser keeps them. */
export const OWN = "/Qifu";
export const LIBRARY = `${OWN}/library`;
/** What the user has opened or saved. The browser keeps it, unless it is large. */
export const FILES = "/Files";
/** What is written here is downloaded, and then forgotten. */
export const DOWNLOADS = "/Downloads";
export const TEMPORARY = "/tmp";

/**
 * @param {string} path
 * @param {string} folder
 */
export const isIn = (path, folder) => path === folder || path.startsWith(`${folder}/`);

/**
 * The file or folder that was opened, of which a path in FILES is a part.
 * @param {string} path
 */
export const rootOf = (path) => path.split("/", 3).join("/");

/** @param {string} path */
export const lastPart = (path) => path.slice(path.lastIndexOf("/") + 1);
