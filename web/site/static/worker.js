// The service worker: one version's files, all fetched before any is used.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = `diskette ${worker.registration.scope} `;
// The build fills these in.
const CACHE = `${SITE}{version}`;
const FILES = "{files}".split(" ");

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));

/**
 * A page that is starting has asked. Any other page may be in the middle of a game.
 * @param {ExtendableMessageEvent} event
 */
async function takeOverIfAlone(event) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(worker.registration.scope)).length > 1) {
    event.source?.postMessage("not now");
  } else {
    await worker.skipWaiting();
  }
}

worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const file = path.slice(new URL(worker.registration.scope).pathname.length) || "index.html";
  if (FILES.includes(file)) {
    event.respondWith(kept(file).then((response) => response ?? fetch(event.request)));
  }
});

/** @param {string} file */
async function kept(file) {
  const response = await caches.match(file, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a page cannot be made from a redirect's answer.
  return response?.redirected ? new Response(response.body, response) : response;
}
