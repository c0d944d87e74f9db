// Blocking and unblocking.
import { coded } from '../../core/coded-message.ts';
import type { NamedPlayer } from '../../online/safety.ts';
import { lockPlayer } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { findReaders, invalidateChats } from './withheld.ts';

const MOST_BLOCKS = 1000;

/** Those whom the player has blocked, the latest first. */
export function listBlocks(db: Db, player: string): Promise<NamedPlayer[]> {
  return db
    .selectFrom('blocks')
    .innerJoin('players', 'players.id', 'blocks.blocked_id')
    .select(['players.id', 'players.name'])
    .where('blocks.player_id', '=', player)
    .where('players.deleted', 'is', null)
    .orderBy('blocks.created', 'desc')
    .execute();
}

/** Throws a Refusal unless `id` is another player's, and they are not deleted. */
export async function readOtherPlayer(db: Db, player: string, id: string): Promise<NamedPlayer> {
  if (id === player) throw new Refusal('invalid', 'You cannot block or report yourself.');
  const other = await db
    .selectFrom('players')
    .select(['id', 'name'])
    .where('id', '=', id)
    .where('deleted', 'is', null)
    .executeTakeFirst();
  if (!other) throw new Refusal('unknown', coded('player-gone', 'That player is no longer on this server.'));
  return other;
}

/** Nothing reaches a player who has had no message from the one who blocks them. */
async function invalidateChatsBetween(
  transaction: Transaction,
  player: string,
  other: string,
): Promise<void> {
  const hasRead = (await findReaders(transaction.db, player)).includes(other);
  await invalidateChats(transaction, hasRead ? [player, other] : [player]);
}

export function block(store: Store, player: string, other: string): Promise<void> {
  return store.write(async (transaction) => {
    const { db } = transaction;
    await transaction.lockPlayerRows([player, other]);
    await lockPlayer(transaction, player);
    await readOtherPlayer(db, player, other);
    const blocked = await listBlocks(db, player);
    if (blocked.some(({ id }) => id === other)) return;
    if (blocked.length >= MOST_BLOCKS)
      throw new Refusal(
        'conflict',
        coded('too-many-blocks', 'You have blocked {most} players, the most allowed. Unblock one first.', {
          most: MOST_BLOCKS,
        }),
      );
    await db
      .insertInto('blocks')
      .values({ player_id: player, blocked_id: other, created: Date.now() })
      .execute();
    await invalidateChatsBetween(transaction, player, other);
  });
}

export function unblock(store: Store, player: string, other: string): Promise<void> {
  return store.write(async (transaction) => {
    await transaction.lockPlayerRows([player, other]);
    const removed = await transaction.db
      .deleteFrom('blocks')
      .where('player_id', '=', player)
      .where('blocked_id', '=', other)
      .returning('created')
      .executeTakeFirst();
    if (removed) await invalidateChatsBetween(transaction, player, other);
  });
}
