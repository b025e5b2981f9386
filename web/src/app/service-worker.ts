// Serves one whole version of the site from a cache, so that it works offline and never mixes two versions.

/** The build puts it at the top of this file. Paths are relative, so any sub-path works. */
declare const RELEASE: { version: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's own types for this cannot be loaded beside those for pages. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = `wayfield ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** The version before stays, for tabs that still run it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const current = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

export {};
