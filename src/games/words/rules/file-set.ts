// How a game file or a position says which tile set it is in.
import { codedError } from '../../../core/coded-message.ts';
import {
  type HasTiles,
  nameOfSet,
  SET_NAMES,
  type SetName,
  type TileSet,
  tileSetOf,
} from './tile-sets/index.ts';

/** Often a file names only its word list, and that decides its tiles. An edition may follow these names. */
const WORD_LISTS: Record<SetName, string[]> = {
  english: ['CSW', 'NWL', 'TWL', 'OWL', 'NSWL', 'ECWL'],
  french: ['FRA', 'ODS'],
  spanish: ['FILE', 'FISE'],
  german: ['RD', 'DEUTSCH'],
  dutch: ['DSW'],
  polish: ['OSPS'],
  catalan: ['DISC'],
  norwegian: ['NSF'],
};

export function setOfWordList(list = ''): SetName | undefined {
  const letters = list.toUpperCase().replace(/[^A-Z].*/, '');
  return SET_NAMES.find((name) => WORD_LISTS[name].includes(letters));
}

/** The set that a parser's caller gives, which wins over whatever the file says. */
export function givenSet(options?: HasTiles): TileSet | undefined {
  return options?.tiles == null ? undefined : tileSetOf(options);
}

export const builtInSets = (): TileSet[] => SET_NAMES.map((tiles) => tileSetOf({ tiles }));

/** The error's `values.candidates` has the sets' names, one of which the caller can give as `tiles`. */
export function unclearSetError(candidates: readonly TileSet[]): Error {
  return codedError('tile-set-unclear', 'The file does not name its tile set. Its tiles fit {sets}.', {
    sets: candidates.map(nameOfSet),
    candidates: candidates.map(({ id }) => id),
  });
}

/** The sets to choose from, if `error` is that a file's set is unclear. */
export function candidatesIn(error: unknown): string[] {
  const { code, values } = Object(error);
  return code === 'tile-set-unclear' ? values.candidates : [];
}
