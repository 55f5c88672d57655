// Keeps one whole release for offline use. scripts/build puts RELEASE above this file.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the app in other folders of the same host share this cache storage.
const PREFIX = `oddboard ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** Stores every file or none: a file that is missing or from another release fails its hash. */
async function install() {
  const requests = Object.entries(RELEASE.files).map(([path, integrity]) => new Request(path, { cache: "no-cache", integrity }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ data }) => data === "take-over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(respond(request));
});
