import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from './secrets.ts';
import type { Store } from './store/store.ts';
import { SECOND } from './time.ts';

const ANSWER_WITHIN = 2 * SECOND;

/** A database that is full or read-only still answers a read, so this commits a write that leaves nothing behind. */
export function tryWriting(store: Store): Promise<void> {
  return store.write(async ({ db }) => {
    const id = newId();
    await db.insertInto('players').values({ id, name: '', created: 0 }).execute();
    await db.deleteFrom('players').where('id', '=', id).execute();
  });
}

/** The check tells whether a move could be made and pushed. Anyone may ask, so it writes at most once a second. */
export function createHealthCheck(store: Store): () => Promise<boolean> {
  let last = { at: Number.NEGATIVE_INFINITY, canWrite: Promise.resolve(false) };
  return async () => {
    if (performance.now() - last.at > SECOND) {
      const written = tryWriting(store).then(
        () => true,
        () => false,
      );
      const canWrite = Promise.race([written, sleep(ANSWER_WITHIN, false, { ref: false })]);
      last = { at: performance.now(), canWrite };
    }
    return store.isListening && last.canWrite;
  };
}
