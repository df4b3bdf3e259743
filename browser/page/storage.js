// What the browser keeps: how much, how safely, and a backup of it.

import { call, raise } from "../../ui/frame/bridge.js";
import { nameOf } from "../../ui/frame/commands.js";
import { ask, openDialog, waitFor } from "../../ui/frame/dialog.js";
import { button, dotted, html, labelled, localized } from "../../ui/frame/dom.js";
import { icon } from "../../ui/frame/icons.js";
import { say } from "../../ui/frame/session.js";
import { isIn, lastPart } from "../places.js";
import { disk, keepNow } from "./connection.js";
import { restart } from "./leaving.js";
import { setOrigin } from "./origins.js";
import { pickWithInput } from "./picking.js";
import { download } from "./writing.js";

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

export async function showStorage() {
  const list = html("ul", { class: "roots" });
  const state = html("p", { class: "count" });
  const error = html("p", { class: "wrong", role: "alert" });
  const draw = async () => {
    await disk("flush");
    const { files, trouble } = await disk("survey");
    const { usage } = (await navigator.storage?.estimate().catch(() => undefined)) ?? {};
    const isPersistent = await navigator.storage?.persisted().catch(() => false);
    state.textContent = dotted(
      !!usage && say("StorageUsed", size(usage)),
      isPersistent && say("StoragePersistent"),
    );
    error.textContent = trouble ? say(trouble) : "";
    list.replaceChildren(...files.map((file) => row(file, draw)));
    list.hidden = !files.length;
  };
  /** @param {() => Promise<unknown>} work */
  const trying = (work) => () => work().catch((cause) => error.replaceChildren(`${cause}`));
  await draw();
  openDialog(
    "storage",
    nameOf("Storage"),
    html(
      "div",
      { class: "body" },
      localized("p", {}, "StorageAbout"),
      localized("p", { class: "detail" }, "StorageEviction"),
      error,
      list,
      state,
    ),
    html(
      "footer",
      {},
      button({ label: "Restore", kind: "plain" }, trying(restore)),
      button({ icon: "save", label: "BackUp", kind: "primary" }, trying(backUp)),
    ),
  );
}

/**
 * @param {{ path: string, isFolder: boolean, isKept: boolean, bytes: number }} file
 * @param {() => unknown} removed
 */
function row({ path, isFolder, isKept, bytes }, removed) {
  const remove = async () => {
    const question = html("p", {}, say("RemoveQuestion", lastPart(path)));
    if ((await ask("RemoveFile", question, "Cancel", "Done")) !== "Done") return;
    for (const { folder } of await call("roots").catch(() => [])) {
      if (isIn(folder.place, path)) await call("forget", { place: folder.place });
    }
    await Promise.all([disk("remove", path), setOrigin(path, undefined)]);
    raise({ type: "files", value: [path] });
    await removed();
  };
  const save = async () =>
    download(lastPart(path) + (isFolder ? ".zip" : ""), await disk("contentOf", path));
  const about = html("small", {}, dotted(size(bytes), !isKept && say("ThisVisitOnly")));
  return html(
    "li",
    {},
    icon(isFolder ? "folder" : "record"),
    html("div", {}, html("b", {}, lastPart(path)), about),
    labelled(button({ icon: "export" }, save), "Download"),
    labelled(button({ icon: "trash" }, remove), "RemoveFile"),
  );
}

async function backUp() {
  await keepNow();
  const backup = await waitFor("BackUp", disk("backUp"));
  if (backup) download(`qifu-backup-${new Date().toLocaleDateString("sv")}.zip`, backup);
}

async function restore() {
  const [file] = await pickWithInput({});
  const question = html("p", {}, say("RestoreQuestion"));
  if (!file || (await ask("Restore", question, "Cancel", "Done")) !== "Done") return;
  if (!(await disk("restore", file))) throw say("NoBackup", file.name);
  await restart();
}
