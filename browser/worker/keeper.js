// Keeping the disk in the browser's database.

import { openDatabase } from "../database.js";
import { FILES, isIn, LIBRARY, OWN, rootOf } from "../places.js";
import { changes, DiskFile, filesOf, root } from "./disk.js";

/** @import { StorageTrouble } from "../messages.js" */

class Keeper {
  /** The files and folders in FILES that last only for this visit. @type {Set<string>} */
  passing = new Set();
  /** @type {StorageTrouble | undefined} */
  trouble;
  /** @type {(trouble: StorageTrouble) => void} */
  report = () => {};
  /** @type {Awaited<ReturnType<typeof openDatabase>> | undefined} */
  #database;
  /** What the database has, by path. @type {Map<string, { file: DiskFile, version: number }>} */
  #kept = new Map();
  #writing = Promise.resolve();

  /** Puts what an earlier visit left on the disk. */
  async load() {
    try {
      const database = await openDatabase();
      const { store } = database.transaction("files");
      const [paths, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      for (const [n, { content, modified, isWritten }] of values.entries()) {
        const file = Object.assign(new DiskFile(content, modified), { isWritten });
        this.#kept.set(paths[n], { file: root.put(paths[n], file), version: 0 });
      }
      this.#database = database;
    } catch (cause) {
      this.#fail(cause);
    }
  }

  /** Writes what has changed, and resolves once it is safe or has failed. */
  flush() {
    this.#writing = this.#writing.then(() => this.#writeChanges());
    return this.#writing;
  }

  async #writeChanges() {
    if (!changes.any || !this.#database) return;
    changes.any = false;
    const opened = filesOf(root.find(FILES)).filter(({ path }) => !this.passing.has(rootOf(path)));
    const wanted = new Map([...filesOf(root.find(OWN)), ...opened].map((it) => [it.path, it]));
    const gone = [...this.#kept.keys()].filter((path) => !wanted.has(path));
    const changed = [...wanted].filter(([path, file]) => {
      const kept = this.#kept.get(path);
      return kept?.file !== file || kept.version !== file.version;
    });
    // Each group is all or nothing. Unsaved work is apart from the rest, which may not fit.
    const groupOf = (/** @type {string} */ path) =>
      isIn(path, FILES) ? rootOf(path) : isIn(path, LIBRARY) ? LIBRARY : OWN;
    const groups = [...new Set(changed.map(([path]) => groupOf(path)))];
    let isWhole = await this.#write([], gone);
    for (const group of groups) {
      const files = changed.filter(([path]) => groupOf(path) === group).map(([, file]) => file);
      if (await this.#write(files, [], isIn(group, FILES))) continue;
      isWhole = false;
      // An older copy must not pass for this one after a reload.
      if (isIn(group, FILES)) this.letPass(group);
    }
    if (isWhole && groups.length) this.trouble = undefined;
    if (changes.any) await this.#writeChanges();
  }

  /** @param {string} path */
  letPass(path) {
    this.passing.add(path);
    changes.any = true;
  }

  /**
   * @param {DiskFile[]} files
   * @param {string[]} gone
   * @param {boolean} [arePicked] such a file may have become unreadable, which is no fault of the storage
   */
  async #write(files, gone, arePicked) {
    if (!this.#database || !(files.length + gone.length)) return true;
    const states = files
      .filter((file) => file.exists)
      .map((file) => ({ file, path: file.path, version: file.version }));
    try {
      const { store, done } = this.#database.transaction("files", "readwrite");
      const puts = states.map(({ file: { content, modified, isWritten }, path }) =>
        store.put({ content, modified, isWritten }, path),
      );
      await Promise.all([done, ...puts, ...gone.map((path) => store.delete(path))]);
      if (arePicked) await this.#useCopies(states);
    } catch (cause) {
      if (!arePicked || isQuota(cause)) this.#fail(cause);
      return false;
    }
    for (const path of gone) this.#kept.delete(path);
    for (const state of states) this.#kept.set(state.path, state);
    return true;
  }

  /**
   * A picked file can be read only while it stays as it is on the device, and the database's copy always.
   * @param {{ file: DiskFile, path: string }[]} states
   */
  async #useCopies(states) {
    const store = this.#database?.transaction("files").store;
    const copies = await Promise.all(states.map(({ path }) => store?.get(path)));
    for (const [n, copy] of copies.entries()) if (copy) states[n].file.useCopy(copy.content);
  }

  /** @param {unknown} cause */
  #fail(cause) {
    const trouble = this.#database && isQuota(cause) ? "StorageFull" : "StorageRefused";
    if (trouble !== this.trouble) this.report(trouble);
    this.trouble = trouble;
  }
}

/**
 * Where the quota ends a transaction, its requests may only say that they were aborted.
 * @param {unknown} cause
 */
const isQuota = (cause) => cause instanceof DOMException && /Quota|Abort/.test(cause.name);

export const keeper = new Keeper();
