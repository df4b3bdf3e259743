// The service worker, which keeps the app for use offline and isolates it for the engine.

import { button } from "../../ui/frame/dom.js";
import { say } from "../../ui/frame/session.js";
import { showOffer } from "../../ui/frame/toasts.js";
import { prepareToLeave } from "./leaving.js";

/**
 * On a first visit this reloads the page, before there is any work to lose, and never resolves.
 * @returns {Promise<ServiceWorkerRegistration | undefined>} none if the browser refuses
 */
export async function install() {
  try {
    const workers = navigator.serviceWorker;
    const known = await workers.getRegistration();
    // A site may have another service worker, for a folder above this one.
    if (known?.active && known.scope === new URL(".", location.href).href) return known;
    const registration = await workers.register("service-worker.js");
    if (!(await isActivated(registration))) return undefined;
    location.reload();
    return new Promise(() => {});
  } catch {
    return undefined;
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>}
 */
const isActivated = ({ active, waiting, installing }) =>
  new Promise((resolve) => {
    const worker = active ?? waiting ?? installing;
    const check = () => {
      if (!worker || worker.state === "redundant") resolve(false);
      else if (worker.state === "activated") resolve(true);
    };
    worker?.addEventListener("statechange", check);
    check();
  });

/**
 * A new version waits until the user wants it, or has closed the app.
 * @param {ServiceWorkerRegistration} registration
 */
export function offerUpdates(registration) {
  const update = async () => {
    await prepareToLeave();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting?.postMessage("take over");
  };
  const offer = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    showOffer(say("UpdateReady"), button({ label: "UpdateNow", kind: "primary" }, update));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  const check = () => !document.hidden && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
}
