// The shell and the default game are cached when this installs. The other games are cached once a page asks, and from
// then on by every update.
import { precacheAndRoute } from 'workbox-precaching';
import { streamKey } from '../core/random.ts';
import { CACHE_ALL_GAMES, isCachedOnRequest } from './cache-protocol.ts';
import { receiveShare, releaseShare, SHARE_ACTION, TAKE_SHARE } from './share-target.ts';

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's library for workers cannot be loaded beside the DOM's. */
interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: unknown; ports: readonly MessagePort[] };
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
}

declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const gameFiles = files.map(({ url }) => url).filter(isCachedOnRequest);
/** Installed copies already have caches of this name, which is how an update knows that the games are wanted. */
const GAME_CACHES = `tileturn-words ${scope} `;
const OWN_CACHE = GAME_CACHES + streamKey(gameFiles.join(), 'cache');

/** The oldest first. */
async function listGameCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(GAME_CACHES));
}

/** The names are hashed, so a file that an update leaves unchanged is not downloaded again. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(OWN_CACHE);
  async function keep(url: string): Promise<void> {
    if (await cache.match(url, { ignoreVary: true })) return;
    const earlier = await caches.match(url, { ignoreVary: true });
    await (earlier ? cache.put(url, earlier) : cache.add(url));
  }
  await Promise.all(gameFiles.map(keep));
}

/** Every tab asks, of every version. Taking turns, they download each file once. */
function cacheGames(): Promise<void> {
  return navigator.locks.request(GAME_CACHES, fillCache);
}

/** The version before this one stays, for the tabs that still run it. */
async function dropOldCaches(): Promise<void> {
  const others = (await listGameCaches()).filter((name) => name !== OWN_CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

// Routes are hashes, so any other address under the app's is a file or a page of its host's.
precacheAndRoute(
  files.filter(({ url }) => !gameFiles.includes(url)),
  { ignoreURLParametersMatching: [/./] },
);

// An update that cannot get all of the games fails to install, and the version that has them stays.
self.addEventListener('install', (event) => {
  event.waitUntil(listGameCaches().then((names) => (names.length > 0 ? cacheGames() : undefined)));
});

// Without the claim, the first visit would not work offline until it was reloaded online.
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldCaches()]));
});

self.addEventListener('message', (event) => {
  const { type, id } = Object(event.data);
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === TAKE_SHARE) event.ports[0]?.postMessage(releaseShare(id));
  // If it fails, the page asks again.
  if (type === CACHE_ALL_GAMES) event.waitUntil(cacheGames().catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope) || !isCachedOnRequest(request.url.slice(scope.length))) return;
  event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'POST' || request.url !== scope + SHARE_ACTION) return;
  const { response, released } = receiveShare(request, scope);
  event.respondWith(response);
  event.waitUntil(released);
});
