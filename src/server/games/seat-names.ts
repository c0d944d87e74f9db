// The name that a seat has, which is its player's at the time when they took it.
import { formatRecord, parseRecord } from '../../games/words/rules/index.ts';
import type { Transaction } from '../store/store.ts';
import { type Game, playersListingGame } from './queries.ts';

/** A record needs no names. Whoever replays or exports it numbers a player who has none. */
function withName(text: string, seat: number, name: string): string {
  const record = parseRecord(text);
  const players = record.setup.players.with(seat, name ? { name } : {});
  return formatRecord({ ...record, setup: { ...record.setup, players } });
}

/** Renames a seat of a locked game. It leaves `updated`, which dates a finished game and gives its place in lists. */
export async function renameSeat(
  { db, notify }: Transaction,
  game: Game,
  seat: number,
  name: string,
): Promise<void> {
  const { id, record, version } = game;
  await db.updateTable('seats').set({ name }).where('game_id', '=', id).where('seat', '=', seat).execute();
  await db
    .updateTable('games')
    .set({ record: record && withName(record, seat, name), version: version + 1 })
    .where('id', '=', id)
    .execute();
  notify({ type: 'game', id, players: playersListingGame(game) });
}
