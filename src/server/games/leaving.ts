// Giving up a seat or all of them, taking a game off a list, and giving up on an invitation.
import { coded } from '../../core/coded-message.ts';
import { oneByOne } from '../one-by-one.ts';
import type { Caller } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Store, Transaction } from '../store/store.ts';
import { DAY } from '../time.ts';
import { changeSeats } from './joining.ts';
import { resignSeat } from './moves.ts';
import { extendDeadlinesAfterOutage } from './outages.ts';
import {
  findSeat,
  type Game,
  lockGame,
  readGame,
  seatOf,
  updateGame,
  updateRematchOf,
  updateSeat,
} from './queries.ts';

const INVITATION_LIFE = 30 * DAY;

async function deleteGame({ db, notify }: Transaction, { id, seats }: Game): Promise<void> {
  await db.deleteFrom('games').where('id', '=', id).execute();
  notify({ type: 'removed', id, players: seats.map(({ player_id }) => player_id) });
}

async function hide(transaction: Transaction, game: Game, seat: number): Promise<void> {
  const hidden = await updateSeat(transaction, game, seat, { hidden: 1 });
  // Only a rematch shows it to the others.
  if (game.rematch !== null) await updateRematchOf(transaction, hidden);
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

async function withdraw(transaction: Transaction, game: Game, player: string): Promise<void> {
  const seat = findSeat(game, player);
  if (!seat) return;
  if (game.status !== 'waiting') return resignSeat(transaction, game, seat.seat);
  if (game.seats.length === 1) return deleteGame(transaction, game);
  await vacate(transaction, game, player);
  transaction.notify({ type: 'removed', id: game.id, players: [player] });
}

/** A waiting game may have gone since it was listed. */
function ignoreCancelled(error: unknown): void {
  if (!(error instanceof Refusal && error.kind === 'unknown')) throw error;
}

/** Resigns a player's games, and gives up their seats in those that wait. */
export async function leaveAllGames(store: Store, player: string): Promise<void> {
  const unfinished = await store.db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select(['games.id', 'games.status'])
    .where('player_id', '=', player)
    .where('status', '!=', 'over')
    .execute();
  await oneByOne(unfinished, async ({ id, status }) => {
    await extendDeadlinesAfterOutage(store);
    const leave = async (transaction: Transaction): Promise<void> => {
      // `changeSeats` would also move the game before a rematch to the top of its players' lists.
      if (status === 'playing') return withdraw(transaction, await lockGame(transaction, id), player);
      return changeSeats(transaction, id, (game) => withdraw(transaction, game, player));
    };
    await store.write(leave).catch(ignoreCancelled);
  });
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
  await oneByOne(expired, ({ id }) => {
    const expire = (transaction: Transaction): Promise<void> =>
      changeSeats(transaction, id, async (game) => {
        if (game.updated < cutOff) await deleteGame(transaction, game);
      });
    return store.write(expire).catch(ignoreCancelled);
  });
}
