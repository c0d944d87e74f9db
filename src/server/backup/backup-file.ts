// A backup of either engine is a SQLite database, with the schema that its source had.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import { messageOf } from '../../core/error-messages.ts';
import { lastMigrationOf, migrate } from '../store/migrate.ts';
import { openSqliteBesideServer, readSqliteFile } from '../store/sqlite.ts';
import type { Db } from '../store/tables.ts';
import { type Counts, checkCounts, copyTables, type Database } from './copy-tables.ts';

const SQLITE_HEADER = 'SQLite format 3\0';
const PACKED = 'It is compressed. Unpack it first.';

/** What a host may have taken for a backup, by its first bytes. */
const OTHER_FILES: Record<string, string> = {
  PGDMP: 'It is from pg_dump. Restore it into an empty database with pg_restore.',
  '--\n-- PostgreSQL': 'It is from pg_dump. Restore it into an empty database with psql.',
  'PRAGMA foreign_keys': 'It is SQL text. Make a database of it first, with: sqlite3 new.db < file',
  '\x1f\x8b': PACKED,
  'PK\x03\x04': PACKED,
  '\xfd7zXZ': PACKED,
  '\x28\xb5\x2f\xfd': PACKED,
};

function checkHeader(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('There is no such file.');
  if (!stats.isFile()) throw new Error('It is not a file.');
  if (stats.size === 0) throw new Error('It is empty.');
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(32)];
  readSync(file, bytes);
  closeSync(file);
  const header = bytes.toString('latin1');
  if (header.startsWith(SQLITE_HEADER)) return;
  const [, advice] = Object.entries(OTHER_FILES).find(([start]) => header.startsWith(start)) ?? [];
  throw new Error(advice ?? 'It is not a SQLite database, as every backup of the server is.');
}

async function checkIntegrity(db: Db): Promise<void> {
  const finding = await sql<{ integrity_check: string }>`pragma integrity_check(1)`
    .execute(db)
    .then(({ rows }) => rows[0]?.integrity_check);
  if (finding !== 'ok') throw new Error(`It is damaged or cut short: ${finding}`);
}

const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** Checks the file, and opens it for reading. Throws an Error naming the cause. */
export async function openBackupFile(path: string): Promise<Database> {
  let db: Db | undefined;
  try {
    checkHeader(path);
    // A copy of a server's own file is in WAL mode. Unless it is immutable, reading it makes two more files beside it.
    const hasLog = existsSync(`${realpathSync(path)}-wal`);
    db = readSqliteFile(hasLog ? path : `${pathToFileURL(path)}?immutable=1`);
    await checkIntegrity(db);
    const migration = await lastMigrationOf(db);
    if (!migration) throw new Error('It is another program’s database.');
    return { db, engine: 'sqlite', migration };
  } catch (error) {
    await db?.destroy();
    const isDamaged = [SQLITE_CORRUPT, SQLITE_NOTADB].includes(Object(error).errcode);
    throw new Error(
      `${path} cannot be used. ${isDamaged ? 'It is damaged or cut short: ' : ''}${messageOf(error)}`,
    );
  }
}

/** Copies `source` to a new private file, migrates that to `migration`, and reads it again to check it. */
export async function writeBackupFile(source: Database, path: string, migration: string): Promise<Counts> {
  writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  const store = openSqliteBesideServer(path);
  let counts: Counts;
  try {
    await migrate(store, source.migration);
    counts = await copyTables(source, { ...source, db: store.db, engine: 'sqlite' });
    await migrate(store, migration);
  } finally {
    await store.close();
  }
  const { db } = await openBackupFile(path);
  // A migration may rightly add or drop rows.
  await checkCounts(db, migration === source.migration ? counts : {}).finally(() => db.destroy());
  return counts;
}
