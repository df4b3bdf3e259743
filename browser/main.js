// Starts the app in a browser: the interface in `ui/`, on a Worker in place of the desktop's host.

import { useHost } from "../ui/frame/bridge.js";
import { open } from "../ui/frame/opening.js";
import { startWindow } from "../ui/window.js";
import { followBack } from "./page/back.js";
import { listenForPastes } from "./page/clipboard.js";
import { connect, disconnect, on } from "./page/connection.js";
import { listenForDrops } from "./page/dropping.js";
import { browserHost, offerStorage, serveApp } from "./page/host.js";
import { guardLeaving, prepareToLeave } from "./page/leaving.js";
import { openLink } from "./page/links.js";
import { install, offerUpdates } from "./page/offline.js";
import { beTheOnlyTab } from "./page/only-tab.js";
import { loadOrigins } from "./page/origins.js";
import { addHandles, fileInput } from "./page/picking.js";
import { showScreen } from "./page/screen.js";

// A page that comes back from the browser's memory of pages has lost its Worker's place.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// The lock comes first, since it also keeps a page that is about to reload out of that memory.
await beTheOnlyTab(() => prepareToLeave().then(disconnect));
const registration = await install();

on("crash", ({ cause }) => showScreen("Stopped", "Reload", () => location.reload(), cause));
on("trouble", ({ trouble }) => started.then(() => offerStorage(trouble)));
serveApp();
connect();
useHost(browserHost);
listenForPastes();
const started = loadOrigins().then(startWindow);
await started;

document.body.append(fileInput);
listenForDrops();
guardLeaving();
followBack();
if (registration) offerUpdates(registration);
window.launchQueue?.setConsumer(async ({ files }) => {
  if (files.length) await open(await addHandles(files));
});
addEventListener("hashchange", openLink);
openLink();
