// What the build, the service worker and the page agree on.

/** Every built file that only Words needs is in here. */
export const WORDS_FOLDER = 'assets/words/';

/** The type of the message that asks a service worker to cache them, and of the event that has the page send it. */
export const KEEP_WORDS = 'KEEP_WORDS';
