import type { Work } from '../../../core/pausable-work.ts';
import { apply } from '../rules/apply.ts';
import { turnLimit } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { planMove } from './plan.ts';

/** The final score of following every hint from a Daily's state: from its first, the day's target. */
export function* hintScore(from: State): Work<number> {
  if (turnLimit(from.mode) === Infinity) throw new Error(`A ${from.mode} game has no target.`);
  let state = from;
  for (let plan = yield* planMove(state); plan; plan = yield* planMove(state)) {
    const outcome = apply(state, plan.move);
    if (!outcome.ok) throw new Error(outcome.reason);
    state = outcome.state;
  }
  return state.score;
}
