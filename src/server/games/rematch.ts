import type { OnlineGame } from '../../games/words/online/protocol.ts';
import type { Caller } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { changeSeats, insertGame, sit, viewFor } from './joining.ts';
import { lockGame, seatOf, updateGame, updateSeat } from './queries.ts';

/** Each seat moves up one, so another player opens. */
export async function joinRematch(store: Store, caller: Caller, id: string): Promise<OnlineGame> {
  const next = await store.write(async (writer) => {
    const game = await lockGame(writer, id);
    const { seat_count, layout, rack_size, time_limit } = game;
    const seat = (seatOf(game, caller.id).seat + seat_count - 1) % seat_count;
    if (game.status !== 'over') throw new Refusal('conflict', 'The game is not over yet.');
    if (game.rematch !== null)
      return changeSeats(writer, game.rematch, (waiting) => sit(writer, waiting, caller, seat));
    // Those who turned down an earlier offer are asked again.
    await writer.db.updateTable('seats').set({ declined: 0 }).where('game_id', '=', id).execute();
    await updateGame(writer, game);
    return insertGame(writer, caller, seat, {
      id: newId(),
      rematch_of: id,
      seat_count,
      layout,
      rack_size,
      time_limit,
    });
  });
  return viewFor(next, caller);
}

/** The rematch goes on waiting, since its invitation can fill the seat. */
export function declineRematch(store: Store, caller: Caller, id: string): Promise<OnlineGame> {
  return store.write(async (writer) => {
    const game = await lockGame(writer, id);
    const { seat } = seatOf(game, caller.id);
    if (game.rematch === null) return viewFor(game, caller);
    return viewFor(await updateGame(writer, await updateSeat(writer, game, seat, { declined: 1 })), caller);
  });
}
