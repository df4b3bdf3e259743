// Which file or folder on the device each opened one is, where the browser tells that.

import { openDatabase } from "../database.js";

/** @import { Origin } from "../database.js" */

/** Without a database they last for this visit, which the worker has said already. */
const database = openDatabase().catch(() => undefined);

/** @type {Map<string, Origin>} */
const origins = new Map();

export async function loadOrigins() {
  const store = (await database)?.transaction("origins").store;
  const [paths = [], all = []] = await Promise.all([store?.getAllKeys(), store?.getAll()]);
  for (const [n, path] of paths.entries()) origins.set(path, all[n]);
}

/** @param {string} path */
export const originOf = (path) => origins.get(path);

/**
 * @param {string} path
 * @param {Origin | undefined} origin
 */
export async function setOrigin(path, origin) {
  if (origin) origins.set(path, origin);
  else origins.delete(path);
  const store = await database;
  await (origin ? store?.put("origins", origin, path) : store?.delete("origins", path))?.catch(
    () => {},
  );
}

/**
 * Where a file or a folder was put when it was last opened.
 * @param {FileSystemHandle} handle
 */
export async function pathOf(handle) {
  for (const [path, origin] of origins) {
    if (await origin.handle.isSameEntry(handle).catch(() => false)) return path;
  }
}
