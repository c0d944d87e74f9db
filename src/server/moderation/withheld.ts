// Messages that a reader is not shown, because of a block or because their writer is deleted. Devices keep copies of
// chats, so each change to these gives the reader a new chat edition, and a device drops its copies of earlier ones.
import { sql } from 'kysely';
import { batchesOf } from '../one-by-one.ts';
import { MOST_NOTIFIED, type Transaction } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { eitherBlocks } from './block-checks.ts';

/** Each message with its writer's seat. */
export function selectMessages(db: Db) {
  return db
    .selectFrom('messages')
    .innerJoin('seats as writer', (join) =>
      join.onRef('writer.game_id', '=', 'messages.game_id').onRef('writer.seat', '=', 'messages.seat'),
    );
}

interface CountedGame {
  id: string;
  seats: { seat: number; unread: number; chat_edition: number }[];
}

/** Takes blocked messages out of the unread counts. Whoever blocks has an edition, so most games need no statement. */
export async function discountBlocked(db: Db, games: CountedGame[]): Promise<void> {
  const affected = games.filter(
    ({ seats }) =>
      seats.some(({ unread }) => unread > 0) && seats.some(({ chat_edition }) => chat_edition > 0),
  );
  if (affected.length === 0) return;
  const counts = await selectMessages(db)
    .innerJoin('seats as reader', 'reader.game_id', 'messages.game_id')
    .select(({ fn }) => ['reader.game_id', 'reader.seat', fn.countAll<number>().as('count')])
    .where(
      'reader.game_id',
      'in',
      affected.map(({ id }) => id),
    )
    .whereRef('messages.number', '>', 'reader.last_read')
    .where(eitherBlocks(sql.ref('reader.player_id'), sql.ref('writer.player_id')))
    .groupBy(['reader.game_id', 'reader.seat'])
    .execute();
  for (const { game_id, seat, count } of counts) {
    const reader = affected.find(({ id }) => id === game_id)?.seats.find((each) => each.seat === seat);
    if (reader) reader.unread = Math.max(0, reader.unread - count);
  }
}

/** The other players of the games in which one has written. */
export async function findReaders(db: Db, writer: string): Promise<string[]> {
  const readers = await selectMessages(db)
    .innerJoin('seats as reader', 'reader.game_id', 'writer.game_id')
    .select('reader.player_id')
    .distinct()
    .where('writer.player_id', '=', writer)
    .where('reader.player_id', '!=', writer)
    .execute();
  return readers.map(({ player_id }) => player_id);
}

/** Gives these players, who must be locked, a new chat edition. */
export async function invalidateChats({ db, notify }: Transaction, readers: string[]): Promise<void> {
  for (const players of batchesOf(readers, MOST_NOTIFIED)) {
    await db
      .updateTable('players')
      .set((row) => ({ chat_edition: row('chat_edition', '+', 1) }))
      .where('id', 'in', players)
      .execute();
    notify({ type: 'withheld', players });
  }
}
