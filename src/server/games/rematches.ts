// A finished game's rematch, which its players join without an invitation.
import { coded } from '../../core/coded-message.ts';
import type { OnlineGame } from '../../games/words/rules/online-game.ts';
import { findBlockers } from '../moderation/block-checks.ts';
import type { Caller } from '../players.ts';
import { queueNotice } from '../push/queue.ts';
import { Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import type { Store, Transaction } from '../store/store.ts';
import { changeSeats, type Entrant, insertGame, takeSeat, viewFor } from './joining.ts';
import { countInvitations } from './opponents.ts';
import { changeEach, type Game, lockGame, seatOf, updateRematchOf, updateSeat } from './queries.ts';
import { tilesFieldOf } from './snapshots.ts';
import { listForNewGame } from './terms.ts';

async function declineFor({ db }: Transaction, { id }: Game, players: string[]): Promise<void> {
  await db
    .updateTable('seats')
    .set({ declined: 1 })
    .where('game_id', '=', id)
    .where('player_id', 'in', players)
    .execute();
}

async function offerRematch(
  transaction: Transaction,
  game: Game,
  caller: Entrant,
  seat: number,
): Promise<Game> {
  const { id, seat_count, layout, rack_size, time_limit, challenge, clock } = game;
  const blockers = await findBlockers(transaction.db, game, caller.id);
  // Those who turned down an earlier offer are asked again.
  await transaction.db.updateTable('seats').set({ declined: 0 }).where('game_id', '=', id).execute();
  // They seem to have taken the game off their list, which declines at once too.
  if (blockers.length > 0) await declineFor(transaction, game, blockers);
  const finished = await updateRematchOf(transaction, game);
  const options = { seat_count, layout, rack_size, time_limit, challenge, clock, ...tilesFieldOf(game) };
  const lexicon = listForNewGame(caller.lists, options, game.lexicon);
  const settings = { ...options, id: newId(), lexicon, open_until: null, rematch_of: id };
  const next = await insertGame(transaction, caller, seat, settings);
  // An offer that is made and cancelled over and over must not ring a phone each time.
  const others = game.seats.map(({ player_id }) => player_id).filter((player) => player !== caller.id);
  await queueNotice(transaction, finished, 'rematch', await countInvitations(transaction, caller.id, others));
  return next;
}

/** Each seat moves up one, so another player opens. */
export async function joinRematch(store: Store, caller: Entrant, id: string): Promise<OnlineGame> {
  const next = await store.write(async (transaction) => {
    const game = await lockGame(transaction, id);
    const seat = (seatOf(game, caller.id).seat + game.seat_count - 1) % game.seat_count;
    if (game.status !== 'over')
      throw new Refusal('conflict', coded('rematch-too-early', 'The game is not over yet.'));
    if (game.rematch === null) return offerRematch(transaction, game, caller, seat);
    return changeSeats(transaction, game.rematch, (waiting) => takeSeat(transaction, waiting, caller, seat));
  });
  return viewFor(next, caller);
}

/** The rematch goes on waiting, since its invitation can fill the seat. */
export function declineRematch(store: Store, caller: Caller, id: string): Promise<OnlineGame> {
  return store.write(async (transaction) => {
    const game = await lockGame(transaction, id);
    const { seat } = seatOf(game, caller.id);
    if (game.rematch === null) return viewFor(game, caller);
    const declined = await updateSeat(transaction, game, seat, { declined: 1 });
    return viewFor(await updateRematchOf(transaction, declined), caller);
  });
}

/** After a block, neither player is offered a rematch that the other is waiting in. */
export async function declineRematchesWith(store: Store, one: string, other: string): Promise<void> {
  const players = [one, other];
  const offered = await store.db
    .selectFrom('games as next')
    .innerJoin('seats as waiting', 'waiting.game_id', 'next.id')
    .innerJoin('seats as asked', 'asked.game_id', 'next.rematch_of')
    .select('asked.game_id as id')
    .distinct()
    .where('next.status', '=', 'waiting')
    .where('waiting.player_id', 'in', players)
    .where('asked.player_id', 'in', players)
    .whereRef('asked.player_id', '!=', 'waiting.player_id')
    .execute();
  await changeEach(store, offered, async (transaction, game) => {
    await declineFor(transaction, game, players);
    await updateRematchOf(transaction, game);
  });
}
