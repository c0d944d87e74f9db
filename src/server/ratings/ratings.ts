// Players' ratings in the database: reading them, and changing them when a game ends.
import { winners } from '../../games/words/rules/ending.ts';
import { isOwnTurn, type State } from '../../games/words/rules/state.ts';
import type { Rating, RatingChange } from '../../online/ratings.ts';
import type { Game } from '../games/queries.ts';
import type { Db, GameRow, RatingRow } from '../store/tables.ts';
import { afterResults, afterTimeAway, NEWCOMER, timeUntilProvisional } from './glicko.ts';

export function unratedRow(player: string): RatingRow {
  return { player_id: player, ...NEWCOMER, games: 0, rated: 0, settled_until: 0, listed: null };
}

export function ratingOf(row: Pick<RatingRow, 'rating' | 'settled_until'>, now: number): Rating {
  return { rating: Math.round(row.rating), provisional: row.settled_until <= now };
}

/** By player. One who has finished no rated game has none. */
export async function readRatings(db: Db, players: readonly string[]): Promise<Map<string, Rating>> {
  if (players.length === 0) return new Map();
  const rows = await db
    .selectFrom('ratings')
    .select(['player_id', 'rating', 'settled_until'])
    .where('player_id', 'in', players)
    .where('games', '>', 0)
    .execute();
  return new Map(rows.map((row) => [row.player_id, ratingOf(row, Date.now())]));
}

export async function readRatingRow(db: Db, player: string): Promise<RatingRow> {
  const row = await db.selectFrom('ratings').selectAll().where('player_id', '=', player).executeTakeFirst();
  return row ?? unratedRow(player);
}

/** For a player's own data. */
export async function readOwnRating(
  db: Db,
  player: string,
): Promise<Partial<Rating> & { games: number; listed: boolean }> {
  const row = await readRatingRow(db, player);
  return { ...(row.games > 0 && ratingOf(row, Date.now())), games: row.games, listed: row.listed === 1 };
}

/** A game that is given up before both have moved says nothing of how well they play. */
function isRated({ over, players, log }: State): boolean {
  const hasMoved = (seat: number): boolean =>
    log.some((line) => line.seat === seat && isOwnTurn(line.type) && line.type !== 'resign');
  return over && players.length === 2 && hasMoved(0) && hasMoved(1);
}

/** Locks a player's row, and first makes it if need be. */
function lockRating(db: Db, player: string): Promise<RatingRow> {
  return db
    .insertInto('ratings')
    .values(unratedRow(player))
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ player_id: player }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

function rowAfter(own: RatingRow, other: RatingRow, score: number, now: number): RatingRow {
  const opponent = afterTimeAway(other, now - other.rated);
  const strength = afterResults(afterTimeAway(own, now - own.rated), [{ opponent, score }]);
  const settledFor = timeUntilProvisional(strength);
  const settled_until = settledFor > 0 ? now + settledFor : 0;
  return { ...own, ...strength, games: own.games + 1, rated: now, settled_until };
}

/**
 * Rates a locked game that a move has just brought to `state`, if that ends it and it counts. Gives the change to the
 * game's own row. No move follows a game's last, so none is rated twice.
 */
export async function rateEnding(db: Db, game: Game, state: State, now: number): Promise<Partial<GameRow>> {
  if (!isRated(state)) return {};
  // In order of id, so that two games of the same players can end at once.
  const seats = game.seats.toSorted((first, second) => (first.player_id < second.player_id ? -1 : 1));
  const locked: RatingRow[] = [];
  for (const { player_id } of seats) locked.push(await lockRating(db, player_id));

  const won = winners(state);
  const changes: RatingChange[] = [];
  for (const [index, { seat, player_id }] of seats.entries()) {
    const [own, other] = [locked[index], locked[1 - index]] as [RatingRow, RatingRow];
    const after = rowAfter(own, other, won.includes(seat) ? 1 / won.length : 0, now);
    // The app says that an open game lists its players, wherever one is posted or joined.
    const listed = own.listed ?? (game.open_until === null ? null : 1);
    await db
      .updateTable('ratings')
      .set({ ...after, listed })
      .where('player_id', '=', player_id)
      .execute();
    const shown = ratingOf(after, now);
    changes[seat] = { ...shown, change: shown.rating - Math.round(own.rating) };
  }
  return { ratings: JSON.stringify(changes) };
}
