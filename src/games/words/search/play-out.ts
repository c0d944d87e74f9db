// Near the end, with tiles still hidden: deal them in several ways, and play each option out to the end of the game.
import type { Work } from '../../../core/pausable-work.ts';
import type { View } from '../rules/state.ts';
import { shuffleIntoBag } from '../rules/tiles.ts';
import { bestIncluding, bestPlays, keepTiles, type MoveOption } from './move-options.ts';
import type { PlayFinder } from './play-finder.ts';
import type { Rack } from './rack.ts';
import { dealTiles, leadOf, type RolloutStart, rollOut } from './rollout.ts';

const LEAST_DEALS = 4;
const MOST_DEALS = 48;
/** After each of these many deals, the worse half of the options is dropped. */
const HALVINGS = [4, 10, 20];
/** The lead that is halfway from a draw to a sure win. */
const SAFE_LEAD = 40;

interface PlayOutInput {
  finder: PlayFinder;
  view: View;
  rack: Rack;
  /** In the finder's steps. */
  budget: number;
}

/** Points matter most in a close game, so leads are averaged on a scale that flattens out. */
const flatten = (lead: number): number => lead / (Math.abs(lead) + SAFE_LEAD);
const unflatten = (mean: number): number => (SAFE_LEAD * mean) / (1 - Math.abs(mean));

/** The `most` best of `options` and all of `also`, each worth what it adds to the lead by the end. */
export function* playOut(
  { finder, view, rack, budget }: PlayOutInput,
  options: MoveOption[],
  most: number,
  also: MoveOption[],
): Work<MoveOption[]> {
  const start: RolloutStart = {
    lines: finder.lines,
    view,
    rack,
    *choose(held, evaluate) {
      const [play] = yield* bestPlays(finder, held, held.whole, evaluate, 1);
      return play ?? keepTiles(held.whole, evaluate);
    },
  };
  const lastStep = finder.steps + budget;
  const lead = leadOf(view, view.scores);
  let running = options;
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    // The deals depend on the view alone, so the same position always gets the same answer.
    const deal = dealTiles(view, shuffleIntoBag('', view.unseen, view.board, `deal ${deals}`));
    const updated: MoveOption[] = [];
    for (const option of running) {
      // Too few deals are less reliable than not looking ahead.
      if (finder.steps > lastStep) return bestIncluding(deals < LEAST_DEALS ? options : running, most, also);
      const { scores } = yield* rollOut(start, option, deal);
      const sum = deals * flatten(lead + option.worth) + flatten(leadOf(view, scores));
      updated.push({ ...option, worth: unflatten(sum / (deals + 1)) - lead });
    }
    const staying = HALVINGS.includes(deals + 1) ? Math.ceil(updated.length / 2) : updated.length;
    running = bestIncluding(updated, Math.max(most, staying), also);
  }
  return bestIncluding(running, most, also);
}
