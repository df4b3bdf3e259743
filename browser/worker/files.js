// What the page asks of the disk.

import { FILES, isIn, rootOf } from "../places.js";
import { zip } from "./backup.js";
import { changes, DiskFile, Folder, filesOf, root } from "./disk.js";
import { keeper } from "./keeper.js";

export { backUp, restore } from "./backup.js";

/** @import { Picked } from "../messages.js" */

/** More than this is copied into the browser only once it is in the library. */
const KEPT_UNASKED = { bytes: 32 << 20, files: 2000 };

/**
 * A path in a folder that nothing has yet.
 * @param {string} folder
 * @param {string} name
 */
export function freePath(folder, name) {
  for (let number = 1; ; number++) {
    const path = `${folder}/${numbered(name, number)}`;
    if (!root.find(path)) return path;
  }
}

/**
 * @param {string} name
 * @param {number} number
 */
const numbered = (name, number) =>
  number < 2 ? name : name.replace(/(\.tar\.\w+|\.\w+)?$/, ` (${number})$1`);

/**
 * Puts a file or a folder on the disk, in place of an earlier copy of it, and gives its path.
 * @param {Picked} picked
 * @param {string} [known] the path of that copy, if the browser can tell
 */
export function add({ name, files }, known) {
  const path = known ?? pathFor({ name, files });
  const isNew = !root.find(path);
  const old = new Map(filesOf(root.find(path)).map((file) => [file.path, file]));
  for (const [below, file] of files) {
    const copy = old.get(path + below);
    old.delete(path + below);
    // Where Qifu cannot save in place, only its own copy has the edits.
    if (!known && copy?.isWritten) {
      if (copy.modified > file.lastModified) continue;
      root.put(freePath(/** @type {Folder} */ (copy.parent).path, copy.name), copy);
    }
    root.put(path + below, new DiskFile(file, file.lastModified));
  }
  for (const file of old.values()) if (!file.isWritten) file.remove();
  if (!root.find(path)) root.put(path, new Folder());
  const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
  const isLarge = bytes > KEPT_UNASKED.bytes || files.length > KEPT_UNASKED.files;
  if (isLarge && isNew) keeper.letPass(path);
  return path;
}

/**
 * An earlier copy is known by its name, and by most of its files being the same.
 * @param {Picked} picked
 */
function pathFor({ name, files }) {
  for (let number = 1; ; number++) {
    const path = `${FILES}/${numbered(name, number)}`;
    const isSame = (/** @type {[string, File]} */ [below, file]) => {
      const copy = root.find(path + below);
      return (
        copy instanceof DiskFile && copy.size === file.size && copy.modified === file.lastModified
      );
    };
    const unchanged = filesOf(root.find(path)).filter((file) => !file.isWritten);
    if (!root.find(path) || files.filter(isSame).length > unchanged.length / 2) return path;
  }
}

/**
 * Keeps some places between visits, however large.
 * @param {string[]} places
 */
export function keep(places) {
  for (const path of keeper.passing) {
    if (places.some((place) => isIn(path, place) || rootOf(place) === path))
      keeper.passing.delete(path);
  }
  changes.any = true;
}

/** @param {string} path */
export const remove = (path) => root.find(path)?.remove();

/**
 * A file's content, or a folder's as a zip.
 * @param {string} path
 */
export function contentOf(path) {
  const entry = root.find(path);
  return entry instanceof DiskFile ? entry.content : zip(filesOf(entry), FILES);
}

export const flush = () => keeper.flush();

/** What the user has opened or saved, and how the storage stands. */
export function survey() {
  const { entries } = /** @type {Folder} */ (root.find(FILES));
  const files = [...entries.values()].map((entry) => ({
    path: entry.path,
    isFolder: entry instanceof Folder,
    isKept: !keeper.passing.has(entry.path),
    bytes: filesOf(entry).reduce((sum, file) => sum + file.size, 0),
  }));
  return { files, trouble: keeper.trouble };
}
