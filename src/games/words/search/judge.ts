// Worth at a glance, without looking ahead.
import type { View } from '../rules/state.ts';
import { totalValue } from '../rules/tiles.ts';
import { LEAVE_WEIGHTS } from './leave-weights.ts';
import { leavesOf } from './leaves.ts';
import type { Judge } from './options.ts';
import type { Rack } from './rack.ts';

/** What it costs to give the others a turn when the bag is empty. */
const NOT_OUT = 10;

export function withLeave(rack: Rack, weights: readonly number[] = LEAVE_WEIGHTS): Judge {
  const leave = leavesOf(rack, weights);
  return (score, kept) => score + leave(kept);
}

/** Leftovers count twice: one player loses them, and another gains them. */
export function withEmptyBag(rack: Rack, othersPoints: number): Judge {
  return (score, kept) => score + (kept ? -2 * (rack.points[kept] as number) - NOT_OUT : 2 * othersPoints);
}

export function judgeFor(view: View, rack: Rack): Judge {
  if (view.inBag > 0) return withLeave(rack);
  // To play all that is known of a partial rack is not to go out.
  const isWhole = view.held[view.seat as number] === rack.tiles.length;
  return withEmptyBag(rack, isWhole ? totalValue(view.unseen) : -NOT_OUT / 2);
}
