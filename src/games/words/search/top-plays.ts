// Finds the plays that are worth most without visiting them all. A **start** is an anchor and a number of tiles to lay
// before it. Each start gets a bound on what its plays can be worth, and they are searched from the highest bound down,
// until none can beat what has been found.
import type { Work } from '../../../core/pausable-work.ts';
import { LARGEST_RACK } from '../rules/tiles.ts';
import type { AnagramFilter } from './anagram-filter.ts';
import { type BoardLines, PLACES } from './board-lines.ts';
import { BestOptions, type Evaluator, type MoveOption } from './move-options.ts';
import { NO_PLAY, PlayBounds } from './play-bounds.ts';
import type { PlayFinder } from './play-finder.ts';
import type { Rack } from './rack.ts';

/** Making a rack's tables, and bounding one start, take about as long as this many of the finder's steps. */
const STEPS_PER_RACK = 1000;
const STEPS_PER_START = 16;

/** A start is a number below this: its anchor, and then its tiles before the anchor. */
const STARTS = PLACES * LARGEST_RACK;

/** Each start with its bound, as one number, since a typed array sorts several times faster than objects do. */
function rankStarts(lines: BoardLines, rack: Rack, bounds: PlayBounds): Float64Array {
  const letters = rack.letters[rack.whole] as number;
  const ranked: number[] = [];
  for (
    let anchor = lines.nextAnchor(0, letters);
    anchor < PLACES;
    anchor = lines.nextAnchor(anchor + 1, letters)
  ) {
    const room = lines.roomBefore(anchor, rack.kinds.length - 1);
    for (let before = 0; before <= room; before++) {
      const { bound } = bounds.outlookAt(anchor, before, -NO_PLAY);
      ranked.push(bound * STARTS + anchor * LARGEST_RACK + before);
    }
  }
  return new Float64Array(ranked).sort().reverse();
}

/**
 * The `most` plays of a whole rack that are worth most, best first. `evaluate` must add to a play's score an amount
 * that depends only on the tiles kept.
 */
export function* topPlays(
  finder: PlayFinder,
  filter: AnagramFilter,
  rack: Rack,
  evaluate: Evaluator,
  most: number,
): Work<MoveOption[]> {
  const { lines } = finder;
  const bounds = new PlayBounds(lines, filter, rack, evaluate);
  const starts = rankStarts(lines, rack, bounds);
  yield* finder.spend(STEPS_PER_RACK + STEPS_PER_START * starts.length);
  const best = new BestOptions(most);
  finder.begin(rack, rack.whole, best.visitorFor(finder, evaluate));
  for (const ranked of starts) {
    const bound = Math.floor(ranked / STARTS);
    if (bound <= best.least) break;
    const start = (ranked - bound * STARTS) | 0;
    const anchor = Math.floor(start / LARGEST_RACK);
    const before = start % LARGEST_RACK;
    const least = Math.max(NO_PLAY, Math.floor(best.least)) | 0;
    const wanted = bounds.outlookAt(anchor, before, least);
    if (wanted.lengths) yield* finder.searchAt(anchor, before, wanted);
  }
  return best.options;
}
