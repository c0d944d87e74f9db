import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, sql } from 'kysely';

import type { Log } from '../log.ts';
import { configFor, Pool } from './pool.ts';
import type { News, Store } from './store.ts';
import { CHANNEL, Subscription } from './subscription.ts';
import type { Tables } from './tables.ts';

/** An instance that freezes or is cut off must not keep a game locked. PgBouncer refuses this as a start-up parameter. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw("set idle_in_transaction_session_timeout = '4s'"));
}

/** Any number of instances may share one. News travels through the database, even to the instance that made it. */
export function openPostgres(url: string, log: Log): Store {
  const config = configFor(url);
  const pool = new Pool(config, log);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool, onCreateConnection }),
  });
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
      pool.endSilentConnections();
      subscription = new Subscription(config, listener, log);
      await subscription.open();
    },
    async close() {
      await subscription?.close();
      await db.destroy();
    },
  };
}
