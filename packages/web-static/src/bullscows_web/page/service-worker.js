// Keeps the site for offline use. The exporter puts SITE, the names of its files, above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Sites under other paths of the host share the cache storage.
const CACHE = `bullscows ${scope}`;
const PATIENCE_MS = 4000;

/**
 * The site's file at an address, if it is one. Hosts also serve `NAME.html` as `NAME`.
 * @param {string} address
 */
function fileAt(address) {
  if (!address.startsWith(scope)) return undefined;
  const name = address.slice(scope.length).split(/[?#]/)[0] || "index";
  // A script of a newer export is ours too, though this worker has not heard of it.
  if (/^[\w-]+\.[0-9a-f]{10}\.js$/.test(name)) return name;
  return SITE.files.find((file) => file === name || file === `${name}.html`);
}

/**
 * @param {string} file
 * @param {RequestInfo} request
 */
async function fetchAndKeep(file, request = file) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.ok) {
    // A browser refuses to open a page from a response that remembers a redirect.
    const copy = new Response(await response.clone().blob(), response);
    await caches
      .open(CACHE)
      .then((cache) => cache.put(file, copy))
      .catch(() => {});
  }
  return response;
}

/** @param {string} file */
const kept = (file) => caches.match(file, { cacheName: CACHE }).catch(() => undefined);

/** @param {string} file */
const keptOrFetched = async (file) => (await kept(file)) ?? fetchAndKeep(file);

/**
 * A page comes from the host, so that a new export shows at once, unless that fails or stalls.
 * @param {string} file
 * @param {Request} request
 */
async function freshOrKept(file, request) {
  const old = await kept(file);
  const fresh = fetchAndKeep(file, request);
  if (!old) return fresh;
  /** @type {Promise<Response>} */
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  const usable = fresh.then((response) => (response.status < 500 ? response : old));
  return Promise.race([usable.catch(() => old), stalled]);
}

worker.addEventListener("install", (event) => {
  // A kept page of an older export would name scripts that are about to be dropped.
  const keepFirstFiles = SITE.files.map(async (file) => {
    const isFirst = SITE.first.includes(file);
    if (file.endsWith(".html") && (isFirst || (await kept(file)))) await fetchAndKeep(file);
    else if (isFirst) await keptOrFetched(file);
  });
  event.waitUntil(Promise.all(keepFirstFiles));
});

// A new worker waits until no tab uses the old one, so no open game loses its scripts here.
worker.addEventListener("activate", (event) => {
  const dropOldFiles = async () => {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) {
      if (!SITE.files.includes(request.url.slice(scope.length))) await cache.delete(request);
    }
    await worker.clients.claim();
  };
  event.waitUntil(dropOldFiles());
});

// A page names what it loads, since on a first visit that does not pass through here.
worker.addEventListener("message", (event) => {
  const file = fileAt(String(event.data));
  if (file) event.waitUntil(keptOrFetched(file).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" && fileAt(event.request.url);
  if (!file) return;
  event.respondWith(
    file.endsWith(".html") ? freshOrKept(file, event.request) : keptOrFetched(file),
  );
});
