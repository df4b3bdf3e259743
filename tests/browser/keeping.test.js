// What is kept, and where: in place, between tabs, through an update, and when the browser refuses.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { root, scratchFolder } from "../support.js";
import { launch, point, serve, Tab, until } from "./harness.js";

const [browser, folder] = [await launch("chromium"), scratchFolder()];
after(() => browser.close());
const GAME = '[Red "Ren"]\n[Black "Ida"]\n\n1. h2e2 h9g7 *\n';

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function start(t, options) {
  const tab = await Tab.open(browser, await serve(), options);
  t.after(() => tab.close());
  await tab.ready();
  return tab;
}

async function edit(tab, from = "c3", to = "c4") {
  await tab.find("h1", ".pgn");
  await tab.find("[part=status]", "to move");
  await tab.play(point(from), point(to));
  await tab.find("h1.unsaved");
}

async function recover(tab) {
  await tab.button("Recover");
  await tab.find("h1.unsaved", ".pgn");
  await tab.find("[part=status]", "Black to move");
}

test("a save goes back into its file, and asks first if that has changed", async (t) => {
  const tab = await start(t, { pickers: true });
  // The browser's private folder gives real handles, with no dialog.
  const onDevice = (text) =>
    tab.page.evaluate(async (text) => {
      const folder = await navigator.storage.getDirectory();
      const file = await folder.getFileHandle("own.pgn", { create: true });
      window.showOpenFilePicker = async () => [file];
      if (text) await new Blob([text]).stream().pipeTo(await file.createWritable());
      return (await file.getFile()).text();
    }, text);
  await onDevice(GAME);
  await tab.press("[data-command=OpenFile]");
  await edit(tab);
  await tab.press("[data-command=Save]");
  await tab.find(".toast", "own.pgn");
  assert.match(await onDevice(), /C3-C4/);

  await onDevice("Someone else's text");
  await edit(tab, "c6", "c5");
  await tab.press("[data-command=Save]");
  await tab.button("Download a copy");
  assert.match(`${await tab.downloaded("own.pgn")}`, /C6-C5/);
  assert.equal(await onDevice(), "Someone else's text");
});

test("opening a folder again loses no edit, and another with its name is another", async (t) => {
  const tab = await start(t);
  const openFolder = async (files) => {
    await tab.command("OpenFolder");
    const input = await until(() => tab.page.$("input[data-asked]"));
    await input.evaluate((input, files) => {
      const picked = files.map(([name, text, lastModified]) =>
        Object.defineProperty(new File([text], name, { lastModified }), "webkitRelativePath", {
          value: `club/${name}`,
        }),
      );
      delete input.dataset.asked;
      Object.defineProperty(input, "files", { value: picked, configurable: true }).onchange();
    }, files);
  };
  const same = [
    ["b.pgn", GAME, 1],
    ["c.pgn", GAME, 1],
  ];
  await openFolder([["a.pgn", GAME, 1], ...same]);
  await tab.openRow("a.pgn");
  await edit(tab);
  await tab.command("Save");
  await tab.downloaded("a.pgn");
  await openFolder([["a.pgn", `${GAME}\n`, Date.now() + 60_000], ...same]);
  await tab.openRow("a (2).pgn");
  await tab.find(".page:not([hidden]) h1", "a (2).pgn");
  await openFolder([same[0]]);
  await tab.find(".crumbs", "club (2)");
});

test("a second tab waits, and takes the unsaved work over when asked", async (t) => {
  const first = await start(t);
  await first.openFiles(write("tabs.pgn", GAME));
  await edit(first);
  const second = await Tab.open(browser, first.server);
  t.after(() => second.close());
  await second.find("[role=alert]", "open in another tab");
  assert.deepEqual(await second.faults(), []);
  await second.button("Use it here");
  await recover(second);
  await first.page.bringToFront();
  await first.button("Use it here");
  await recover(first);
});

test("an update waits to be asked for, and keeps the work", async (t) => {
  const tab = await start(t);
  await tab.openFiles(write("update.pgn", GAME));
  await edit(tab);
  tab.server.changes.set("service-worker.js", (it) => `${it}`.replace(/(version"?: ?")/g, "$1new"));
  tab.server.changes.set("style.css", (it) => `${it} body{--edition:2}`);
  const edition = () =>
    tab.page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--edition"));
  await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await tab.find(".offer", "new version");
  assert.equal(await edition(), "");
  await tab.button("Update");
  await recover(tab);
  assert.equal(await edition(), "2");
});

test("a full quota is told, and costs no unsaved work that fits", async (t) => {
  const server = await serve();
  const tools = await (await browser.pages())[0].createCDPSession();
  const quotaSize = statSync(join(root, "dist/app/qifu.wasm")).size + (10 << 20);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize });
  const tab = await Tab.open(browser, server);
  t.after(() => tab.close());
  await tab.ready();
  await tab.openFiles(write("large.bin", randomBytes(30 << 20)));
  await tab.find(".offer", "storage is full");
  await tab.dismiss();
  await tab.openFiles(write("small.pgn", GAME));
  await edit(tab);
  await tab.kept();
  await tab.reload();
  await recover(tab);
});

test("without storage or a service worker, that is said, and all but the engine works", async (t) => {
  const before = () => {
    navigator.serviceWorker.register = () => Promise.reject(new Error("refused"));
  };
  const server = await serve();
  const refuse =
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };";
  server.changes.set("worker.js", (it) => refuse + it);
  const tab = await Tab.open(browser, server, { before });
  t.after(() => tab.close());
  await tab.find(".offer", "keeps nothing");
  await tab.dismiss();
  await tab.openFiles(write("private.pgn", GAME));
  await edit(tab);
  await tab.press("[data-command=Engine]");
  await tab.find(".advice, .toast", "does not let the engine run");
  await tab.press("[data-command=Save]");
  assert.match(`${await tab.downloaded("private.pgn")}`, /C3-C4/);
});

test("a backup brings the library, its files and the settings to another browser", async (t) => {
  const old = await start(t);
  await old.command("Settings");
  await old.button("Classic");
  await old.button("Close");
  await old.command("Library");
  await old.button("Add a file or archive");
  await old.upload(write("kept.pgn", GAME));
  await old.find(".roots li", "1 game");
  await old.command("Storage");
  await old.find("li", "kept.pgn");
  assert.deepEqual(await old.faults(), []);
  await old.button("Back up");
  const backup = write(
    "backup.zip",
    await old.downloaded(`qifu-backup-${new Date().toLocaleDateString("sv")}.zip`),
  );

  const tab = await start(t);
  await tab.command("Storage");
  for (const file of [write("other.zip", "no zip"), backup]) {
    await tab.button("Restore");
    await tab.upload(file);
    await tab.button("OK");
    if (file !== backup) await tab.find("[role=alert]", "other.zip is not a backup");
  }
  await until(() => tab.page.$("[data-theme=classic]"));
  await tab.command("Find");
  await tab.openRow("Ren");
  await tab.find("[part=status]", "Red to move");
});
