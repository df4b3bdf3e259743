// A backup: a zip of the disk, with a list of the files' times, by which the library knows them.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { FILES, isIn, LIBRARY, OWN, rootOf } from "../places.js";
import { DiskFile, filesOf, readBlob, root } from "./disk.js";
import { keeper } from "./keeper.js";

const LIST = "qifu-backup.json";
const VERSION = 1;

/**
 * @param {DiskFile[]} files
 * @param {string} folder what their names in the zip leave out
 * @param {Record<string, Uint8Array>} [more]
 */
export function zip(files, folder, more) {
  const members = files.map((it) => [it.path.slice(folder.length + 1), it.read(0, it.size)]);
  const bytes = zipSync({ ...Object.fromEntries(members), ...more }, { level: 1 });
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], { type: "application/zip" });
}

export function backUp() {
  const isKept = (/** @type {DiskFile} */ file) =>
    file.isWritten || !keeper.passing.has(rootOf(file.path));
  const files = [...filesOf(root.find(OWN)), ...filesOf(root.find(FILES)).filter(isKept)];
  const states = files.map(({ path, modified, isWritten }) => ({ path, modified, isWritten }));
  return zip(files, "", { [LIST]: strToU8(JSON.stringify({ version: VERSION, files: states })) });
}

/**
 * Puts a backup's files on the disk, and tells whether it is one. The app must start again.
 * @param {Blob} backup
 */
export function restore(backup) {
  const files = read(backup);
  if (files?.some(([path]) => isIn(path, LIBRARY))) root.find(LIBRARY)?.remove();
  for (const [path, file] of files ?? []) {
    const own = root.find(path);
    const isNewer = own instanceof DiskFile && own.modified > file.modified;
    if (!(isNewer && isIn(path, FILES))) root.put(path, file);
  }
  return !!files;
}

/**
 * @param {Blob} backup
 * @returns {[string, DiskFile][] | undefined}
 */
function read(backup) {
  try {
    const members = unzipSync(readBlob(backup));
    /** @type {{ version: number, files: { path: string, modified: number, isWritten: boolean }[] }} */
    const { version, files } = JSON.parse(strFromU8(members[LIST]));
    if (version !== VERSION) return;
    const isOurs = (/** @type {string} */ path) =>
      [OWN, FILES].some((folder) => path.startsWith(`${folder}/`));
    return files
      .filter(({ path }) => isOurs(path))
      .map(({ path, modified, isWritten }) => {
        const content = new Blob([members[path.slice(1)].slice()]);
        return [path, Object.assign(new DiskFile(content, Number(modified) || 0), { isWritten })];
      });
  } catch {
    return;
  }
}
