import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  /** Saves by id. What is read back is unknown until it has been checked. */
  saves: { key: string; value: unknown; indexes: { ranking: [game: string, mode: string, score: number] } };
  /** The id of each mode's game under `turn/<mode>`, and of the one played last under `last`. */
  current: { key: string; value: string };
  /** By id, why a save could not be opened. The save itself stays where it is. */
  aside: { key: string; value: string };
}

export type Database = IDBPDatabase<Schema>;

/** Safari can leave a request to open unanswered for good. */
const PATIENCE_MS = 4000;

export async function openDatabase(): Promise<Database> {
  const opening = openDB<Schema>('tileturn', 1, {
    upgrade(database) {
      database.createObjectStore('saves').createIndex('ranking', ['game', 'mode', 'ranked']);
      database.createObjectStore('current');
      database.createObjectStore('aside');
    },
    // A newer version in another tab is waiting to upgrade the database.
    blocking: () => void opening.then((database) => database.close()),
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database did not open.')), PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
