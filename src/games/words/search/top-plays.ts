// Finds the plays that are worth most without visiting them all. A **start** is an anchor and a number of tiles to lay
// before it. Each start gets a bound on what its plays can be worth, and they are searched from the highest bound down,
// until none can beat what has been found.
import type { Work } from '../../../core/pausable-work.ts';
import { anagramFilterOf } from './anagram-filter.ts';
import { BestOptions, type Evaluator, type MoveOption } from './move-options.ts';
import { NO_PLAY, PlayBounds, type Start } from './play-bounds.ts';
import type { PlayFinder } from './play-finder.ts';
import type { Rack } from './rack.ts';

/** Making a rack's tables, and bounding one start, take about as long as this many of the finder's steps. */
const STEPS_PER_RACK = 1000;
const STEPS_PER_START = 16;

/** The highest bound first. A typed array sorts several times faster than objects do, so each is made one number. */
function sortByBound(starts: Start[]): Start[] {
  const { length } = starts;
  const keys = new Float64Array(length);
  for (let index = 0; index < length; index++)
    keys[index] = ((starts[index] as Start).bound - NO_PLAY) * length + index;
  const sorted: Start[] = [];
  for (const key of keys.sort().reverse())
    sorted.push(starts[key - Math.floor(key / length) * length] as Start);
  return sorted;
}

/**
 * The `most` plays of a whole rack that are worth most, best first. `evaluate` must add to a play's score an amount
 * that depends only on the tiles kept.
 */
export function* topPlays(
  finder: PlayFinder,
  rack: Rack,
  evaluate: Evaluator,
  most: number,
): Work<MoveOption[]> {
  const { lines } = finder;
  const bounds = new PlayBounds(lines, yield* anagramFilterOf(lines.lexicon), rack, evaluate);
  const starts = sortByBound(bounds.listStarts());
  yield* finder.spend(STEPS_PER_RACK + STEPS_PER_START * starts.length);
  const best = new BestOptions(most);
  finder.begin(rack, rack.whole, best.visitorFor(finder, evaluate));
  for (const start of starts) {
    if (start.bound <= best.least) break;
    const wanted = bounds.wantedAt(start, Math.max(NO_PLAY, Math.floor(best.least)) | 0);
    if (wanted.lengths) yield* finder.searchAt(start.anchor, start.before, wanted);
  }
  return best.options;
}
