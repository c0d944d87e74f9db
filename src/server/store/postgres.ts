// The store on PostgreSQL, and the connection that listens for changes.
import { sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { PeriodicJobs } from '../periodic-jobs.ts';
import { SECOND } from '../time.ts';
import { Pool } from './postgres-pool.ts';
import type { Listener, Store } from './store.ts';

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

const CHANNEL = 'tileturn';

/** The connection that LISTENs. It is tried every second, and replaced if it has failed. */
class Subscription {
  readonly #jobs: PeriodicJobs;
  #client?: pg.Client;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly listener: Listener,
    private readonly log: Log,
  ) {
    this.#jobs = new PeriodicJobs(log);
  }

  get isOpen(): boolean {
    return this.#client !== undefined;
  }

  async open(): Promise<void> {
    await this.#connect();
    this.#jobs.repeat('listen', SECOND, () => this.#keepOpen());
  }

  async close(): Promise<void> {
    await this.#jobs.stop();
    await this.#client?.end();
  }

  /** A connection that only listens would never find out that it had been cut. */
  async #keepOpen(): Promise<void> {
    const client = this.#client;
    if (client) {
      await client.query('select 1').catch((error: Error) => this.#lose(client, error));
    } else {
      await this.#connect();
      this.log.warn('listening-again');
    }
  }

  async #connect(): Promise<void> {
    const client = new pg.Client({ ...this.config, query_timeout: 5 * SECOND });
    client.on('error', (error) => this.#lose(client, error));
    client.on('notification', ({ payload }) => this.#onNotification(payload ?? ''));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    this.#client = client;
  }

  #onNotification(payload: string): void {
    try {
      this.listener.onChange(JSON.parse(payload));
    } catch (error) {
      this.log.error('news-unreadable', error);
    }
  }

  #lose(client: pg.Client, error: Error): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    void client.end();
    this.log.warn('listening-lost', { error: error.message });
    this.listener.onChangesMissed();
  }
}

/** Any number of instances may share one. Changes are notified through the database, even to the instance that made them. */
export function openPostgres(url: string, log: Log): Store {
  const config = configFor(url);
  const pool = new Pool(config, log);
  const { db } = pool;
  let subscription: Subscription | undefined;
  return {
    db,
    get isListening() {
      return subscription?.isOpen ?? false;
    },
    async findSchema() {
      const { rows } = await sql<{ name: string | null }>`select coalesce(
        (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
          where pg_class.oid = to_regclass('tileturn_migration')),
        current_schema()) as name`.execute(db);
      return rows[0]?.name ?? undefined;
    },
    write: (work) =>
      pool.transaction((connection) =>
        work({
          db: connection.db,
          lock: async (table, id) =>
            connection.defer(`select from ${table} where id = $1 for no key update`, [id]),
          lockPlayerRows: async (ids) =>
            connection.defer(
              'select from players where id = any($1) order by id collate "C" for no key update',
              [ids],
            ),
          defer: async (statement) => connection.defer(statement.sql, statement.parameters),
          notify: (change) =>
            connection.defer(`select pg_notify('${CHANNEL}', $1)`, [JSON.stringify(change)]),
        }),
      ),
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
