// Games that anyone may join. One is open for a while after its players were last there, and again when they are back.
import type { ExpressionBuilder } from 'kysely';
import { coded } from '../../core/coded-message.ts';
import type { WordsOffer } from '../../games/words/rules/online-game.ts';
import { isQuick } from '../../online/offers.ts';
import { oneByOne } from '../one-by-one.ts';
import { Refusal } from '../refusal.ts';
import type { Store } from '../store/store.ts';
import type { Db, GameRow, Tables } from '../store/tables.ts';
import { DAY, MINUTE } from '../time.ts';
import { isOfferableTo, readOffers, seatedPlayers } from './offers.ts';

const MOST_OPEN = 3;
const MOST_LISTED = 50;
/** Only this many are checked for blocks, which costs more than putting them all in order. */
const MOST_CONSIDERED = 200;
/** The part of its time that an open game uses before it is renewed, so that few renewals are written. */
const RENEWED_AFTER = 0.1;

/** For how long a game stays open after its players were last there. */
export function openFor(timeLimit: number | null): number {
  return isQuick(timeLimit) ? 5 * MINUTE : 7 * DAY;
}

export function isOpen({ open_until }: GameRow): boolean {
  return (open_until ?? 0) > Date.now();
}

/** The caller has locked the player. */
export async function checkOpenCount(db: Db, player: string): Promise<void> {
  const { count } = await db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player_id', '=', player)
    .where('status', '=', 'waiting')
    .where('open_until', 'is not', null)
    .executeTakeFirstOrThrow();
  if (count >= MOST_OPEN)
    throw new Refusal(
      'conflict',
      coded(
        'too-many-open-games',
        'You are waiting in {most} open games, the most allowed. Cancel one, or wait for someone to join.',
        { most: MOST_OPEN },
      ),
    );
}

/** Until when any of a game's players is there. For `exists`, PostgreSQL would read every seat of every game. */
function presentUntil(games: ExpressionBuilder<Tables, 'games'>) {
  return seatedPlayers(games)
    .clearSelect()
    .select(({ fn, lit }) => fn.coalesce(fn.max('present_until'), lit(0)).as('until'));
}

/** Those with a player who is there now come first, and then the latest. */
export async function listOpenGames({ db }: Store, player: string): Promise<WordsOffer[]> {
  const now = Date.now();
  const leading = await db
    .selectFrom('games')
    .select('id')
    .where('status', '=', 'waiting')
    .where('open_until', '>', now)
    .orderBy((games) => games(presentUntil(games), '>', now), 'desc')
    .orderBy('updated', 'desc')
    .limit(MOST_CONSIDERED)
    .execute();
  if (leading.length === 0) return [];
  const ids = leading.map(({ id }) => id);
  const suitable = await db
    .selectFrom('games')
    .select('id')
    .where('id', 'in', ids)
    .where((games) => isOfferableTo(games, player))
    .execute();
  suitable.sort((first, second) => ids.indexOf(first.id) - ids.indexOf(second.id));
  return readOffers(db, suitable.slice(0, MOST_LISTED));
}

/** No view shows `open_until`, so a game keeps its version. */
export async function renewOpenGames(store: Store): Promise<void> {
  const now = Date.now();
  const renewalDueBy = (timeLimit: number | null): number =>
    now + Math.round(openFor(timeLimit) * (1 - RENEWED_AFTER));
  const attended = await store.db
    .selectFrom('games')
    .select(['id', 'time_limit', 'open_until'])
    .where('status', '=', 'waiting')
    .where('open_until', '<=', renewalDueBy(null))
    .where((games) => games(presentUntil(games), '>', now))
    .execute();
  const due = attended.filter(({ time_limit, open_until }) => (open_until ?? 0) <= renewalDueBy(time_limit));
  await oneByOne(due, ({ id, time_limit }) =>
    store.write(({ db }) =>
      db
        .updateTable('games')
        .set({ open_until: now + openFor(time_limit) })
        .where('id', '=', id)
        .execute(),
    ),
  );
}
