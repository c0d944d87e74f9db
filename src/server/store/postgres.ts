import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { SECOND } from '../time.ts';
import type { News, Store } from './store.ts';
import { CHANNEL, Subscription } from './subscription.ts';
import type { Tables } from './tables.ts';

const LONGEST_USE = 5 * SECOND;

function configFor(connectionString: string): pg.PoolConfig {
  // Times and counts fit a number, and SQLite gives them as one.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString,
    types,
    application_name: 'tileturn',
    connectionTimeoutMillis: 5 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10 * SECOND,
  };
}

/** An instance that freezes or is cut off must not keep a game locked. PgBouncer refuses this as a start-up parameter. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw("set idle_in_transaction_session_timeout = '4s'"));
}

/** After a failover, a connection may neither answer nor close. Ending it fails its query, and the pool makes another. */
function endSilentConnections(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    timers.set(
      client,
      setTimeout(() => void client.end(), LONGEST_USE),
    ),
  );
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
}

/** Any number of instances may share one. News travels through the database, even to the instance that made it. */
export function openPostgres(url: string, log: Log): Store {
  const config = configFor(url);
  const pool = new pg.Pool(config);
  // Unheard, a lost connection would end the process. One that is in use fails its query as well.
  pool.on('error', (error) => log.warn('connection-lost', { error: error.message }));
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
  let subscription: Subscription | undefined;
  return {
    db,
    get isListening() {
      return subscription?.isOpen ?? false;
    },
    write: (work) =>
      db.transaction().execute(async (trx) => {
        const announced: News[] = [];
        const result = await work({
          db: trx,
          async lock(table, id) {
            await trx.selectFrom(table).select('id').where('id', '=', id).forNoKeyUpdate().execute();
          },
          announce: (news) => announced.push(news),
        });
        for (const news of announced)
          await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(news)})`.execute(trx);
        return result;
      }),
    async listen(listener) {
      // Not before, since a migration may rightly take longer.
      endSilentConnections(pool);
      subscription = new Subscription(config, listener, log);
      await subscription.open();
    },
    async close() {
      await subscription?.close();
      await db.destroy();
    },
  };
}
