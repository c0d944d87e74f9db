// Which word list rates a game's plays.
import type { State } from '../rules/state.ts';
import { setOfBuiltInList } from '../rules/tile-sets/index.ts';
import { type ListChoice, listsFor } from './word-lists.ts';

export type RatedGame = Pick<State, 'tiles' | 'lexicon' | 'source' | 'opening'>;

/** A player's file for `CSW24` may be called `csw-24` or `CSW24 words`. */
const simplified = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const isImported = ({ source, opening }: RatedGame): boolean => Boolean(source ?? opening);

/** Whether it is a list of the player's own with the name that a file gives. */
export function hasName({ id, name }: ListChoice, named = ''): boolean {
  const wanted = simplified(named);
  return wanted !== '' && !setOfBuiltInList(id) && simplified(name).includes(wanted);
}

/** `suited` is the game's own list, the one that its file has `named`, or else the first, which may be built in. */
export async function findListsFor(
  game: RatedGame,
  named?: string,
): Promise<{ lists: ListChoice[]; suited?: ListChoice }> {
  // A file has the built-in list only by default, so the newest version of that suits it best.
  const lists = await listsFor(game.tiles, isImported(game) ? undefined : game.lexicon);
  const own = lists.find(({ id }) => id === game.lexicon && !setOfBuiltInList(id));
  return { lists, suited: own ?? lists.find((list) => hasName(list, named)) ?? lists[0] };
}
