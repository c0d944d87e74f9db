// The moves that a search weighs, and their worth without looking ahead.
import type { Work } from '../../../core/pausable-work.ts';
import { LEAST_TO_EXCHANGE } from '../rules/apply.ts';
import { countBits } from '../rules/lexicon/graph.ts';
import { PASS } from '../rules/parse-move.ts';
import type { View } from '../rules/state.ts';
import type { BoardLines, Placement } from './board-lines.ts';
import { weightsFor } from './leave-weights.ts';
import { leavesOf } from './leaves.ts';
import type { PlayFinder, Visitor } from './play-finder.ts';
import type { Rack } from './rack.ts';
import { LETTER_BITS } from './tile-codes.ts';

/** A move that the search weighs. One that lays no tiles is an exchange or, if it keeps them all, a pass. */
export interface MoveOption extends Placement {
  readonly score: number;
  /** The part of the rack that stays. */
  readonly kept: number;
  /** In points. */
  readonly worth: number;
}

/** Gives the worth of a move from its score and the part of the rack that it keeps. */
export type Evaluator = (score: number, kept: number) => number;

export const byWorth = (one: MoveOption, other: MoveOption): number => other.worth - one.worth;

export const inTenths = (points: number): number => Math.round(points * 10) / 10 || 0;

export function keepTiles(kept: number, evaluate: Evaluator): MoveOption {
  return { start: 0, tiles: [], score: 0, kept, worth: evaluate(0, kept) };
}

/** Keeps the `most` options that are worth most. */
export class BestOptions {
  /** Best first. Of equal options, the one that came first leads. */
  readonly options: MoveOption[] = [];
  /** The worth that an option must beat to be kept. */
  least = -Infinity;

  constructor(private readonly most: number) {}

  add(option: MoveOption): void {
    const { options, most } = this;
    options.splice(options.findLastIndex(({ worth }) => worth >= option.worth) + 1, 0, option);
    if (options.length > most) options.pop();
    this.least = options[most - 1]?.worth ?? -Infinity;
  }

  /** Makes a visitor for a finder, which adds the plays that are good enough and that it `accepts`. */
  visitorFor(finder: PlayFinder, evaluate: Evaluator, accepts?: (play: Placement) => boolean): Visitor {
    return (score, kept) => {
      const worth = evaluate(score, kept);
      if (worth <= this.least) return;
      const { start, tiles } = finder.placement();
      if (!accepts || accepts({ start, tiles })) this.add({ start, tiles, score, kept, worth });
    };
  }
}

/** The `most` plays that are worth most, of those that it `accepts`, best first. It visits every play. */
export function* bestPlays(
  finder: PlayFinder,
  rack: Rack,
  held: number,
  evaluate: Evaluator,
  most: number,
  accepts?: (play: Placement) => boolean,
): Work<MoveOption[]> {
  const best = new BestOptions(most);
  yield* finder.search(rack, held, best.visitorFor(finder, evaluate, accepts));
  return best.options;
}

/** The `most` exchanges that are worth most, best first. Of equal ones, the one that keeps the later tiles leads. */
export function bestExchanges(rack: Rack, inBag: number, evaluate: Evaluator, most: number): MoveOption[] {
  if (inBag < LEAST_TO_EXCHANGE) return [];
  const best = new BestOptions(most);
  for (let kept = rack.whole - 1; kept >= 0; kept--) {
    const isWanted = evaluate(0, kept) > best.least && countBits(rack.whole ^ kept) <= inBag;
    if (isWanted && rack.canKeep(kept)) best.add(keepTiles(kept, evaluate));
  }
  return best.options;
}

export function bestExchange(rack: Rack, inBag: number, evaluate: Evaluator): MoveOption | undefined {
  return bestExchanges(rack, inBag, evaluate, 1)[0];
}

export function spellOption(option: MoveOption, lines: BoardLines, rack: Rack): string {
  return option.tiles.length > 0 ? lines.spell(option) : PASS + rack.format(rack.whole ^ option.kept);
}

const keyOf = ({ start, tiles, kept }: MoveOption): string => `${start} ${tiles} ${kept}`;

export const isSame = (one: MoveOption, other: MoveOption): boolean => keyOf(one) === keyOf(other);

export function distinct(options: readonly MoveOption[]): MoveOption[] {
  return [...new Map(options.map((option) => [keyOf(option), option])).values()];
}

/** One of each group that lays the same letters for the same score, such as an opening across and down: the last. */
export function withoutLookalikes(options: readonly MoveOption[]): MoveOption[] {
  const likeness = ({ tiles, score, kept }: MoveOption): string =>
    `${tiles.map((tile) => tile & LETTER_BITS)} ${score} ${kept}`;
  return [...new Map(options.map((option) => [likeness(option), option])).values()];
}

/** The `most` best of some options, and any of the rest that are among `also`. */
export function bestIncluding(
  options: readonly MoveOption[],
  most: number,
  also: readonly MoveOption[],
): MoveOption[] {
  return options
    .toSorted(byWorth)
    .filter((option, rank) => rank < most || also.some((other) => isSame(option, other)));
}

/** What it costs to give the others a turn when the bag is empty. */
const NOT_OUT = 10;

export function leaveEvaluator(rack: Rack, weights = weightsFor(rack.codes)): Evaluator {
  const leave = leavesOf(rack, weights);
  return (score, kept) => score + leave(kept);
}

/** Leftovers count twice: one player loses them, and another gains them. */
export function emptyBagEvaluator(rack: Rack, othersPoints: number): Evaluator {
  return (score, kept) => score + (kept ? -2 * (rack.points[kept] as number) - NOT_OUT : 2 * othersPoints);
}

export function evaluatorFor(view: View, rack: Rack): Evaluator {
  if (view.inBag > 0) return leaveEvaluator(rack);
  // To play all that is known of a partial rack is not to go out.
  const isWholeRack = view.held[view.seat as number] === rack.tiles.length;
  return emptyBagEvaluator(rack, isWholeRack ? rack.codes.set.totalValue(view.unseen) : -NOT_OUT / 2);
}
