// Presence is a lease in the database. Instances renew their players', so a killed one's players lapse by themselves.
import { batchesOf, oneByOne } from '../one-by-one.ts';
import { MOST_NOTIFIED, type Store, type Transaction } from '../store/store.ts';
import { SECOND } from '../time.ts';

/** Longer than the wait between a socket's pings, whose answers renew it. */
const LEASE = 45 * SECOND;
/** Long enough for a reload, so that the others see no flicker. */
const GRACE = 3 * SECOND;

/** Each batch is locked first, since an update locks in its plan's order and could deadlock with a block or a deletion. */
async function writeInBatches(
  store: Store,
  players: string[],
  write: (transaction: Transaction, batch: string[]) => Promise<void>,
): Promise<void> {
  await oneByOne(batchesOf(players, MOST_NOTIFIED), (batch) =>
    store.write(async (transaction) => {
      await transaction.lockPlayerRows(batch);
      await write(transaction, batch);
    }),
  );
}

async function extend({ db, notify }: Transaction, players: string[]): Promise<void> {
  const now = Date.now();
  const update = db
    .updateTable('players')
    .set({ present_until: now + LEASE })
    .where('id', 'in', players);
  await update.where('present_until', '>', now).execute();
  const arrived = await update
    .where((where) => where('present_until', 'is', null).or('present_until', '<=', now))
    .returning('id')
    .execute();
  if (arrived.length > 0) notify({ type: 'presence', players: arrived.map(({ id }) => id), present: true });
}

async function shorten({ db }: Transaction, players: string[]): Promise<void> {
  const until = Date.now() + GRACE;
  await db
    .updateTable('players')
    .set({ present_until: until })
    .where('id', 'in', players)
    .where('present_until', '>', until)
    .execute();
}

/** Changes are written in batches, so a thousand players who reconnect at once cost a few commits. */
export class Presence {
  /** By player, whether they are here. */
  #changes = new Map<string, boolean>();

  constructor(private readonly store: Store) {}

  renew(player: string): void {
    this.#changes.set(player, true);
  }

  release(player: string): void {
    this.#changes.set(player, false);
  }

  /** What a failure loses is put right by the next renewal, or by the lease's end. */
  async flush(): Promise<void> {
    const changes = this.#changes;
    this.#changes = new Map();
    const players = [...changes.keys()];
    const here = players.filter((player) => changes.get(player));
    const gone = players.filter((player) => !changes.get(player));
    await writeInBatches(this.store, here, extend);
    await writeInBatches(this.store, gone, shorten);
  }

  async endLapsed(): Promise<void> {
    const now = Date.now();
    const lapsed = await this.store.db
      .selectFrom('players')
      .select('id')
      .where('present_until', '<=', now)
      .execute();
    const players = lapsed.map(({ id }) => id);
    await writeInBatches(this.store, players, async ({ db, notify }, batch) => {
      const gone = await db
        .updateTable('players')
        .set({ present_until: null })
        .where('id', 'in', batch)
        .where('present_until', '<=', now)
        .returning('id')
        .execute();
      if (gone.length > 0) notify({ type: 'presence', players: gone.map(({ id }) => id), present: false });
    });
  }
}
