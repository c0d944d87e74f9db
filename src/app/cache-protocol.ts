// What the build, the service worker and the page agree on.

/** Each game but the default one has its files in a folder of its own, `assets/<id>/`, which is cached on request. */
export const isCachedOnRequest = (path: string): boolean => /^assets\/[^/]+\//.test(path);

/** The type of the message that asks a service worker to cache those folders. Pages of earlier releases send it too. */
export const CACHE_ALL_GAMES = 'KEEP_WORDS';
