// Turn's files are cached when this installs. Words' are cached once a page asks, and from then on by every update.
import { precacheAndRoute } from 'workbox-precaching';
import { streamKey } from '../core/random.ts';
import { KEEP_WORDS, WORDS_FOLDER } from './offline.ts';

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's library for workers cannot be loaded beside the DOM's. */
interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: unknown };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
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
const wordsFiles = files.map(({ url }) => url).filter((url) => url.startsWith(WORDS_FOLDER));
const WORDS_CACHES = `tileturn-words ${scope} `;
const OWN_CACHE = WORDS_CACHES + streamKey(wordsFiles.join(), 'cache');

/** The oldest first. */
async function listWordsCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(WORDS_CACHES));
}

/** The names are hashed, so a file that an update leaves unchanged is not downloaded again. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(OWN_CACHE);
  async function keep(url: string): Promise<void> {
    if (await cache.match(url, { ignoreVary: true })) return;
    const earlier = await caches.match(url, { ignoreVary: true });
    await (earlier ? cache.put(url, earlier) : cache.add(url));
  }
  await Promise.all(wordsFiles.map(keep));
}

/** Every tab asks, of every version. Taking turns, they download each file once. */
function keepWords(): Promise<void> {
  return navigator.locks.request(WORDS_CACHES, fillCache);
}

/** The version before this one stays, for the tabs that still run it. */
async function dropOldWords(): Promise<void> {
  const others = (await listWordsCaches()).filter((name) => name !== OWN_CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

// Routes are hashes, so any other address under the app's is a file or a page of its host's.
precacheAndRoute(
  files.filter(({ url }) => !wordsFiles.includes(url)),
  { ignoreURLParametersMatching: [/./] },
);

// An update that cannot get all of Words fails to install, and the version that has it stays.
self.addEventListener('install', (event) => {
  event.waitUntil(listWordsCaches().then((names) => (names.length > 0 ? keepWords() : undefined)));
});

// Without the claim, the first visit would not work offline until it was reloaded online.
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldWords()]));
});

self.addEventListener('message', (event) => {
  const { type } = Object(event.data);
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  // If it fails, the page asks again.
  if (type === KEEP_WORDS) event.waitUntil(keepWords().catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope + WORDS_FOLDER)) return;
  event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
