// Giving up a seat, taking a game off a list, and giving up on an invitation.
import { coded } from '../../core/coded-message.ts';
import type { Caller } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import { DAY } from '../time.ts';
import { changeSeats } from './joining.ts';
import { type Game, readGame, seatOf, updateGame, updateSeat } from './queries.ts';

const INVITATION_LIFE = 30 * DAY;

async function deleteGame({ db, notify }: Transaction, { id, seats }: Game): Promise<void> {
  await db.deleteFrom('games').where('id', '=', id).execute();
  notify({ type: 'removed', id, players: seats.map(({ player_id }) => player_id) });
}

async function hide(transaction: Transaction, game: Game, seat: number): Promise<void> {
  const hidden = await updateSeat(transaction, game, seat, { hidden: 1 });
  // Only a rematch shows it to the others.
  if (game.rematch !== null) await updateGame(transaction, hidden);
}

/** To leave a rematch is also to turn it down. */
async function vacate(transaction: Transaction, { id, rematch_of }: Game, player: string): Promise<void> {
  const { db } = transaction;
  await db.deleteFrom('seats').where('game_id', '=', id).where('player_id', '=', player).execute();
  await updateGame(transaction, await readGame(db, id));
  if (rematch_of === null) return;
  await db
    .updateTable('seats')
    .set({ declined: 1 })
    .where('game_id', '=', rematch_of)
    .where('player_id', '=', player)
    .execute();
}

export function leaveGame(store: Store, { id: player }: Caller, id: string): Promise<void> {
  return store.write((transaction) =>
    changeSeats(transaction, id, async (game) => {
      const { seat } = seatOf(game, player);
      if (game.status === 'playing')
        throw new Refusal(
          'conflict',
          coded('game-still-playing', 'The game is still being played. Resign, or wait for its end.'),
        );
      if (game.seats.length === 1) return deleteGame(transaction, game);
      await (game.status === 'over' ? hide(transaction, game, seat) : vacate(transaction, game, player));
      transaction.notify({ type: 'removed', id, players: [player] });
    }),
  );
}

export async function expireInvitations(store: Store): Promise<void> {
  const cutOff = Date.now() - INVITATION_LIFE;
  const expired = await store.db
    .selectFrom('games')
    .select('id')
    .where('status', '=', 'waiting')
    .where('updated', '<', cutOff)
    .limit(1000)
    .execute();
  for (const { id } of expired) {
    const expire = (transaction: Transaction): Promise<void> =>
      changeSeats(transaction, id, async (game) => {
        if (game.updated < cutOff) await deleteGame(transaction, game);
      });
    await store.write(expire).catch((error: unknown) => {
      // Another instance was there first.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
