import { fileURLToPath } from 'node:url';
import { messageOf } from '../../core/error-messages.ts';
import { tryWriting } from '../health.ts';
import type { Log } from '../log.ts';
import { migrate } from './migrate.ts';
import type { Store } from './store.ts';

const CERTIFICATE_ADVICE =
  'Unlike psql, the server checks the certificate even with sslmode=require. Add sslrootcert or uselibpqcompat=true to DATABASE_URL.';

/** Only the driver that is needed is loaded. */
async function connect(url: string, log: Log): Promise<Store> {
  if (/^postgres(ql)?:\/\//i.test(url)) return (await import('./postgres.ts')).openPostgres(url, log);
  const path = url.startsWith('file://') ? fileURLToPath(url) : url.replace(/^file:/, '');
  // A mistyped address must not become a file's name. It may hold a password, so it is not shown.
  if (/:\/\/|^\w{2,}:|^["']/.test(path))
    throw new Error('DATABASE_URL must be a file’s path, or begin with postgres://.');
  return (await import('./sqlite.ts')).openSqlite(path);
}

/** Connects and migrates. Throws an Error naming the cause. */
export async function openStore(url: string, log: Log): Promise<Store> {
  try {
    const store = await connect(url, log);
    await migrate(store);
    await tryWriting(store);
    return store;
  } catch (error) {
    // Failing to reach a name with two addresses gives no message of its own.
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    const advice = /certificate/.test(messageOf(cause)) ? `. ${CERTIFICATE_ADVICE}` : '';
    throw new Error(`The database could not be opened. ${messageOf(cause)}${advice}`);
  }
}
