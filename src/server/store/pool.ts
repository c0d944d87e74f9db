// The connections to PostgreSQL.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { idFor } from '../secrets.ts';
import { SECOND } from '../time.ts';

const READ_ONLY = '25006';
const LONGEST_USE = 5 * SECOND;
/** A list of ids makes another statement for each length, and each would be kept. */
const MOST_PREPARED_VALUES = 12;

export function configFor(connectionString: string): pg.PoolConfig {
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

/** Planning a game's joins takes longer than running them, so a connection plans each statement once. */
function preparing(client: pg.PoolClient): PostgresPoolClient {
  let isReadOnly = false;
  async function query(text: unknown, values: readonly unknown[] = []): Promise<unknown> {
    const isKept = values.length > 0 && values.length <= MOST_PREPARED_VALUES;
    return client
      .query({
        text: String(text),
        values: [...values],
        name: isKept ? idFor(String(text)) : undefined,
      })
      .catch((error: pg.DatabaseError) => {
        // A failover can leave a connection to a server that is now a replica. A new one finds the primary.
        isReadOnly ||= error.code === READ_ONLY;
        throw error;
      });
  }
  return {
    query,
    release: (isBroken?: boolean) => client.release(isBroken || isReadOnly),
  } as PostgresPoolClient;
}

export class Pool implements PostgresPool {
  readonly #pool: pg.Pool;
  readonly #clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();

  constructor(config: pg.PoolConfig, log: Log) {
    this.#pool = new pg.Pool(config);
    // Unheard, a lost connection would end the process. One that is in use fails its query as well.
    this.#pool.on('error', (error) => log.warn('connection-lost', { error: error.message }));
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#pool.connect();
    const prepared = this.#clients.get(client) ?? preparing(client);
    this.#clients.set(client, prepared);
    return prepared;
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  /** After a failover, a connection may neither answer nor close. Ending it fails its query, and another is made. */
  endSilentConnections(): void {
    const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
    this.#pool.on('acquire', (client) => {
      const timer = setTimeout(() => void client.end(), LONGEST_USE);
      timers.set(client, timer);
    });
    this.#pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
  }
}
