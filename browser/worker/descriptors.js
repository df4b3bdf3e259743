// Open files and folders, as WASI's system calls use them.

import { Fd, wasi } from "@bjorn3/browser_wasi_shim";
import { isIn, OWN } from "../places.js";
import { DiskFile, Folder } from "./disk.js";

/** @import { Entry } from "./disk.js" */

/** Each read of a Blob costs about a millisecond, so a file that is read through is read ever further ahead. */
const READ_AHEAD = { least: 64 << 10, most: 4 << 20 };
const ALL_RIGHTS = (1n << 30n) - 1n;

/** @param {Entry} entry */
const typeOf = (entry) =>
  entry instanceof Folder ? wasi.FILETYPE_DIRECTORY : wasi.FILETYPE_REGULAR_FILE;

/** @param {Entry} entry */
function describe(entry) {
  const { size, modified } = entry instanceof DiskFile ? entry : { size: 0, modified: 0 };
  const filestat = new wasi.Filestat(entry.ino, typeOf(entry), BigInt(size));
  return { ret: 0, filestat: Object.assign(filestat, { nlink: 1n, mtim: nanoseconds(modified) }) };
}

/** @param {number} milliseconds */
const nanoseconds = (milliseconds) => BigInt(Math.max(0, Math.floor(milliseconds))) * 1_000_000n;

/** @template {Entry} T */
class Descriptor extends Fd {
  /** @param {T} entry */
  constructor(entry) {
    super();
    this.entry = entry;
  }

  fd_fdstat_get() {
    const rights = { fs_rights_base: ALL_RIGHTS, fs_rights_inherited: ALL_RIGHTS };
    return { ret: 0, fdstat: Object.assign(new wasi.Fdstat(typeOf(this.entry), 0), rights) };
  }

  fd_filestat_get() {
    return describe(this.entry);
  }
}

/** @extends {Descriptor<DiskFile>} */
class OpenFile extends Descriptor {
  position = 0;
  #ahead = { start: 0, bytes: new Uint8Array() };

  /** @param {number} size */
  fd_read(size) {
    const read = this.fd_pread(size, BigInt(this.position));
    this.position += read.data.length;
    return read;
  }

  /**
   * @param {number} size
   * @param {bigint} offset
   */
  fd_pread(size, offset) {
    try {
      return { ret: 0, data: this.#read(Number(offset), size) };
    } catch {
      // A browser refuses a file that has changed or gone since it was picked.
      return { ret: wasi.ERRNO_NOENT, data: new Uint8Array() };
    }
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const written = this.fd_pwrite(data, BigInt(this.position));
    this.position += written.nwritten;
    return written;
  }

  /**
   * @param {Uint8Array} data
   * @param {bigint} offset
   */
  fd_pwrite(data, offset) {
    try {
      this.entry.write(Number(offset), data);
      return { ret: 0, nwritten: data.length };
    } catch {
      return { ret: wasi.ERRNO_NOSPC, nwritten: 0 };
    }
  }

  /**
   * @param {bigint} offset
   * @param {number} whence
   */
  fd_seek(offset, whence) {
    const position = [0, this.position, this.entry.size][whence] + Number(offset);
    if (position < 0) return { ret: wasi.ERRNO_INVAL, offset: 0n };
    this.position = position;
    return this.fd_tell();
  }

  fd_tell() {
    return { ret: 0, offset: BigInt(this.position) };
  }

  /** @param {bigint} size */
  fd_filestat_set_size(size) {
    this.entry.resize(Number(size));
    return 0;
  }

  /**
   * @param {number} start
   * @param {number} size
   */
  #read(start, size) {
    const file = this.entry;
    // SQLite reads here and there.
    if (!file.isLoaded && isIn(file.path, OWN)) file.load();
    if (file.isLoaded) return file.read(start, size);
    const end = this.#ahead.start + this.#ahead.bytes.length;
    if (start < this.#ahead.start || Math.min(start + size, file.size) > end) {
      const isOnward = start >= this.#ahead.start && start <= end;
      const more = isOnward ? Math.min(4 * this.#ahead.bytes.length, READ_AHEAD.most) : 0;
      this.#ahead = { start, bytes: file.read(start, Math.max(size, more, READ_AHEAD.least)) };
    }
    return this.#ahead.bytes.subarray(start - this.#ahead.start).subarray(0, size);
  }
}

/** @extends {Descriptor<Folder>} */
export class OpenFolder extends Descriptor {
  /** @type {Entry[]} */
  #listed = [];

  /** Only the root is open from the start, and so is asked for its name. */
  fd_prestat_get() {
    return { ret: 0, prestat: wasi.Prestat.dir("/") };
  }

  /** @param {bigint} cookie */
  fd_readdir_single(cookie) {
    if (!cookie) this.#listed = [...this.entry.entries.values()];
    const entry = this.#listed[Number(cookie)];
    const dirent = entry && new wasi.Dirent(cookie + 1n, entry.ino, entry.name, typeOf(entry));
    return { ret: 0, dirent: dirent ?? null };
  }

  /**
   * @param {number} _
   * @param {string} path
   */
  path_filestat_get(_, path) {
    const entry = this.entry.find(path);
    return entry ? describe(entry) : { ret: wasi.ERRNO_NOENT, filestat: null };
  }

  /** @param {string} path */
  path_readlink(path) {
    return { ret: this.entry.find(path) ? wasi.ERRNO_INVAL : wasi.ERRNO_NOENT, data: null };
  }

  /** @type {Fd["path_open"]} */
  path_open(_, path, flags, _rights, _inherited, modes) {
    const refuse = (/** @type {number} */ ret) => ({ ret, fd_obj: null });
    let entry = this.entry.find(path);
    if (entry && flags & wasi.OFLAGS_EXCL) return refuse(wasi.ERRNO_EXIST);
    const isNew = !entry && flags & wasi.OFLAGS_CREAT;
    if (isNew) entry = this.#place(path, new DiskFile());
    if (entry instanceof Folder) return { ret: 0, fd_obj: new OpenFolder(entry) };
    if (!(entry instanceof DiskFile)) return refuse(wasi.ERRNO_NOENT);
    if (flags & wasi.OFLAGS_DIRECTORY) return refuse(wasi.ERRNO_NOTDIR);
    if (isNew || flags & wasi.OFLAGS_TRUNC) entry.resize(0);
    const file = new OpenFile(entry);
    if (modes & wasi.FDFLAGS_APPEND) file.position = entry.size;
    return { ret: 0, fd_obj: file };
  }

  /** @param {string} path */
  path_create_directory(path) {
    if (this.entry.find(path)) return wasi.ERRNO_EXIST;
    return this.#place(path, new Folder()) ? 0 : wasi.ERRNO_NOENT;
  }

  /**
   * The first half of a rename.
   * @param {string} path
   */
  path_unlink(path) {
    const entry = this.entry.find(path);
    entry?.remove();
    return { ret: entry ? 0 : wasi.ERRNO_NOENT, inode_obj: entry ?? null };
  }

  /**
   * The second half. This disk has no other links.
   * @type {Fd["path_link"]}
   */
  path_link(path, entry) {
    if (this.entry.find(path) instanceof Folder) return wasi.ERRNO_ISDIR;
    return this.#place(path, /** @type {Entry} */ (entry)) ? 0 : wasi.ERRNO_NOENT;
  }

  /** @param {string} path */
  path_unlink_file(path) {
    return this.entry.find(path) instanceof Folder ? wasi.ERRNO_ISDIR : this.path_unlink(path).ret;
  }

  /** @param {string} path */
  path_remove_directory(path) {
    const folder = this.entry.find(path);
    if (folder instanceof DiskFile) return wasi.ERRNO_NOTDIR;
    const isFull = folder instanceof Folder && folder.entries.size;
    return isFull ? wasi.ERRNO_NOTEMPTY : this.path_unlink(path).ret;
  }

  /**
   * Puts an entry in a folder that is there.
   * @param {string} path
   * @param {Entry} entry
   */
  #place(path, entry) {
    const names = path.split("/").filter(Boolean);
    const folder = this.entry.find(names.slice(0, -1).join("/"));
    return folder instanceof Folder ? folder.add(names[names.length - 1], entry) : undefined;
  }
}
