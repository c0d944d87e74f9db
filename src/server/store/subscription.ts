import pg from 'pg';
import type { Log } from '../log.ts';
import { Chores } from '../periodic-jobs.ts';
import { SECOND } from '../time.ts';
import type { Listener } from './store.ts';

export const CHANNEL = 'tileturn';

/** The connection that LISTENs. It is tried every second, and replaced if it has failed. */
export class Subscription {
  readonly #chores: Chores;
  #client?: pg.Client;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly listener: Listener,
    private readonly log: Log,
  ) {
    this.#chores = new Chores(log);
  }

  get isOpen(): boolean {
    return this.#client !== undefined;
  }

  async open(): Promise<void> {
    await this.#connect();
    this.#chores.repeat('listen', SECOND, () => this.#keepOpen());
  }

  async close(): Promise<void> {
    await this.#chores.stop();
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
    client.on('notification', ({ payload }) => this.#hear(payload ?? ''));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    this.#client = client;
  }

  #hear(payload: string): void {
    try {
      this.listener.hear(JSON.parse(payload));
    } catch (error) {
      this.log.error('news-unreadable', error);
    }
  }

  #lose(client: pg.Client, error: Error): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    void client.end();
    this.log.warn('listening-lost', { error: error.message });
    this.listener.deafened();
  }
}
