// Takes notices from the queue and settles them, a batch to a statement. A claim is a lease: it only puts the notice
// off, so that of several instances one sends it, and another does if that one is killed.
import { PostgresAdapter } from 'kysely';
import type { Seen } from '../../online/push-protocol.ts';
import type { Db, NoticeRow } from '../store/tables.ts';
import { SECOND } from '../time.ts';
import { WAIT_FOR_PAGE } from './queue.ts';

/** Well over the time that a request may take. */
const LEASE = 30 * SECOND;
/** A page's idea of the server's clock may be this far ahead. */
const CLOCK_ERROR = SECOND;

/**
 * A row that is locked is being claimed by another instance, or replaced by a move. To wait for it could deadlock with
 * that move. On SQLite, transactions take turns.
 */
function selectUnlocked(db: Db) {
  const ids = db.selectFrom('notices').select('id');
  return db.getExecutor().adapter instanceof PostgresAdapter ? ids.forUpdate().skipLocked() : ids;
}

export async function isAnyDue(db: Db, busyServices: string[]): Promise<boolean> {
  const due = await db
    .selectFrom('notices')
    .select('id')
    .where('due', '<=', Date.now())
    .$if(busyServices.length > 0, (query) => query.where('service', 'not in', busyServices))
    .orderBy('due')
    .limit(1)
    .executeTakeFirst();
  return due !== undefined;
}

export function claim(db: Db, most: number, busyServices: string[]): Promise<NoticeRow[]> {
  const now = Date.now();
  const due = selectUnlocked(db)
    .where('due', '<=', now)
    .$if(busyServices.length > 0, (query) => query.where('service', 'not in', busyServices))
    .orderBy('due')
    .limit(most);
  // As a plain subquery, PostgreSQL may run it again for each row, and so pass the limit.
  return db
    .with(
      (table) => table('chosen').materialized(),
      () => due,
    )
    .updateTable('notices')
    .set((row) => ({ due: now + LEASE, tries: row('tries', '+', 1) }))
    .where('id', 'in', ({ selectFrom }) => selectFrom('chosen').select('chosen.id'))
    .returningAll()
    .execute();
}

export async function remove(db: Db, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db
    .deleteFrom('notices')
    .where('id', 'in', selectUnlocked(db).where('id', 'in', ids))
    .execute();
}

export async function putOff(db: Db, ids: string[], due: number): Promise<void> {
  await db
    .updateTable('notices')
    .set({ due })
    .where('id', 'in', selectUnlocked(db).where('id', 'in', ids))
    .execute();
}

export interface SeenBy extends Seen {
  player: string;
}

/** The ids of the notices that these players have no need of, on any of their devices. */
export async function findSeen(db: Db, seen: SeenBy[]): Promise<string[]> {
  if (seen.length === 0) return [];
  const revisions = new Map(seen.map(({ id, player, revision }) => [`${id} ${player}`, revision]));
  const notices = await db
    .selectFrom('notices')
    .select(['id', 'game_id', 'player_id', 'kind', 'revision', 'due'])
    .where('game_id', 'in', [...new Set(seen.map(({ id }) => id))])
    .execute();
  // To see a turn begin is not to see its time run low.
  const warnedBy = Date.now() + WAIT_FOR_PAGE + CLOCK_ERROR;
  return notices
    .filter(
      ({ game_id, player_id, revision }) => revision <= (revisions.get(`${game_id} ${player_id}`) ?? -1),
    )
    .filter(({ kind, due }) => kind !== 'time' || due <= warnedBy)
    .map(({ id }) => id);
}
