import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { SIDE, WORDS_PLACE } from './save.ts';

export const LAST = 'last';
export const slotOf = (place: string): string => (place === WORDS_PLACE ? place : `turn/${place}`);
/** The app never opens on a side game, and an older release would try to open Words as Turn. */
export const movesLast = (slot: string): boolean => slot !== slotOf(SIDE) && slot !== WORDS_PLACE;

export interface Schema extends DBSchema {
  /** Saves by id. What is read back is unknown until it has been checked. */
  saves: { key: string; value: unknown; indexes: { ranking: [game: string, mode: string, score: number] } };
  /** The id of each place's game under its slot, and of the Turn game played last under `last`. */
  current: { key: string; value: string };
  /** By id, why a save could not be opened. The save itself stays where it is. */
  aside: { key: string; value: string };
  /** Which recent writes were done, and to which slot. */
  receipts: { key: [at: number, id: string]; value: string };
}

export type Database = IDBPDatabase<Schema>;

/** `onClosed` is called when the browser evicts the data or drops the connection, or a newer tab takes over. */
export async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>('tileturn', 1, {
    upgrade(created) {
      created.createObjectStore('saves').createIndex('ranking', ['game', 'mode', 'ranked']);
      created.createObjectStore('current');
      created.createObjectStore('aside');
      created.createObjectStore('receipts');
    },
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}
