// What the build, the service worker and the page agree on.

/** Translations and word lists, named `<name>-<hash>.json`. Each is cached once it has been fetched. */
export const OPTIONAL_FOLDER = 'assets/optional/';

/** An optional file's name, which is the same in every version. It is undefined for any other path or address. */
export const optionalNameOf = (url: string): string | undefined =>
  url.match(`${OPTIONAL_FOLDER}([\\w-]+)-\\w+\\.json$`)?.[1];

/** Each game but the default one has its files in a folder of its own, `assets/<id>/`, which is cached on request. */
export const isGameFile = (path: string): boolean => /^assets\/[^/]+\//.test(path) && !optionalNameOf(path);

/** The type of the message that asks a service worker to cache those folders. Pages of earlier releases send it too. */
export const CACHE_ALL_GAMES = 'KEEP_WORDS';

/** The type of the message that asks a service worker to cache its own version of the optional files in `names`. */
export const CACHE_OPTIONAL_FILES = 'KEEP_OPTIONAL';
