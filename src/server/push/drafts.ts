// Turns claimed notices into pushes, by their games as they now are. A batch takes a few statements, whatever its size.
import { revisionOf } from '../../online/push-protocol.ts';
import { findGames, findSeat, type Game, type Seat } from '../games/queries.ts';
import { snapshotOf } from '../games/snapshots.ts';
import { eitherBlocks } from '../moderation/block-checks.ts';
import type { Db, MessageRow, NoticeRow, PushSubscriptionRow } from '../store/tables.ts';
import { DAY, HOUR } from '../time.ts';
import type { Push } from './delivery.ts';
import { timeWarningIn, WAIT_FOR_PAGE } from './queue.ts';
import {
  describeEnding,
  describeInvitation,
  describeMessage,
  describeRematch,
  describeTimeLeft,
  describeTurn,
  languageFor,
  translate,
  type Wording,
} from './texts.ts';

const LIFETIME = 7 * DAY;
const CHAT_LIFETIME = 12 * HOUR;

/** Without a push or a later time, the notice is no longer true or wanted. */
export interface Draft {
  notice: NoticeRow;
  push?: Push;
  laterAt?: number;
}

const distinct = (notices: NoticeRow[], column: 'game_id' | 'player_id' | 'device_id'): string[] => [
  ...new Set(notices.map((notice) => notice[column])),
];

async function readSubscriptions(db: Db, notices: NoticeRow[]): Promise<Map<string, PushSubscriptionRow>> {
  const rows = await db
    .selectFrom('push_subscriptions')
    .innerJoin('players', 'players.id', 'push_subscriptions.player_id')
    .selectAll('push_subscriptions')
    .where('device_id', 'in', distinct(notices, 'device_id'))
    .where('banned', 'is', null)
    .execute();
  return new Map(rows.map((row) => [row.device_id, row]));
}

/** By player, the number of games in which it is their turn. */
async function countTurns(db: Db, notices: NoticeRow[]): Promise<Map<string, number>> {
  const seats = await db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select(['player_id', 'seat', 'snapshot', 'seat_count'])
    .where('player_id', 'in', distinct(notices, 'player_id'))
    // Given `status = 'playing'`, a planner may begin with every game in play.
    .where('status', 'not in', ['waiting', 'over'])
    .execute();
  const turns = new Map<string, number>();
  for (const row of seats)
    if (snapshotOf(row).toPlay === row.seat) turns.set(row.player_id, (turns.get(row.player_id) ?? 0) + 1);
  return turns;
}

/** By notice, the latest message that its player has not read, and may. */
async function readMessages(
  db: Db,
  notices: NoticeRow[],
): Promise<Map<string, Pick<MessageRow, 'seat' | 'text'>>> {
  const ids = notices.filter(({ kind }) => kind === 'chat').map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('notices')
    .innerJoin('seats as reader', (join) =>
      join
        .onRef('reader.game_id', '=', 'notices.game_id')
        .onRef('reader.player_id', '=', 'notices.player_id'),
    )
    .innerJoin('messages', (join) =>
      join.onRef('messages.game_id', '=', 'notices.game_id').on('messages.number', '=', ({ selectFrom }) =>
        selectFrom('messages as unread')
          .innerJoin('seats as writer', (writer) =>
            writer.onRef('writer.game_id', '=', 'unread.game_id').onRef('writer.seat', '=', 'unread.seat'),
          )
          .select('unread.number')
          .whereRef('unread.game_id', '=', 'notices.game_id')
          .whereRef('unread.number', '>', 'reader.last_read')
          .whereRef('unread.seat', '!=', 'reader.seat')
          .where('unread.text', '!=', '')
          .where(({ not, ref }) => not(eitherBlocks(ref('reader.player_id'), ref('writer.player_id'))))
          .orderBy('unread.number', 'desc')
          .limit(1),
      ),
    )
    .select(['notices.id', 'messages.seat', 'messages.text'])
    .where('notices.id', 'in', ids)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** The rematches and invitations that have been declined or taken back, or that a block stands against. */
async function findVoidOffers(db: Db, notices: NoticeRow[]): Promise<Set<string>> {
  const ids = notices.filter(({ kind }) => kind === 'rematch' || kind === 'invitation').map(({ id }) => id);
  if (ids.length === 0) return new Set();
  const rows = await db
    .selectFrom('notices')
    .select('id')
    .where('id', 'in', ids)
    .where(({ eb, or, not, exists, selectFrom }) => {
      const invited = selectFrom('guests')
        .select('guests.game_id')
        .whereRef('guests.game_id', '=', 'notices.game_id')
        .whereRef('guests.player_id', '=', 'notices.player_id')
        .where('guests.declined', '=', 0);
      const blocked = selectFrom('seats')
        .select('seats.seat')
        .whereRef('seats.game_id', '=', 'notices.game_id')
        .where(({ ref }) => eitherBlocks(ref('notices.player_id'), ref('seats.player_id')));
      return or([eb('kind', '=', 'invitation').and(not(exists(invited))), exists(blocked)]);
    })
    .execute();
  return new Set(rows.map(({ id }) => id));
}

interface Facts {
  game: Game;
  subscription: PushSubscriptionRow;
  message?: Pick<MessageRow, 'seat' | 'text'>;
}

type News = Wording & Pick<Push, 'lifetime' | 'isUrgent'>;

interface Later {
  laterAt: number;
}

const lowPriority = (wording: Wording): News => ({ ...wording, lifetime: LIFETIME, isUrgent: false });

const isTurnOf = (game: Game, { seat }: Seat): boolean =>
  game.status === 'playing' && snapshotOf(game).toPlay === seat;

/** Whoever waits for this seat to accept a rematch. */
function rematchAsker(game: Game, { hasRematched, declined }: Seat): Seat | undefined {
  if (game.rematch_status !== 'waiting' || hasRematched || declined) return undefined;
  return game.seats.find((other) => other.hasRematched);
}

function turnNews(game: Game, seat: Seat): News | undefined {
  if (!isTurnOf(game, seat)) return undefined;
  const lifetime = game.deadline === null ? LIFETIME : Math.min(LIFETIME, game.deadline - Date.now());
  return { ...describeTurn(game, seat), lifetime, isUrgent: true };
}

/** A time warning gives its new time instead, if the turn has been given back what an outage took. */
function timeNews(game: Game, seat: Seat, language: string): News | Later | undefined {
  const warning = isTurnOf(game, seat) ? timeWarningIn(game) : undefined;
  const now = Date.now();
  if (!warning || warning.ends <= now) return undefined;
  if (warning.at > now) return { laterAt: warning.at + WAIT_FOR_PAGE };
  const left = warning.ends - now;
  return { ...describeTimeLeft(game, seat, left, language), lifetime: left, isUrgent: true };
}

function chatNews({ game, subscription, message }: Facts, seat: Seat): News | undefined {
  const writer = message && game.seats[message.seat];
  if (!writer || seat.muted || !subscription.chat) return undefined;
  // At the service it replaces the game's last push, which may have been of the turn.
  const timing = turnNews(game, seat) ?? { lifetime: CHAT_LIFETIME, isUrgent: false };
  return { ...timing, ...describeMessage(game, seat, writer, message.text) };
}

function newsOf({ kind, player_id }: NoticeRow, facts: Facts, language: string): News | Later | undefined {
  const { game } = facts;
  const seat = findSeat(game, player_id);
  if (kind === 'invitation') {
    const [inviter] = game.seats;
    return inviter && !seat && game.status === 'waiting'
      ? lowPriority(describeInvitation(inviter))
      : undefined;
  }
  if (!seat || seat.hidden) return undefined;
  if (kind === 'turn') return turnNews(game, seat);
  if (kind === 'time') return timeNews(game, seat, language);
  if (kind === 'chat') return chatNews(facts, seat);
  const asker = rematchAsker(game, seat);
  // An ending that is sent late must not hide the rematch that has followed it.
  if (asker) return lowPriority(describeRematch(game, seat, asker));
  return kind === 'ending' && !seat.hasRematched ? lowPriority(describeEnding(game, seat)) : undefined;
}

function draft(notice: NoticeRow, facts: Facts, turns: number): Draft {
  const { game, subscription } = facts;
  const lang = languageFor(subscription.language);
  const news = newsOf(notice, facts, lang);
  if (!news || 'laterAt' in news) return { notice, ...news };
  const message = {
    title: translate(news.title, lang),
    body: translate(news.body, lang),
    lang,
    tag: game.id,
    revision: revisionOf(game.version, game.last_message),
    address: `#/words/online/${game.id}`,
    turns,
  };
  return { notice, push: { subscription, message, lifetime: news.lifetime, isUrgent: news.isUrgent } };
}

export async function draftPushes(db: Db, notices: NoticeRow[]): Promise<Draft[]> {
  const subscriptions = await readSubscriptions(db, notices);
  const games = await findGames(db, distinct(notices, 'game_id'));
  const turns = await countTurns(db, notices);
  const messages = await readMessages(db, notices);
  const voidOffers = await findVoidOffers(db, notices);
  return notices.map((notice) => {
    const subscription = subscriptions.get(notice.device_id);
    const game = games.find(({ id }) => id === notice.game_id);
    if (!subscription || !game || voidOffers.has(notice.id)) return { notice };
    const message = messages.get(notice.id);
    return draft(notice, { game, subscription, message }, turns.get(notice.player_id) ?? 0);
  });
}
