// The service worker. It keeps one release's own files, and leaves every other request alone.
export {};

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface RequestEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot load its worker types beside the page's, so the few in use are named here.
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: RequestEvent) => void): void;
};

/** Written in by the build. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

const PATIENCE_MS = 4000;
const { scope } = self.registration;
// Copies of the app under other sub-paths share this origin's caches.
const FAMILY = `riskdeck ${scope} `;
const CACHE = FAMILY + RELEASE.id;

/** Many hosts redirect `index.html` to its folder, and a redirected response cannot open a page. */
function addressOf(url: string): string {
  const { origin, pathname } = new URL(url, scope);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

const OWN_FILES = new Set(RELEASE.files.map(addressOf));

/** Names in this folder change with their content. */
function isImmutable(address: string): boolean {
  return address.startsWith(`${scope}assets/`);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    [...OWN_FILES].map(
      (url) => new Request(url, { cache: isImmutable(url) ? 'default' : 'reload' }),
    ),
  );
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // The release before this one stays, for tabs that are open on it and have more of it to load.
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptFirst(request: Request, address: string): Promise<Response> {
  return (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** Asking the network first is what picks up a new release on the next visit. */
async function networkFirst(request: Request, address: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 500) return response;
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const address = addressOf(request.url);
  if (isImmutable(address)) event.respondWith(keptFirst(request, address));
  else if (OWN_FILES.has(address)) event.respondWith(networkFirst(request, address));
});
