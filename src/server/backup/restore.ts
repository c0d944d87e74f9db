// Fills a database from a SQLite file: a backup, or the database of a server that moves to PostgreSQL.
import { chownSync, existsSync, mkdirSync, realpathSync, renameSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { sql } from 'kysely';
import { messageOf } from '../../core/error-messages.ts';
import { LATEST_MIGRATION, migrate } from '../store/migrate.ts';
import { connectBesideServer, sqlitePathOf } from '../store/open.ts';
import { lockOutOtherServers } from '../store/sqlite.ts';
import type { Db } from '../store/tables.ts';
import { openBackupFile, writeBackupFile } from './backup-file.ts';
import { type Counts, copyTables, type Database } from './copy-tables.ts';
import { moveIntoPlace, timeStamp, withWorkFile } from './files.ts';

export interface Restored {
  counts: Counts;
  /** Where the SQLite file that was replaced now is. */
  setAside?: string;
}

const REPLACE_ADVICE = 'To put the backup in its place, add --replace.';

async function hasPlayers(db: Db): Promise<boolean> {
  return (await db.selectFrom('players').select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** Keeps servers from a SQLite file while `work` runs. */
async function withoutServer<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = lockOutOtherServers(path, `A server is using ${path}. Stop it first.`);
  return work().finally(() => lock.close());
}

async function checkSqliteIsUnused(path: string): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  const { store, migration } = await connectBesideServer(path);
  try {
    if (!migration) throw new Error(`${path} is not Tileturn’s database.`);
    if (await hasPlayers(store.db)) throw new Error('The database already has players.');
  } finally {
    await store.close();
  }
}

/** Its log goes with it: SQLite would apply that to whichever file took the name. */
function setAside(path: string): string | undefined {
  const aside = `${path}.replaced-${timeStamp()}`;
  if (existsSync(aside)) throw new Error(`${aside} exists already. Try again.`);
  for (const ending of ['', '-wal', '-shm', '-journal'])
    if (existsSync(path + ending)) renameSync(path + ending, aside + ending);
  return existsSync(aside) ? aside : undefined;
}

/** A file that root makes beside a database would be closed to the server's own user. */
function giveToOwnerOf(path: string, file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(existsSync(path) ? path : dirname(path));
  chownSync(file, uid, gid);
}

function restoreSqlite(source: Database, given: string, replace: boolean): Promise<Restored> {
  const path = existsSync(given) ? realpathSync(given) : resolve(given);
  if (existsSync(path) && !statSync(path).isFile())
    throw new Error(`${path} is not a file. Check DATABASE_URL.`);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return withoutServer(path, async () => {
    giveToOwnerOf(path, `${path}-lock`);
    if (!replace)
      await checkSqliteIsUnused(path).catch((error: unknown) => {
        throw new Error(`${messageOf(error).replace(/\.?$/, '.')} ${REPLACE_ADVICE}`);
      });
    return withWorkFile(dirname(path), async (workFile) => {
      const counts = await writeBackupFile(source, workFile, LATEST_MIGRATION);
      giveToOwnerOf(path, workFile);
      const restored = { counts, setAside: setAside(path) };
      moveIntoPlace(workFile, path);
      return restored;
    });
  });
}

/** Every running instance keeps a connection open, under the name in its address or else Tileturn's. */
async function checkNoInstanceRuns(db: Db, url: string): Promise<void> {
  const name = new URLSearchParams(url.split('?')[1]).get('application_name') ?? 'tileturn';
  const { rows } = await sql`select 1 from pg_stat_activity
    where datname = current_database() and application_name in (${name}, 'tileturn')`.execute(db);
  if (rows.length > 0)
    throw new Error('A server is using the PostgreSQL database. Stop every instance first.');
}

/** Unless it may `replace` them, it refuses a database that has players, with `advice`. */
async function restorePostgres(
  source: Database,
  url: string,
  { replace, advice }: { replace: boolean; advice: string },
): Promise<Restored> {
  const { store, migration } = await connectBesideServer(url);
  const target: Database = { db: store.db, engine: 'postgres', migration: LATEST_MIGRATION };
  try {
    await checkNoInstanceRuns(store.db, url);
    if (!replace && migration && (await hasPlayers(store.db)))
      throw new Error(`The database already has players. ${advice}`);
    await migrate(store);
    if (source.migration === LATEST_MIGRATION) return { counts: await copyTables(source, target) };
    // The source is never written to, so a copy of it is migrated.
    return await withWorkFile(tmpdir(), async (workFile) => {
      await writeBackupFile(source, workFile, LATEST_MIGRATION);
      const migrated = await openBackupFile(workFile);
      return { counts: await copyTables(migrated, target).finally(() => migrated.db.destroy()) };
    });
  } finally {
    await store.close();
  }
}

export async function restore(file: string, url: string, replace: boolean): Promise<Restored> {
  const path = sqlitePathOf(url);
  const source = await openBackupFile(file);
  try {
    if (path !== undefined) return await restoreSqlite(source, path, replace);
    return await restorePostgres(source, url, { replace, advice: REPLACE_ADVICE });
  } finally {
    await source.db.destroy();
  }
}

export async function copyToPostgres(file: string, url: string): Promise<Restored> {
  if (sqlitePathOf(url) !== undefined)
    throw new Error('Give a postgres:// address to copy to, after the file or as DATABASE_URL.');
  async function copy(): Promise<Restored> {
    const source = await openBackupFile(file);
    const options = { replace: false, advice: 'Copy to an empty one.' };
    return restorePostgres(source, url, options).finally(() => source.db.destroy());
  }
  // Moves made during the copy would be left behind. A file with no lock beside it has no server.
  const path = existsSync(file) ? realpathSync(file) : file;
  return existsSync(`${path}-lock`) ? withoutServer(path, copy) : copy();
}
