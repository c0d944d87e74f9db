import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Change, Listener, Store } from './store.ts';
import type { Tables } from './tables.ts';

const PRAGMAS = ['busy_timeout = 5000', 'journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'];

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

/** A prepared BEGIN or COMMIT that fails stays open, and holds the connection to the database as it then was. */
function prepare(file: Database.Database, sql: string): SqliteStatement {
  if (sql !== 'begin' && sql !== 'commit') return file.prepare(sql) as SqliteStatement;
  return {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      // An immediate transaction waits for another program's write, where a deferred one would fail.
      file.exec(sql === 'begin' ? 'begin immediate' : sql);
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
}

function connect(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Database(path);
  for (const pragma of PRAGMAS) file.exec(`PRAGMA ${pragma}`);
  // A statement's memory is outside the heap, where the collector is in no hurry to free it.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod: (sql) => prepare(file, sql),
  });
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare: (sql) => statements.memo(sql),
    close() {
      // The file alone is then the whole database.
      file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      file.close();
    },
  };
}

/** One connection, whose transactions take turns. So nothing needs a lock, and changes are notified within the process. */
export function openSqlite(path: string): Store {
  const db = new Kysely<Tables>({ dialect: new AtomicDialect({ database: connect(path) }) });
  let listener: Listener | undefined;
  return {
    db,
    isListening: true,
    async write(work) {
      const changes: Change[] = [];
      const result = await db
        .transaction()
        .execute((trx) => work({ db: trx, lock: async () => {}, notify: (change) => changes.push(change) }));
      for (const change of changes) listener?.onChange(change);
      return result;
    },
    async listen(given) {
      listener = given;
    },
    close: () => db.destroy(),
  };
}
