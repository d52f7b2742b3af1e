// Keeps the pages for a visit without a network. `host/download.ts` keeps the runtimes.

import { RUNTIME_CACHE } from "../common/caches";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const PREFIX = `malpan pages ${scope} `;
const CACHE = PREFIX + PAGES.version;
const pages = ["", ...PAGES.names].map((name) => scope + name);
const PATIENCE_MS = 3000;
let downUntil = 0;

async function keepPages() {
  const cache = await caches.open(CACHE);
  await cache.addAll(pages.map((page) => new Request(page, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOldFiles() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  const current = Object.values(RUNTIMES).flatMap((files) => files.map(({ url }) => scope + url));
  const runtimes = await caches.open(RUNTIME_CACHE);
  for (const { url } of await runtimes.keys()) {
    if (url.startsWith(scope) && !current.includes(url)) await runtimes.delete(url);
  }
  await self.clients.claim();
}

self.oninstall = (event) => event.waitUntil(keepPages());
self.onactivate = (event) => event.waitUntil(dropOldFiles());
self.onfetch = (event) => {
  const page = event.request.url.replace(/[?#].*/, "");
  if (!pages.includes(page)) return;
  event.respondWith(newestOrKept(event.request, page));
};

/** The network comes first, so that nobody is left with an old version. */
async function newestOrKept(request: Request, page: string) {
  const kept = await caches.match(page, { cacheName: CACHE });
  if (!kept) return fetch(request);
  // A page needs several files, and need not wait as long for each.
  if (Date.now() < downUntil) return kept;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answered = fetch(request).catch(() => null);
  const response = await Promise.race([answered, late]);
  if (response === undefined) downUntil = Date.now() + 3 * PATIENCE_MS;
  return response && response.status < 400 ? response : kept;
}
