import type { Db } from './tables.ts';

/** What every instance is told of a change. It names things and holds none of them, so it always fits a NOTIFY. */
export type News =
  | { type: 'game' | 'removed'; id: string; players: string[] }
  | { type: 'chat'; id: string; players: string[]; number?: number }
  | { type: 'presence'; players: string[]; present: boolean }
  | { type: 'signed-out'; player: string; device: string };

/** One transaction. */
export interface Writer {
  db: Db;
  /** Holds back other writers of this row until the transaction ends. */
  lock(table: 'games' | 'players', id: string): Promise<void>;
  /** It is delivered if the transaction commits, and only then. */
  announce(news: News): void;
}

export interface Listener {
  hear(news: News): void;
  /** News is being missed, until `isListening` is true again. */
  deafened(): void;
}

export interface Store {
  /** For reading. */
  db: Db;
  readonly isListening: boolean;
  /** Resolves once the transaction is on disk. */
  write<Result>(work: (writer: Writer) => Promise<Result>): Promise<Result>;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}
