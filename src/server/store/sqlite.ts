import { mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Log } from '../log.ts';
import { PeriodicJobs } from '../periodic-jobs.ts';
import { SECOND } from '../time.ts';
import { leaveChanges, watchForChanges } from './sqlite-changes.ts';
import type { Change, Listener, Store, Transaction } from './store.ts';
import type { Db, Tables } from './tables.ts';

const PRAGMAS = [
  'synchronous = FULL',
  'foreign_keys = ON',
  // Sorting is done in memory, so that reading needs no room on the disk.
  'temp_store = MEMORY',
  // Up to 64 MB, which holds several thousand games in play. The default is 2 MB.
  'cache_size = -64000',
];
const SQLITE_BUSY = 5;
/** After each write, a command leaves the database free for this many times as long as it held it. */
const PAUSE_PER_WRITE = 3;

/** Kysely would migrate SQLite outside a transaction, and a kill could leave half a schema. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class AtomicDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicAdapter();
  }
}

function prepare(file: DatabaseSyncInstance, sql: string): SqliteStatement {
  // An immediate transaction waits for another program's write, where a deferred one would fail.
  const statement = file.prepare(sql === 'begin' ? 'begin immediate' : sql);
  return {
    reader: statement.columns().length > 0,
    all: (values) => statement.all(...values),
    iterate: (values) => statement.iterate(...values),
    run: (values) => statement.run(...values),
  };
}

/**
 * Keeps other servers from a database until the result is closed. The lock is on an empty file beside it, so backups
 * can still read the database. The system lets go of it when the process ends, even by a kill.
 */
export function lockOutOtherServers(path: string, ifInUse: string): DatabaseSyncInstance {
  const lock = new DatabaseSync(`${path}-lock`, { timeout: SECOND });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if (Object(error).errcode !== SQLITE_BUSY) throw error;
    throw new Error(ifInUse);
  }
}

const openFile = (path: string): DatabaseSyncInstance => new DatabaseSync(path, { timeout: 5 * SECOND });

function createDb(file: DatabaseSyncInstance, close = (): void => file.close()): Db {
  for (const pragma of PRAGMAS) file.exec(`PRAGMA ${pragma}`);
  // A statement's memory is outside the heap, where the collector is in no hurry to free it.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod: (sql) => prepare(file, sql),
  });
  const database: SqliteDatabase = {
    get inTransaction() {
      return file.isTransaction;
    },
    prepare: (sql) => statements.memo(sql),
    close,
  };
  return new Kysely<Tables>({ dialect: new AtomicDialect({ database }) });
}

/** Transactions take turns, so nothing needs a lock. */
function transactionOn(db: Db, changes: Change[]): Transaction {
  return {
    db,
    lock: async () => {},
    lockPlayerRows: async () => {},
    defer: async (statement) => void (await db.executeQuery(statement)),
    notify: (change) => changes.push(change),
  };
}

/** The server's one connection. Its own changes are notified within the process. */
export function openSqlite(path: string, log: Log): Store {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = openFile(path);
  // This follows symbolic links. A database in memory has no location.
  const location = file.location();
  const ifInUse = `Another Tileturn server is using ${location}. Stop it, or use PostgreSQL for several instances.`;
  const lock = location ? lockOutOtherServers(location, ifInUse) : undefined;
  file.exec('PRAGMA journal_mode = WAL');
  const db = createDb(file, () => {
    // The file alone is then the whole database.
    file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    file.close();
    lock?.close();
  });
  const jobs = new PeriodicJobs(log);
  let listener: Listener | undefined;
  return {
    db,
    isListening: true,
    findSchema: async () => undefined,
    async write(work) {
      const changes: Change[] = [];
      const result = await db.transaction().execute((trx) => work(transactionOn(trx, changes)));
      for (const change of changes) listener?.onChange(change);
      return result;
    },
    async listen(given) {
      listener = given;
      jobs.repeat('commands', SECOND / 4, watchForChanges(db, given));
    },
    async close() {
      await jobs.stop();
      await db.destroy();
    },
  };
}

/** A command's connection, to a file that exists. Its changes are left in the database for the server. */
export function openSqliteBesideServer(path: string): Store {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no database at ${resolve(path)}. Check DATABASE_URL.`);
  const db = createDb(openFile(path));
  return {
    db,
    isListening: false,
    findSchema: async () => undefined,
    async write(work) {
      let lockedAt = 0;
      const result = await db.transaction().execute(async (trx) => {
        lockedAt = performance.now();
        const changes: Change[] = [];
        const result = await work(transactionOn(trx, changes));
        await leaveChanges(trx, changes);
        return result;
      });
      // The server stands still while it polls for the lock, and would miss the gaps between back-to-back writes.
      await sleep(PAUSE_PER_WRITE * (performance.now() - lockedAt));
      return result;
    },
    listen: () => Promise.reject(new Error('Only the server hears of changes.')),
    close: () => db.destroy(),
  };
}

/** `location` is a path, or a `file:` address with SQLite's options. */
export function readSqliteFile(location: string): Db {
  return createDb(new DatabaseSync(location, { readOnly: true, timeout: 5 * SECOND }));
}
