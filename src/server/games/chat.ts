import { sql } from 'kysely';
import { type CodedMessage, coded } from '../../core/coded-message.ts';
import type { ChatMessage, ChatPage, ChatStatus, ServerMessage } from '../../online/protocol.ts';
import { eitherBlocks, findBlocked } from '../moderation/block-checks.ts';
import { selectMessages } from '../moderation/withheld.ts';
import { lockPlayer } from '../players.ts';
import { queueNotice } from '../push/queue.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db, MessageRow } from '../store/tables.ts';
import { DAY, HOUR } from '../time.ts';
import {
  type Game,
  lockGame,
  playersListingGame,
  readGame,
  type Seat,
  seatOf,
  updateSeat,
} from './queries.ts';
import { chatStatusOf } from './views.ts';

const PAGE = 100;
const MOST_MESSAGES = 10_000;

function messageOf({ number, seat, text, sent, key }: MessageRow): ChatMessage {
  return { number, seat, text, sent, ...(key !== null && { key }) };
}

/** Both ends are included. A message that is withheld from the reader has no text. */
async function readMessages(
  db: Db,
  id: string,
  reader: string,
  first: number,
  last: number,
): Promise<ChatMessage[]> {
  const rows = await selectMessages(db)
    .selectAll('messages')
    .select(eitherBlocks(reader, sql.ref('writer.player_id')).as('isBlocked'))
    .where('messages.game_id', '=', id)
    .where('number', '>=', first)
    .where('number', '<=', last)
    .orderBy('number')
    .execute();
  return rows.map((row) => messageOf(row.isBlocked ? { ...row, text: '', key: null } : row));
}

/** What a seat is pushed of a new message or, without its number, of a chat that was read or muted. */
export async function readChatPush(db: Db, game: Game, seat: Seat, number?: number): Promise<ServerMessage> {
  const { id } = game;
  const [message] = number === undefined ? [] : await readMessages(db, id, seat.player_id, number, number);
  return { type: 'chat', id, chat: chatStatusOf(game, seat), message };
}

export async function readChat(
  { db }: Store,
  player: string,
  id: string,
  { before, after }: { before?: number; after?: number },
): Promise<ChatPage> {
  const game = await readGame(db, id);
  const chat = chatStatusOf(game, seatOf(game, player));
  const last = Math.min(chat.last, (before ?? Infinity) - 1, (after ?? Infinity) + PAGE);
  const first = after === undefined ? last - PAGE + 1 : after + 1;
  return { messages: await readMessages(db, id, player, first, last), chat };
}

function describeDailyLimit(most: number, hours: number): CodedMessage {
  const limit = coded(
    'chat-daily-limit',
    'You have sent {most} messages in a day, the most allowed. Try again in an hour. | You have sent {most} messages in a day, the most allowed. Try again in {count} hours.',
    { most, count: hours },
  );
  // `coded` writes 1000, and this message's English has 1,000.
  return { ...limit, message: limit.message.replace(String(most), most.toLocaleString('en')) };
}

/** A player's day begins with their first message after the last day ended. */
async function countMessage(transaction: Transaction, player: string, mostPerDay: number): Promise<void> {
  await lockPlayer(transaction, player);
  const { db } = transaction;
  const now = Date.now();
  const stored = await db
    .selectFrom('players')
    .select(['chat_since', 'chat_count'])
    .where('id', '=', player)
    .executeTakeFirstOrThrow();
  const { chat_since, chat_count } =
    now < stored.chat_since + DAY ? stored : { chat_since: now, chat_count: 0 };
  if (chat_count >= mostPerDay) {
    const hours = Math.ceil((chat_since + DAY - now) / HOUR);
    // A client waits out a 429 in silence, and this wait is too long for that.
    throw new Refusal('conflict', describeDailyLimit(mostPerDay, hours));
  }
  await db
    .updateTable('players')
    .set({ chat_since, chat_count: chat_count + 1 })
    .where('id', '=', player)
    .execute();
}

export function sendMessage(
  store: Store,
  player: string,
  id: string,
  { text, key }: { text: string; key?: string },
  mostPerDay: number,
): Promise<ChatPage> {
  return store.write(async (transaction) => {
    const { db } = transaction;
    const game = await lockGame(transaction, id);
    const seat = seatOf(game, player);
    const chat = chatStatusOf(game, seat);
    // Until then a seat can change hands, and its messages would go with it.
    if (game.status === 'waiting')
      throw new Refusal('conflict', coded('chat-not-open', 'Chat opens when the game begins.'));

    const own = db.selectFrom('messages').selectAll().where('game_id', '=', id).where('seat', '=', seat.seat);
    const earlier = key === undefined ? undefined : await own.where('key', '=', key).executeTakeFirst();
    if (earlier) return { messages: [messageOf(earlier)], chat };
    if (chat.last >= MOST_MESSAGES)
      throw new Refusal('conflict', coded('chat-full', 'This game’s chat is full, at 10,000 messages.'));
    await countMessage(transaction, player, mostPerDay);

    const number = chat.last + 1;
    const row = { game_id: id, number, seat: seat.seat, text, sent: Date.now(), key: key ?? null };
    await db.insertInto('messages').values(row).execute();
    await db.updateTable('games').set({ last_message: number }).where('id', '=', id).execute();
    const listing = playersListingGame(game);
    const blocked = await findBlocked(db, player, listing);
    const readers = listing.filter((other) => !blocked.includes(other));
    transaction.notify({ type: 'chat', id, players: readers, number });
    const others = readers.filter((other) => other !== player);
    await queueNotice(transaction, { ...game, last_message: number }, 'chat', others);
    return { messages: [messageOf(row)], chat: { ...chat, last: number } };
  });
}

export function updateChatStatus(
  store: Store,
  player: string,
  id: string,
  { read = 0, muted }: { read?: number; muted?: boolean },
): Promise<ChatStatus> {
  return store.write(async (transaction) => {
    const before = await lockGame(transaction, id);
    const seat = seatOf(before, player);
    const game = await updateSeat(transaction, before, seat.seat, {
      last_read: Math.max(seat.last_read, Math.min(read, before.last_message)),
      muted: (muted ?? seat.muted) ? 1 : 0,
    });
    transaction.notify({ type: 'chat', id, players: [player] });
    return chatStatusOf(game, seatOf(game, player));
  });
}
