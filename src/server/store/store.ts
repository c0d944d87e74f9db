import type { CompiledQuery } from 'kysely';
import type { Db } from './tables.ts';

/** What every instance is told of a change. It holds only ids and a name, so it always fits a NOTIFY. */
export type Change =
  | { type: 'game'; id: string; players: string[]; version?: number }
  | { type: 'removed'; id: string; players: string[] }
  | { type: 'chat'; id: string; players: string[]; number?: number }
  | { type: 'presence'; players: string[]; present: boolean }
  | { type: 'invitations'; players: string[] }
  | { type: 'withheld'; players: string[] }
  /** Every deadline has moved. */
  | { type: 'outage' }
  | { type: 'renamed'; player: string; name: string }
  | { type: 'banned'; player: string }
  | { type: 'signed-out'; player: string; device: string };

/** The ids of more players than this might not fit one NOTIFY. */
export const MOST_NOTIFIED = 200;

export interface Transaction {
  db: Db;
  /** Holds back other writers of this row, from the next query until the transaction ends. */
  lock(table: 'games' | 'players', id: string): Promise<void>;
  /** The same for several players, in the order of their ids, so that two writers cannot each wait for the other. */
  lockPlayerRows(ids: readonly string[]): Promise<void>;
  /** Runs a statement whose result is not needed, by the next query or the commit. Either may then fail with its error. */
  defer(statement: CompiledQuery): Promise<void>;
  /** It is delivered if the transaction commits, and only then. */
  notify(change: Change): void;
}

export interface Listener {
  onChange(change: Change): void;
  /** Changes are being missed, until `isListening` is true again. */
  onChangesMissed(): void;
}

export interface Store {
  /** For reading. */
  db: Db;
  readonly isListening: boolean;
  /** The schema that has the record of migrations, or should get it. SQLite has none. */
  findSchema(): Promise<string | undefined>;
  /** Resolves once the transaction is on disk. */
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}
