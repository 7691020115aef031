// Keeps one whole edition for reading offline. The network comes first, so a reader who is online always
// has the newest edition; a new edition also changes this file, which replaces the kept copy.

declare const self: ServiceWorkerGlobalScope;
/** Filled in when the book is built: a hash of all files, and their paths. */
declare const EDITION: { hash: string; files: string[] };

// Several books may share one origin, each under its own path.
const family = `reachable ${self.registration.scope} `;
const cacheName = family + EDITION.hash;

async function keepEdition(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(EDITION.files.map((path) => new Request(path, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOldEditions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  try {
    // Revalidated, so that the scripts and the WASM never come from different editions.
    return await fetch(request, { cache: "no-cache" });
  } catch {
    const { pathname } = new URL(request.url);
    const kept = await caches.match(pathname.endsWith("/") ? `${pathname}index.html` : pathname, { cacheName });
    // A host that redirects `x.html` to `x` leaves a mark on the response, which navigation refuses.
    return kept ? new Response(kept.body, kept) : Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(keepEdition()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldEditions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
