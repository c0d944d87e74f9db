// The name that a seat has, which is its player's at the time when they took it.
import { formatRecord, parseRecord } from '../../games/words/rules/index.ts';
import { LONGEST_NAME } from '../../games/words/rules/players.ts';
import type { Transaction } from '../store/store.ts';
import { type Game, playersListingGame } from './queries.ts';

/** Two players called Sam become Sam and Sam 2. */
export function distinctName(wanted: string, taken: string[]): string {
  const stem = [...wanted]
    .slice(0, LONGEST_NAME - 2)
    .join('')
    .trim();
  const isFree = (name: string): boolean =>
    !taken.some((other) => other.toLowerCase() === name.toLowerCase());
  return [wanted, `${stem} 2`, `${stem} 3`].find(isFree) ?? `${stem} 4`;
}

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
