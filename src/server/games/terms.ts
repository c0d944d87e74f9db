// What a game is played by, besides its board and racks: its tiles, its word list, its challenge rule and its clock.
import type { Terms } from '../../games/words/rules/online-game.ts';
import {
  defaultListOf,
  type HasTiles,
  newestListOf,
  tileSetOf,
} from '../../games/words/rules/tile-sets/index.ts';
import type { Db, GameRow } from '../store/tables.ts';
import { tilesFieldOf } from './snapshots.ts';

/** The built-in lists that a client has. One that is not the app may need none. */
export type ListsHeld = 'newest' | 'first' | 'unknown';

/** To spread into a setup or an answer. It is empty for an ordinary English game. */
export function termsOf(game: GameRow): Terms {
  const { challenge, clock } = game;
  return { ...tilesFieldOf(game), ...(challenge && { challenge }), ...(clock && { clock }) };
}

/** The `lexicon` column of a game that a client makes. `before` is that of the game whose rematch it is. */
export function listForNewGame(
  lists: ListsHeld,
  game: HasTiles,
  before: string | null = null,
): string | null {
  if (lists === 'unknown') return before;
  return (lists === 'newest' && newestListOf(tileSetOf(game))) || null;
}

export function listIdOf(game: Pick<GameRow, 'lexicon' | 'snapshot'>): string {
  return game.lexicon ?? defaultListOf(tileSetOf(tilesFieldOf(game)));
}

export async function readListId(db: Db, id: string): Promise<string | undefined> {
  const game = await db
    .selectFrom('games')
    .select(['lexicon', 'snapshot'])
    .where('id', '=', id)
    .executeTakeFirst();
  return game && listIdOf(game);
}
