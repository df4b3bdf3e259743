// The browser's database, which keeps the app's disk between visits.

import { openDB } from "idb";

/** @import { DBSchema, IDBPDatabase } from "idb" */

/**
 * The way back to a file or a folder on the device.
 * @typedef {object} Origin
 * @property {FileSystemFileHandle | FileSystemDirectoryHandle} handle
 * @property {Map<string, number>} modified when each file had last changed, as Qifu saw it
 */

/**
 * @typedef {DBSchema & {
 *   files: { key: string, value: { content: Blob, modified: number, isWritten: boolean } },
 *   origins: { key: string, value: Origin },
 * }} Schema
 */

const VERSION = 1;

/** @returns {Promise<IDBPDatabase<Schema>>} */
export const openDatabase = async () =>
  openDB("qifu", VERSION, {
    upgrade(database) {
      database.createObjectStore("files");
      database.createObjectStore("origins");
    },
  });
