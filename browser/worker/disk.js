// The app's disk: a tree of folders and files. A file that is only read stays a Blob, outside memory.

import { Inode } from "@bjorn3/browser_wasi_shim";

export class Entry extends Inode {
  name = "";
  /** @type {Folder | undefined} */
  parent;

  /** @returns {string} */
  get path() {
    return this.parent ? `${this.parent.path}/${this.name}` : "";
  }

  /** @returns {boolean} */
  get exists() {
    return this.parent?.exists ?? Object.is(this, root);
  }

  remove() {
    this.parent?.entries.delete(this.name);
    this.parent = undefined;
    changes.any = true;
  }

  // These are the shim's, which this disk has no use for.
  /** @returns {never} */
  path_open() {
    throw new TypeError("a folder opens its entries");
  }

  /** @returns {never} */
  stat() {
    throw new TypeError("a folder describes its entries");
  }
}

export class Folder extends Entry {
  /** @type {Map<string, Entry>} */
  entries = new Map();

  /**
   * @template {Entry} T
   * @param {string} name
   * @param {T} entry
   */
  add(name, entry) {
    entry.remove();
    this.entries.get(name)?.remove();
    this.entries.set(name, Object.assign(entry, { name, parent: this }));
    return entry;
  }

  /** @param {string} path */
  find(path) {
    /** @type {Entry | undefined} */
    let entry = this;
    for (const name of path.split("/").filter((name) => name && name !== ".")) {
      if (!(entry instanceof Folder)) return;
      entry = name === ".." ? (entry.parent ?? entry) : entry.entries.get(name);
    }
    return entry;
  }

  /**
   * Puts an entry at a path, and makes the folders on the way.
   * @template {Entry} T
   * @param {string} path
   * @param {T} entry
   * @returns {T}
   */
  put(path, entry) {
    const [name, ...rest] = path.split("/").filter(Boolean);
    if (!rest.length) return this.add(name, entry);
    const next = this.entries.get(name);
    const folder = next instanceof Folder ? next : this.add(name, new Folder());
    return folder.put(rest.join("/"), entry);
  }
}

export class DiskFile extends Entry {
  /** Counts its changes. */
  version = 0;
  /** Whether Qifu wrote it, so that the device may have no such file. */
  isWritten = false;
  /** @type {Blob | undefined} */
  #blob;
  /** Its bytes once they are in memory, with room to grow. @type {Uint8Array<ArrayBuffer> | undefined} */
  #bytes;

  constructor(blob = new Blob(), modified = Date.now()) {
    super();
    this.#blob = blob;
    this.size = blob.size;
    this.modified = modified;
  }

  get content() {
    this.#blob ??= new Blob([this.load().subarray(0, this.size)]);
    return this.#blob;
  }

  /** @param {Blob} copy of what it has held since it was picked */
  useCopy(copy) {
    if (!this.version) this.#blob = copy;
  }

  get isLoaded() {
    return !!this.#bytes;
  }

  load() {
    this.#bytes ??= this.size ? readBlob(this.content) : new Uint8Array();
    return this.#bytes;
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  read(start, length) {
    const end = Math.min(start + length, this.size);
    if (start >= end) return new Uint8Array();
    return this.#bytes?.subarray(start, end) ?? readBlob(this.content.slice(start, end));
  }

  /**
   * @param {number} start
   * @param {Uint8Array} data
   */
  write(start, data) {
    this.resize(Math.max(this.size, start + data.length));
    this.load().set(data, start);
  }

  /** @param {number} size */
  resize(size) {
    const old = size ? this.load() : new Uint8Array();
    this.#bytes = size > old.length ? new Uint8Array(Math.ceil(size * 1.5)) : old;
    if (this.#bytes !== old) this.#bytes.set(old);
    this.#bytes.fill(0, size, this.size);
    [this.size, this.modified, this.isWritten, this.#blob] = [size, Date.now(), true, undefined];
    this.version++;
    changes.any = true;
    changes.written.add(this);
  }
}

/** @param {Blob} blob */
export const readBlob = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/**
 * The files at or under an entry.
 * @param {Entry | undefined} entry
 * @returns {DiskFile[]}
 */
export function filesOf(entry) {
  if (entry instanceof Folder) return [...entry.entries.values()].flatMap(filesOf);
  return entry instanceof DiskFile ? [entry] : [];
}

export const root = new Folder();

/** What has happened since those who follow the disk last looked. */
export const changes = { any: false, written: /** @type {Set<DiskFile>} */ (new Set()) };
