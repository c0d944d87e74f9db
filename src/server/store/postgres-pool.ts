// The pool of connections to PostgreSQL, and the transactions that run on them.
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import { LRUCache } from 'lru-cache';
import pg from 'pg';
import type { Log } from '../log.ts';
import { idFor } from '../secrets.ts';
import { SECOND } from '../time.ts';
import type { Db, Tables } from './tables.ts';

const READ_ONLY = '25006';
const LONGEST_USE = 5 * SECOND;
/** A list of ids makes another statement for each length, and each would be kept. */
const MOST_PREPARED_VALUES = 24;

const statementNames = new LRUCache<string, string>({ max: 1000, memoMethod: idFor });

/** Planning a game's joins takes longer than running them, so a connection plans each named statement once. */
function statementOf(text: string, values: readonly unknown[]): pg.QueryConfig {
  const isKept = values.length > 0 && values.length <= MOST_PREPARED_VALUES;
  return { text, values: [...values], name: isKept ? statementNames.memo(text) : undefined };
}

function kyselyOn(connect: () => Promise<Pick<Connection, 'query' | 'release'>>, end = async () => {}): Db {
  // Kysely's type also has cursors, which nothing here uses.
  const pool: PostgresPool = { connect: () => connect() as Promise<PostgresPoolClient>, end };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

export class Connection {
  /** Its queries run on this connection, and do not release it. */
  readonly db: Db;
  #deferred: pg.QueryConfig[] = [];
  #isReadOnly = false;

  constructor(private readonly client: pg.PoolClient) {
    const kept = { query: this.query.bind(this), release: () => {} };
    this.db = kyselyOn(async () => kept);
  }

  /** A round trip costs more than a small statement, so this one goes out with the next query, and fails with it. */
  defer(text: string, values: readonly unknown[] = []): void {
    this.#deferred.push(statementOf(text, values));
  }

  async query(text: string, values: readonly unknown[] = []): Promise<unknown> {
    const statements = [...this.#deferred.splice(0), statementOf(text, values)];
    const { stream } = this.client.connection;
    stream.cork();
    const results = statements.map((statement) => this.client.query(statement));
    stream.uncork();
    try {
      return (await Promise.all(results)).at(-1);
    } catch (error) {
      // A failover can leave a connection to a server that is now a replica. A new one finds the primary.
      this.#isReadOnly ||= Object(error).code === READ_ONLY;
      throw error;
    }
  }

  release(isBroken = false): void {
    this.client.release(isBroken || this.#isReadOnly);
  }
}

export class Pool {
  /** Each of its queries takes any free connection. Destroying it ends the pool. */
  readonly db: Db;
  readonly #pool: pg.Pool;
  readonly #connections = new WeakMap<pg.PoolClient, Connection>();

  constructor(config: pg.PoolConfig, log: Log) {
    // A burst of moves would otherwise wait for connections that were closed in the lull before it.
    this.#pool = new pg.Pool({ ...config, pipeline: true, idleTimeoutMillis: 0 });
    // Without a listener, a lost connection would end the process. One that is in use fails its query as well.
    this.#pool.on('error', (error) => log.warn('connection-lost', { error: error.message }));
    this.#pool.on('connect', (client) => client.on('error', () => {}));
    this.db = kyselyOn(
      () => this.#connect(),
      () => this.#pool.end(),
    );
  }

  async transaction<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = await this.#connect();
    let isBroken = false;
    try {
      connection.defer('begin');
      const result = await work(connection);
      await connection.query('commit');
      return result;
    } catch (error) {
      await connection.query('rollback').catch(() => {
        isBroken = true;
      });
      throw error;
    } finally {
      connection.release(isBroken);
    }
  }

  /** After a failover, a connection may neither answer nor close. Cutting it fails its query, and another is made. */
  endSilentConnections(): void {
    const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
    this.#pool.on('acquire', (client) => {
      const timer = setTimeout(() => client.connection.stream.destroy(), LONGEST_USE);
      timers.set(client, timer);
    });
    this.#pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
  }

  async #connect(): Promise<Connection> {
    const client = await this.#pool.connect();
    const known = this.#connections.get(client);
    if (known) return known;
    const connection = new Connection(client);
    // An instance that freezes or is cut off must not keep a game locked. PgBouncer refuses this as a start-up parameter.
    await connection.query("set idle_in_transaction_session_timeout = '4s'").catch((error: unknown) => {
      connection.release(true);
      throw error;
    });
    this.#connections.set(client, connection);
    return connection;
  }
}
