// Getting what the app has written onto the device: in place where the browser allows, or as a download.

import { ask } from "../../ui/frame/dialog.js";
import { button, html } from "../../ui/frame/dom.js";
import { say } from "../../ui/frame/session.js";
import { showOffer } from "../../ui/frame/toasts.js";
import { lastPart, rootOf } from "../places.js";
import { originOf, setOrigin } from "./origins.js";

/** @import { Origin } from "../database.js" */

/** A download may wait for the user to answer the browser, and needs its address until then. */
const DOWNLOAD_PATIENCE = 600_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  // With this type, no browser adds a file extension of its own.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE);
}

/**
 * @param {{ path: string, content: Blob }} written
 * @param {boolean} mayWait whether a download is only offered, as after each of many small changes
 */
export async function deliver({ path, content }, mayWait) {
  const [name, origin] = [lastPart(path), originOf(rootOf(path))];
  try {
    if (origin && (await writeInPlace(path, origin, content))) return;
  } catch {
    await ask("SaveTitle", html("p", {}, say("DownloadedInstead", name)), "Done");
    return download(name, content);
  }
  if (origin || !mayWait) return download(name, content);
  const later = button({ label: "Download", kind: "plain" }, () => download(name, content));
  showOffer(say("KeptHere", name), later);
}

/**
 * @param {string} path
 * @param {Origin} origin
 * @param {Blob} content
 * @returns {Promise<boolean>} false if the user wants a download
 */
async function writeInPlace(path, origin, content) {
  await origin.handle.requestPermission?.({ mode: "readwrite" });
  const below = path.slice(rootOf(path).length);
  const file = await reach(origin.handle, below.split("/").slice(1));
  const seen = origin.modified.get(below);
  if (seen !== undefined && seen !== (await file.getFile()).lastModified) {
    const question = html("p", {}, say("ChangedOnDisk", file.name));
    if ((await ask("SaveTitle", question, "ReplaceIt", "DownloadCopy")) !== "ReplaceIt")
      return false;
  }
  // The browser writes beside the file, and puts that in its place at the end.
  await content.stream().pipeTo(await file.createWritable());
  origin.modified.set(below, (await file.getFile()).lastModified);
  await setOrigin(rootOf(path), origin);
  return true;
}

/**
 * @param {Origin["handle"]} handle
 * @param {string[]} names
 * @returns {Promise<FileSystemFileHandle>}
 */
async function reach(handle, [name, ...rest]) {
  if (handle.kind === "file") return handle;
  if (!rest.length) return handle.getFileHandle(name, { create: true });
  return reach(await handle.getDirectoryHandle(name, { create: true }), rest);
}
