import type { Work } from '../../../../core/pausable-work.ts';
import type { State } from '../../rules/state.ts';
import { loadBoard } from '../kernel/index.ts';
import { hasStrandedTile } from './bound/stranded.ts';
import { Stacks } from './column-stacks.ts';
import { LowerBound } from './lower-bound.ts';
import { findShortest, type Verdict } from './shortest.ts';
import { Meter } from './step-budget.ts';

export type { Verdict };

export interface Budget {
  /** Room for the plain search, which always settles a board that can reach no more positions than this. */
  readonly plainPositions: number;
  /** The work allowed to the guided search that follows it. */
  readonly guidedSteps: number;
}

export const BUDGET: Budget = { plainPositions: 250_000, guidedSteps: 18_000_000 };

const GUIDED_POSITIONS = 100_000;

/**
 * A shortest way to clear a puzzle from this position, or proof that there is none. Plain search is quickest
 * when few tiles are free. When many are, it drowns in misses, and a lower bound earns what it costs.
 */
export function* solve(state: State, budget = BUDGET): Work<Verdict> {
  if (state.mode !== 'puzzle') throw new Error(`solve takes a puzzle, not a game in ${state.mode} mode.`);
  const stacks = new Stacks(new Meter(Infinity)).read(loadBoard(state));
  if (hasStrandedTile(stacks)) return { kind: 'unsolvable' };

  const verdict = yield* findShortest(state, budget.plainPositions, new Meter(Infinity));
  if (verdict.kind !== 'too-large') return verdict;

  const meter = new Meter(budget.guidedSteps);
  return yield* findShortest(state, GUIDED_POSITIONS, meter, new LowerBound(state.columns, meter));
}
