// What a host can do about a player.
import type { Selectable } from 'kysely';
import { leaveAllGames } from '../games/leaving.ts';
import { changeEach, findSeat } from '../games/queries.ts';
import { distinctName, renameSeat } from '../games/seat-names.ts';
import type { Store } from '../store/store.ts';
import type { Db, Tables } from '../store/tables.ts';

export type Player = Pick<
  Selectable<Tables['players']>,
  'id' | 'name' | 'created' | 'banned' | 'admitted_by'
>;

/** Those who are not deleted, the earliest first. Names are compared outside the database, since SQLite knows only ASCII's capitals. */
export function listPlayers(db: Db): Promise<Player[]> {
  return db
    .selectFrom('players')
    .select(['id', 'name', 'created', 'banned', 'admitted_by'])
    .where('deleted', 'is', null)
    .orderBy('created')
    .execute();
}

/** The player is shut out first, so that they can begin no game meanwhile. Run again, it finishes one that was cut short. */
export async function ban(store: Store, player: string): Promise<void> {
  await store.write(async ({ db, notify }) => {
    await db
      .updateTable('players')
      .set({ banned: Date.now() })
      .where('id', '=', player)
      .where('banned', 'is', null)
      .execute();
    notify({ type: 'banned', player });
  });
  await leaveAllGames(store, player);
}

export async function unban(store: Store, player: string): Promise<void> {
  await store.write(({ db }) =>
    db.updateTable('players').set({ banned: null }).where('id', '=', player).execute(),
  );
}

/** Unlike a player's own change of name, this reaches every game that they have had. */
export async function renameEverywhere(store: Store, player: string, name: string): Promise<void> {
  await store.write(async ({ db, notify }) => {
    await db
      .updateTable('players')
      .set({ name, renamed: Date.now() })
      .where('id', '=', player)
      .where('deleted', 'is', null)
      .execute();
    notify({ type: 'renamed', player, name });
  });
  const games = await store.db
    .selectFrom('seats')
    .select('game_id as id')
    .where('player_id', '=', player)
    .execute();
  await changeEach(store, games, async (transaction, game) => {
    const seat = findSeat(game, player);
    // The player may have left, or been deleted, meanwhile.
    if (!seat?.name) return;
    const taken = game.seats.filter((other) => other !== seat).map((other) => other.name);
    await renameSeat(transaction, game, seat.seat, distinctName(name, taken));
  });
}
