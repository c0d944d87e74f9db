// The shell and the default game are cached when this installs. The other games are cached once a page asks, and from
// then on by every update. So is each optional file, once it has been fetched.
import { precacheAndRoute } from 'workbox-precaching';
import type { PushMessage } from '../core/push-message.ts';
import { streamKey } from '../core/random.ts';
import { CACHE_ALL_GAMES, CACHE_OPTIONAL_FILES, isGameFile, optionalNameOf } from './cache-protocol.ts';
import { receiveShare, releaseShare, SHARE_ACTION, TAKE_SHARE } from './share-target.ts';
import { openTapped, renewSubscription, type SubscriptionChange, showPush, type Windows } from './sw-push.ts';

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's library for workers cannot be loaded beside the DOM's. */
interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: unknown; ports: readonly MessagePort[] };
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
  push: ExtendableEvent & { data: { json(): PushMessage } | null };
  notificationclick: ExtendableEvent & { notification: Notification };
  pushsubscriptionchange: ExtendableEvent & SubscriptionChange;
}

declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: Windows & { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const paths = files.map(({ url }) => url);

/** Files that are cached only when they are wanted. Each version of them has a cache of its own. */
class OnRequestCache {
  readonly #ownName: string;

  constructor(
    private readonly prefix: string,
    readonly paths: string[],
  ) {
    this.#ownName = prefix + streamKey(paths.join(), 'cache');
  }

  /** The caches of every version, the oldest first. */
  async listVersions(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.prefix));
  }

  /** The names are hashed, so a file that an update leaves unchanged is not downloaded again. */
  async keep(wanted = this.paths): Promise<void> {
    const cache = await caches.open(this.#ownName);
    async function keepOne(path: string): Promise<void> {
      if (await cache.match(path, { ignoreVary: true })) return;
      const earlier = await caches.match(path, { ignoreVary: true });
      await (earlier ? cache.put(path, earlier) : cache.add(path));
    }
    // Every tab asks, of every version. Taking turns, they download each file once.
    await Promise.all(wanted.map((path) => navigator.locks.request(scope + path, () => keepOne(path))));
  }

  /** The version before this one stays, for the tabs that still run it. */
  async dropOldVersions(): Promise<void> {
    const others = (await this.listVersions()).filter((name) => name !== this.#ownName);
    await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  }
}

/** Installed copies already have caches of this name, which is how an update knows that the games are wanted. */
const games = new OnRequestCache(`tileturn-words ${scope} `, paths.filter(isGameFile));
const optional = new OnRequestCache(`tileturn-optional ${scope} `, paths.filter(optionalNameOf));

function keepOptional(names: unknown[]): Promise<void> {
  return optional.keep(optional.paths.filter((path) => names.includes(optionalNameOf(path))));
}

/** Fetches this version of whatever the device has of earlier ones. */
async function renewCaches(): Promise<void> {
  if ((await games.listVersions()).length > 0) await games.keep();
  for (const version of await optional.listVersions()) {
    const requests = await (await caches.open(version)).keys();
    await keepOptional(requests.map(({ url }) => optionalNameOf(url)));
  }
}

async function answerFromCache(request: Request, path: string): Promise<Response> {
  // With storage full, the file can still be had from the network.
  if (optional.paths.includes(path)) await optional.keep([path]).catch(() => {});
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

const isCachedOnRequest = (path: string): boolean => isGameFile(path) || optionalNameOf(path) !== undefined;

// Routes are hashes, so any other address under the app's is a file or a page of its host's.
precacheAndRoute(
  files.filter(({ url }) => !isCachedOnRequest(url)),
  { ignoreURLParametersMatching: [/./] },
);

// An update that cannot get all that the device has fails to install, and the version that has it stays.
self.addEventListener('install', (event) => event.waitUntil(renewCaches()));

// Without the claim, the first visit would not work offline until it was reloaded online.
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), games.dropOldVersions(), optional.dropOldVersions()]));
});

self.addEventListener('message', (event) => {
  const { type, id, names } = Object(event.data);
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === TAKE_SHARE) event.ports[0]?.postMessage(releaseShare(id));
  // If it fails, the page asks again.
  if (type === CACHE_ALL_GAMES) event.waitUntil(games.keep().catch(() => {}));
  if (type === CACHE_OPTIONAL_FILES) event.waitUntil(keepOptional(names).catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.slice(scope.length);
  if (request.url.startsWith(scope) && isCachedOnRequest(path))
    event.respondWith(answerFromCache(request, path));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'POST' || request.url !== scope + SHARE_ACTION) return;
  const { response, released } = receiveShare(request, scope);
  event.respondWith(response);
  event.waitUntil(released);
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showPush(self.registration, event.data.json()));
});

self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openTapped(self.clients, scope, event.notification)),
);

self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(renewSubscription(self.registration, event)),
);
