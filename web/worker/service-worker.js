// Serves one whole version of the site from the browser's cache. scripts/make-site.js fills in BUILD.
/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites on the same host have caches too. */
const prefix = `mettle ${scope} `;

/** The browser, the player or another site on the host may empty the cache at any time. */
async function missingFiles() {
  const cache = await caches.open(prefix + BUILD.version);
  const found = await Promise.all(BUILD.files.map((file) => cache.match(file, { ignoreVary: true })));
  return BUILD.files.filter((_, index) => !found[index]);
}

async function fill() {
  const cache = await caches.open(prefix + BUILD.version);
  await cache.addAll(await missingFiles());
}

/** @param {ExtendableMessageEvent} event */
async function refill(event) {
  const whole = await fill().then(
    () => true,
    () => false,
  );
  event.source?.postMessage(whole);
}

/** @param {Request} request */
async function respondWithPage(request) {
  const own = new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  // Without its files this version may be gone from the host too, so the host's own page is the better one.
  return (await missingFiles()).length === 0 ? own : fetch(request).catch(() => own);
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

/** The version before this one stays, for a page that is still loading it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + BUILD.version);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.replace(/[?#].*/, "").slice(scope.length);
  if (request.mode === "navigate" && (path === "" || path === "index.html")) return respondWithPage(request);
  const own = await caches.match(request, { cacheName: prefix + BUILD.version, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {NotificationEvent} event */
async function showTable(event) {
  event.notification.close();
  const windows = await worker.clients.matchAll({ type: "window" });
  await windows[0]?.focus();
}

worker.addEventListener("notificationclick", (event) => event.waitUntil(showTable(event)));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(refill(event)));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
