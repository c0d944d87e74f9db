// The table of players. It shows only those who are listed, and the caller to themselves.
import type { RatingTable, TableEntry } from '../../online/ratings.ts';
import { type Caller, lockPlayer } from '../players.ts';
import type { Store } from '../store/store.ts';
import type { Db, RatingRow } from '../store/tables.ts';
import { DAY } from '../time.ts';
import { ratingOf, readRatingRow, unratedRow } from './ratings.ts';

const TOP = 50;
/** A player with no rated game for this long is left out. */
const INACTIVE = 180 * DAY;

type Ranked = Pick<RatingRow, 'player_id' | 'rating' | 'settled_until' | 'games'> & { name: string };

function othersListed(db: Db, caller: string, now: number) {
  return db
    .selectFrom('ratings')
    .where('listed', '=', 1)
    .where('rated', '>', now - INACTIVE)
    .where('player_id', '!=', caller);
}

/** Two lucky games can give a newcomer any rating, so provisional ones come last. */
async function readTop(db: Db, caller: string, now: number): Promise<Ranked[]> {
  const best = othersListed(db, caller, now)
    .innerJoin('players', 'players.id', 'player_id')
    .where('deleted', 'is', null)
    .where('banned', 'is', null)
    .select(['player_id', 'name', 'rating', 'settled_until', 'games'])
    .orderBy('rating', 'desc')
    .orderBy('player_id', 'desc')
    .limit(TOP);
  const settled = await best.where('settled_until', '>', now).execute();
  if (settled.length === TOP) return settled;
  return [...settled, ...(await best.where('settled_until', '<=', now).execute())];
}

async function countAhead(db: Db, own: RatingRow, now: number): Promise<number> {
  // Few are removed, and `players_removed` indexes them, so listing them is quicker than a join.
  const removed = db
    .selectFrom('players')
    .select('id')
    .where((where) => where('deleted', 'is not', null).or('banned', 'is not', null));
  const { count } = await othersListed(db, own.player_id, now)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player_id', 'not in', removed)
    .where(({ eb, and, or }) => {
      const [isSettled, isHigher] = [eb('settled_until', '>', now), eb('rating', '>', own.rating)];
      return own.settled_until > now ? and([isSettled, isHigher]) : or([isSettled, isHigher]);
    })
    .executeTakeFirstOrThrow();
  return count;
}

export async function readTable({ db }: Store, { id, name }: Caller): Promise<RatingTable> {
  const now = Date.now();
  const [own, others] = await Promise.all([readRatingRow(db, id), readTop(db, id, now)]);
  const ahead = own.games > 0 ? await countAhead(db, own, now) : undefined;
  const rows = ahead === undefined ? others : others.toSpliced(ahead, 0, { ...own, name });
  const entries = rows.map((row): TableEntry => {
    const entry = { id: row.player_id, name: row.name, ...ratingOf(row, now), games: row.games };
    if (row.player_id === id) return { place: (ahead ?? 0) + 1, ...entry };
    const isEqual = (other: Ranked): boolean =>
      other.rating === row.rating && ratingOf(other, now).provisional === entry.provisional;
    return { place: rows.findIndex(isEqual) + 1, ...entry };
  });
  return {
    entries: entries.filter((entry, index) => index < TOP || entry.id === id),
    listed: own.listed === 1,
    ...(own.listed === null && { undecided: true }),
  };
}

export async function chooseListing(store: Store, player: string, isListed: boolean): Promise<void> {
  const listed = isListed ? 1 : 0;
  await store.write(async (transaction) => {
    await lockPlayer(transaction, player);
    await transaction.db
      .insertInto('ratings')
      .values({ ...unratedRow(player), listed })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ listed }))
      .execute();
  });
}
