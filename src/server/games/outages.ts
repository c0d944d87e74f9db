// Nobody is charged for time in which no instance could take a move. The instances keep a heartbeat in the database,
// and whichever finds it old moves every deadline on.
import { sql } from 'kysely';
import type { Store, Transaction } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { SECOND } from '../time.ts';

const HEARTBEAT_EVERY = SECOND;
/** A server that is only busy may miss a few heartbeats. One that has just started was down for them. */
const SHORTEST_OUTAGE = { running: 10 * SECOND, starting: 3 * SECOND };

/** When this process last checked each store's heartbeat. It saves every move a query. */
const lastSeen = new WeakMap<Store, number>();

async function readHeartbeat(db: Db): Promise<number> {
  return (await db.selectFrom('heartbeat').select('time').executeTakeFirstOrThrow()).time;
}

async function moveDeadlines({ db, notify }: Transaction, from: number, until: number): Promise<void> {
  // An earlier release kept the heartbeat only while a game clock ran, but it was up when it last changed a game.
  const lastUp = sql<number>`case when updated > ${from} then updated else ${from} end`;
  const { numUpdatedRows } = await db
    .updateTable('games')
    .set((eb) => ({
      deadline: sql`deadline + ${until} - ${lastUp}`,
      clock_since: sql`clock_since + ${until} - ${lastUp}`,
      version: eb('version', '+', 1),
    }))
    .where('deadline', 'is not', null)
    .where('updated', '<', until - SHORTEST_OUTAGE.starting)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) notify({ type: 'outage' });
}

/** Gives back the time of any outage, and notes that the server is up. Call it before judging or charging time. */
export async function extendDeadlinesAfterOutage(store: Store): Promise<void> {
  if (Date.now() - (lastSeen.get(store) ?? 0) >= SHORTEST_OUTAGE.starting) await keepHeartbeat(store);
}

export async function keepHeartbeat(store: Store): Promise<void> {
  const last = await readHeartbeat(store.db);
  const now = Date.now();
  const shortest = lastSeen.has(store) ? SHORTEST_OUTAGE.running : SHORTEST_OUTAGE.starting;
  if (now - last >= HEARTBEAT_EVERY)
    await store.write(async (transaction) => {
      // Of instances that race, only one finds the heartbeat as it was. The others wait here until it has committed.
      const { numUpdatedRows } = await transaction.db
        .updateTable('heartbeat')
        .set({ time: now })
        .where('time', '=', last)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0 && now - last >= shortest) await moveDeadlines(transaction, last, now);
    });
  lastSeen.set(store, now);
}
