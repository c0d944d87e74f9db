import { fileURLToPath } from 'node:url';
import { messageOf } from '../../core/error-messages.ts';
import { tryWriting } from '../health.ts';
import { type Log, NO_LOG } from '../log.ts';
import { lastMigrationOf, migrate } from './migrate.ts';
import type { Store } from './store.ts';

const CERTIFICATE_ADVICE =
  'Unlike psql, the server checks the certificate even with sslmode=require. Add sslrootcert or uselibpqcompat=true to DATABASE_URL.';

/** The SQLite file that an address names. An address of PostgreSQL names none. */
export function sqlitePathOf(url: string): string | undefined {
  if (/^postgres(ql)?:\/\//i.test(url)) return undefined;
  const path = url.startsWith('file://') ? fileURLToPath(url) : url.replace(/^file:/, '');
  // A mistyped address must not become a file's name. It may hold a password, so it is not shown.
  if (/:\/\/|^\w{2,}:|^["']/.test(path))
    throw new Error('DATABASE_URL must be a file’s path, or begin with postgres://.');
  return path;
}

function notOpened(error: unknown): Error {
  // Failing to reach a name with two addresses gives no message of its own.
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  const advice = /certificate/.test(messageOf(cause)) ? `. ${CERTIFICATE_ADVICE}` : '';
  return new Error(`The database could not be opened. ${messageOf(cause)}${advice}`);
}

/** For the server: connects and migrates. Only the driver that is needed is loaded. Throws an Error naming the cause. */
export async function openStore(url: string, log: Log): Promise<Store> {
  try {
    const path = sqlitePathOf(url);
    const store =
      path === undefined
        ? (await import('./postgres.ts')).openPostgres(url, log)
        : (await import('./sqlite.ts')).openSqlite(path, log);
    await migrate(store);
    await tryWriting(store);
    return store;
  } catch (error) {
    throw notOpened(error);
  }
}

/** A restore tells servers' connections from commands' by their name. */
const asCommand = (url: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}application_name=tileturn-command`;

/** For a command: connects beside any server, and creates and migrates nothing. `migration` is the database's last. */
export async function connectBesideServer(url: string): Promise<{ store: Store; migration?: string }> {
  let store: Store | undefined;
  try {
    const path = sqlitePathOf(url);
    store =
      path === undefined
        ? (await import('./postgres.ts')).openPostgres(asCommand(url), NO_LOG)
        : (await import('./sqlite.ts')).openSqliteBesideServer(path);
    return { store, migration: await lastMigrationOf(store.db) };
  } catch (error) {
    await store?.close();
    throw notOpened(error);
  }
}

/** The same, for a database that must be Tileturn's already. */
export async function openExistingStore(url: string): Promise<{ store: Store; migration: string }> {
  const { store, migration } = await connectBesideServer(url);
  if (migration) return { store, migration };
  await store.close();
  throw new Error('The database has none of Tileturn’s tables. Check DATABASE_URL.');
}
