// Serves the app from the browser's cache, with the headers that let the engine use threads.

/**
 * The parts of a service worker's scope that are used here.
 * @typedef {object} Scope
 * @property {{ scope: string }} registration
 * @property {() => void} skipWaiting
 * @property {(type: string, listener: (event: ScopeEvent) => void) => void} addEventListener
 * @typedef {{ request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void }} ScopeEvent
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const FOLDER = scope.registration.scope;
/** Other apps, and other copies of this one, may share the site's caches. */
const PREFIX = `qifu ${FOLDER} `;
const APP = PREFIX + BUILD.version;
/** The engine is fetched when it is first used, and outlasts the app's updates. */
const ENGINE = PREFIX + BUILD.engine;

scope.addEventListener("install", (event) => {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(APP).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => event.waitUntil(dropOldCaches()));

scope.addEventListener("message", () => scope.skipWaiting());

scope.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(FOLDER.length).replace(/[?#].*/, "") || "index.html";
  const isOwn = BUILD.files.includes(path) || path.startsWith(`${BUILD.engine}/`);
  if (isOwn && event.request.url.startsWith(FOLDER)) event.respondWith(serve(path).then(isolated));
});

async function dropOldCaches() {
  const isOld = (/** @type {string} */ name) =>
    name.startsWith(PREFIX) && name !== APP && name !== ENGINE;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
}

/** @param {string} path */
async function serve(path) {
  const cache = await caches.open(BUILD.files.includes(path) ? APP : ENGINE);
  const kept = await cache.match(path, { ignoreVary: true });
  if (kept) return kept;
  const fetched = await fetch(path);
  // With the storage full, it still works while there is a connection.
  if (fetched.ok) await cache.put(path, fetched.clone()).catch(() => {});
  return fetched;
}

/** @param {Response} response */
function isolated({ body, status, headers }) {
  const more = new Headers(headers);
  more.set("Cross-Origin-Opener-Policy", "same-origin");
  more.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(body, { status, headers: more });
}
