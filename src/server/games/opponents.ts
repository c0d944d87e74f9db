// Who has played whom, and the invitations that this allows.
import { coded } from '../../core/coded-message.ts';
import type { WordsOffer } from '../../games/words/rules/online-game.ts';
import type { Opponent } from '../../online/offers.ts';
import { findBlocked } from '../moderation/block-checks.ts';
import { queueNotice } from '../push/queue.ts';
import { readRatings } from '../ratings/ratings.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { DAY } from '../time.ts';
import { isOfferableTo, readOffers } from './offers.ts';
import type { Game } from './queries.ts';

const MOST_LISTED = 50;
/** After this many invitations in a row that led to no game, each must wait for the pause. */
const MOST_IN_A_ROW = 3;
const PAUSE = 7 * DAY;

/** Call as a game begins. The rows are written in one order, so that two games cannot each wait for the other. */
export async function recordOpponents({ db }: Transaction, { seats }: Game): Promise<void> {
  const players = seats.map(({ player_id }) => player_id).sort();
  const news = { played: Date.now(), invited_count: 0 };
  const rows = players.flatMap((player_id) =>
    players
      .filter((other) => other !== player_id)
      .map((opponent_id) => ({ player_id, opponent_id, ...news })),
  );
  await db
    .insertInto('opponents')
    .values(rows)
    .onConflict((conflict) => conflict.columns(['player_id', 'opponent_id']).doUpdateSet(news))
    .execute();
}

/** One who has blocked the player is among them, since their going would tell of the block. */
function invitableBy(db: Db, player: string) {
  const blocked = db.selectFrom('blocks').select('blocked_id').where('blocks.player_id', '=', player);
  return db
    .selectFrom('opponents')
    .innerJoin('players', 'players.id', 'opponents.opponent_id')
    .where('opponents.player_id', '=', player)
    .where('banned', 'is', null)
    .where('deleted', 'is', null)
    .where('players.id', 'not in', blocked);
}

export async function listOpponents({ db }: Store, player: string): Promise<Opponent[]> {
  const rows = await invitableBy(db, player)
    .select(['id', 'name', 'present_until', 'played'])
    .orderBy('played', 'desc')
    .orderBy('id')
    .limit(MOST_LISTED)
    .execute();
  const ids = rows.map(({ id }) => id);
  const ratings = await readRatings(db, ids);
  const blockers = await findBlocked(db, player, ids);
  return rows.map(({ id, name, present_until, played }) => ({
    id,
    name,
    present: (present_until ?? 0) > Date.now() && !blockers.includes(id),
    rating: ratings.get(id),
    played,
  }));
}

async function checkGuest(db: Db, host: string, guest: string): Promise<void> {
  const opponent = await invitableBy(db, host)
    .select(['name', 'invited', 'invited_count'])
    .where('opponent_id', '=', guest)
    .executeTakeFirst();
  if (!opponent)
    throw new Refusal(
      'forbidden',
      coded('guest-not-opponent', 'That player is not among your past opponents. Invite them with a link.'),
    );
  const { name, invited, invited_count } = opponent;
  const unanswered = await db
    .selectFrom('guests')
    .innerJoin('seats', 'seats.game_id', 'guests.game_id')
    .select('guests.game_id')
    .where('guests.player_id', '=', guest)
    .where('guests.declined', '=', 0)
    .where('seats.player_id', '=', host)
    .executeTakeFirst();
  if (unanswered)
    throw new Refusal(
      'conflict',
      coded('guest-already-invited', '{name} has yet to answer an invitation to another game of yours.', {
        name,
      }),
    );
  const wait = invited + PAUSE - Date.now();
  if (invited_count >= MOST_IN_A_ROW && wait > 0)
    throw new Refusal(
      'conflict',
      coded(
        'guest-invited-too-often',
        'Your last invitations to {name} led to no game. You can send another in a day. | Your last invitations to {name} led to no game. You can send another in {count} days.',
        { name, count: Math.ceil(wait / DAY) },
      ),
    );
}

/** Notes that the host has asked these opponents for a game. Gives those whom they had not asked too often already. */
export async function countInvitations(
  { db }: Transaction,
  host: string,
  asked: string[],
): Promise<string[]> {
  const now = Date.now();
  const counted: string[] = [];
  for (const opponent of asked.toSorted()) {
    const { numUpdatedRows } = await db
      .updateTable('opponents')
      .set((row) => ({ invited: now, invited_count: row('invited_count', '+', 1) }))
      .where('player_id', '=', host)
      .where('opponent_id', '=', opponent)
      .where((where) => where('invited_count', '<', MOST_IN_A_ROW).or('invited', '<=', now - PAUSE))
      .executeTakeFirst();
    if (numUpdatedRows > 0) counted.push(opponent);
  }
  return counted;
}

/** The caller has locked the host. A guest who has blocked the host is invited like any other, but never sees it. */
export async function inviteGuests(
  transaction: Transaction,
  game: Game,
  host: string,
  guests: string[],
): Promise<void> {
  const { db, notify } = transaction;
  for (const guest of guests) await checkGuest(db, host, guest);
  await db
    .insertInto('guests')
    .values(guests.map((player_id) => ({ game_id: game.id, player_id })))
    .execute();
  await countInvitations(transaction, host, guests);
  await queueNotice(transaction, game, 'invitation', guests);
  notify({ type: 'invitations', players: guests });
}

/** Those that the player has yet to answer, the latest first. */
export async function listInvitations({ db }: Store, player: string): Promise<WordsOffer[]> {
  const invited = db
    .selectFrom('guests')
    .select('game_id')
    .where('player_id', '=', player)
    .where('declined', '=', 0);
  const found = await db
    .selectFrom('games')
    .select('games.id')
    .where('games.id', 'in', invited)
    .where((games) => isOfferableTo(games, player))
    .orderBy('games.created', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return readOffers(db, found);
}
