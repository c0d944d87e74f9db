// Reads a game file in the tile set that it names, or else in the one that fits it best.
import { causeOf } from '../../../../core/coded-message.ts';
import { builtInSets, unclearSetError } from '../file-set.ts';
import { linesOf } from '../text-lines.ts';
import { type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { type ParsedGcg, parseGcgText } from './file.ts';
import { groupLines, OWN_PREFIX, readSetting } from './group-lines.ts';
import { ruleHeadersIn, setNamedIn } from './rule-headers.ts';

const misfitOf = ({ misfit }: ParsedGcg): number => misfit.plays + misfit.others;

const UNKNOWN_TILE_CODES = [
  'word-not-a-to-z',
  'word-unknown-tile',
  'rack-not-a-to-z',
  'rack-unknown-tile',
  'row-not-a-to-z',
  'row-unknown-tile',
];

/** How far a reading came before its error. An unknown tile stops a line sooner than its other faults do. */
function progressOf(error: unknown): number {
  const { line = 0, cause } = Object(Object(causeOf(error)).values);
  return Number(line) + (UNKNOWN_TILE_CODES.includes(cause?.code) ? 0 : 0.5);
}

function parseInBestSet(text: string): ParsedGcg {
  const errors: unknown[] = [];
  const attempt = (set: TileSet): ParsedGcg[] => {
    try {
      return [parseGcgText(text, set)];
    } catch (error) {
      errors.push(error);
      return [];
    }
  };
  const [english] = attempt(tileSetOf({}));
  if (english?.misfit.plays === 0) return english;
  // English files are the most common, and have slips too. Another set has to fit more than twice as well.
  const limit = english ? english.misfit.plays / 2 : Infinity;
  const rivals = builtInSets()
    .flatMap(attempt)
    .filter((reading) => misfitOf(reading) < limit);
  const best = rivals.filter((reading) => misfitOf(reading) === Math.min(...rivals.map(misfitOf)));
  if (best.length > 1) throw unclearSetError(best.map(({ gcg }) => tileSetOf(gcg)));
  const chosen = best[0] ?? english;
  if (chosen) return chosen;
  throw errors.reduce((furthest, error) => (progressOf(error) > progressOf(furthest) ? error : furthest));
}

function setNamedBy(text: string): TileSet | undefined {
  const own = readSetting(groupLines(linesOf(text)), `${OWN_PREFIX}tiles`, (tiles) => tileSetOf({ tiles }));
  return own ?? setNamedIn(ruleHeadersIn(text));
}

/** `isGuessed` says that neither the caller nor the file chose the set. Throws an Error naming the cause. */
export function parseInItsSet(text: string, given?: TileSet): ParsedGcg & { isGuessed: boolean } {
  const set = given ?? setNamedBy(text);
  return { ...(set ? parseGcgText(text, set) : parseInBestSet(text)), isGuessed: !set };
}
