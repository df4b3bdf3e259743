// Bringing the user's files onto the app's disk: from a picker, a drop or a paste.

import { ask } from "../../ui/frame/dialog.js";
import { field, html } from "../../ui/frame/dom.js";
import { DOWNLOADS, FILES } from "../places.js";
import { disk } from "./connection.js";
import { pathOf, setOrigin } from "./origins.js";

/** @import { Dialog, Picked } from "../messages.js" */
/** @typedef {FileSystemFileHandle | FileSystemDirectoryHandle} Handle */

/** It stays on the page, since Safari forgets the choice of one that is not there. */
export const fileInput = html("input", { type: "file", hidden: "" });

/**
 * @param {Dialog} dialog
 * @returns {Promise<string[]>} none if the user cancels
 */
export async function choose(dialog) {
  const { showOpenFilePicker, showDirectoryPicker } = window;
  switch (dialog.kind) {
    case "files":
      if (!showOpenFilePicker) return addFiles(await pickWithInput({ multiple: true }));
      return addHandles((await showOpenFilePicker({ multiple: true }).catch(cancelled)) ?? []);
    case "folder":
      if (!showDirectoryPicker) return addFiles(await pickWithInput({ webkitdirectory: true }));
      return addHandles([await showDirectoryPicker().catch(cancelled)]);
    case "save":
      return chooseNewFile(dialog.name);
    case "export":
      return [await disk("freePath", DOWNLOADS, dialog.name)];
    case "destination":
      return [await disk("freePath", DOWNLOADS, "games")];
  }
}

/** @param {DOMException} cause */
function cancelled(cause) {
  if (cause.name !== "AbortError") throw cause;
  return undefined;
}

/**
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} kind
 * @returns {Promise<File[]>}
 */
export const pickWithInput = (kind) =>
  new Promise((resolve) => {
    const done = () => resolve([...(fileInput.files ?? [])]);
    const usual = { multiple: false, webkitdirectory: false, value: "" };
    Object.assign(fileInput, usual, kind, { onchange: done, oncancel: done }).click();
  });

/** @param {string} name */
async function chooseNewFile(name) {
  if (!window.showSaveFilePicker) return askForName(name);
  const handle = await window.showSaveFilePicker({ suggestedName: name }).catch(cancelled);
  if (!handle) return [];
  const path = (await pathOf(handle)) ?? (await disk("freePath", FILES, handle.name));
  // The picker has asked before replacing a file.
  await setOrigin(path, { handle, modified: new Map() });
  return [path];
}

/** @param {string} suggested */
async function askForName(suggested) {
  const input = Object.assign(field("FileName"), { value: suggested });
  const asking = ask("FileName", input, "Cancel", "SaveNow");
  input.setSelectionRange(0, suggested.lastIndexOf("."));
  if ((await asking) !== "SaveNow") return [];
  const typed =
    input.value
      .replace(/[\p{Cc}/\\]/gu, " ")
      .replace(/^[\s.]+/, "")
      .trim() || suggested;
  const name = /\.[a-z]\w{1,4}$/i.test(typed)
    ? typed
    : typed + suggested.slice(suggested.lastIndexOf("."));
  const path = await disk("freePath", FILES, name);
  await setOrigin(path, undefined);
  return [path];
}

/**
 * @param {Picked} picked
 * @param {Handle} [handle]
 */
async function add(picked, handle) {
  const path = await disk("add", picked, handle && (await pathOf(handle)));
  const modified = new Map(picked.files.map(([below, file]) => [below, file.lastModified]));
  await setOrigin(path, handle && { handle, modified });
  return path;
}

/** @param {File[]} files those of a folder have their paths */
function addFiles(files) {
  const [folder] = files[0]?.webkitRelativePath.split("/") ?? [];
  if (!folder)
    return Promise.all(files.map((file) => add({ name: file.name, files: [["", file]] })));
  const below = (/** @type {File} */ file) => file.webkitRelativePath.slice(folder.length);
  return Promise.all([add({ name: folder, files: files.map((file) => [below(file), file]) })]);
}

/** @param {(Handle | undefined)[]} handles */
export function addHandles(handles) {
  const one = async (/** @type {Handle} */ handle) =>
    add({ name: handle.name, files: await filesOfHandle(handle, "") }, handle);
  return Promise.all(handles.flatMap((handle) => (handle ? [one(handle)] : [])));
}

/**
 * Must be called while the drop or the paste is being handled.
 * @param {DataTransfer} transfer
 */
export function addTransferred(transfer) {
  const one = async (/** @type {DataTransferItem} */ item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const handle = await item.getAsFileSystemHandle?.().catch(() => null);
    if (handle) return addHandles([handle]);
    if (entry?.isDirectory)
      return [await add({ name: entry.name, files: await filesOfEntry(entry, "") })];
    return addFiles(file ? [file] : []);
  };
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  return Promise.all(items.map(one)).then((places) => places.flat());
}

/**
 * @param {Handle} handle
 * @param {string} path
 * @returns {Promise<[string, File][]>}
 */
async function filesOfHandle(handle, path) {
  if (handle.kind === "file") return [[path, await handle.getFile()]];
  const parts = [];
  for await (const inner of handle.values()) {
    if (!inner.name.startsWith(".")) parts.push(filesOfHandle(inner, `${path}/${inner.name}`));
  }
  return (await Promise.all(parts)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @returns {Promise<[string, File][]>}
 */
async function filesOfEntry(entry, path) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[path, await new Promise((resolve, reject) => file.file(resolve, reject))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const parts = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return (await Promise.all(parts)).flat();
    parts.push(...some.map((inner) => filesOfEntry(inner, `${path}/${inner.name}`)));
  }
}
