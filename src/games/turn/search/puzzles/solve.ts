import { finish, type Work } from '../../../../core/pausable-work.ts';
import type { State } from '../../rules/state.ts';
import { loadBoard, nameMove } from '../kernel/index.ts';
import { hasStrandedTile, StackCache } from './column-stacks.ts';
import { TABLE_FULL } from './key-table.ts';
import { LowerBound } from './lower-bound.ts';
import { Positions, START_POSITION } from './positions.ts';
import { StepBudget } from './step-budget.ts';

/** `too-large` means that the search gave up, and says nothing about whether there is a solution. */
export type Verdict = { kind: 'solved'; moves: string[] } | { kind: 'unsolvable' } | { kind: 'too-large' };

/**
 * A* search over positions. Each waits in the list for the shortest solution that could pass through it, and
 * the lists are emptied in order, so the first solution is a shortest. Without a bound it is breadth-first.
 */
function* findShortest(state: State, room: number, budget: StepBudget, bound?: LowerBound): Work<Verdict> {
  const positions = new Positions(state, room);
  const turnsTo = new Uint16Array(room);
  const parents = new Int32Array(room);
  const lastMoves = new Uint8Array(room);
  const expanded = new Uint8Array(room);
  const waiting: number[][] = [[START_POSITION]];

  const wait = (position: number, length: number): void => {
    while (waiting.length <= length) waiting.push([]);
    waiting[length]?.push(position);
  };

  /** Returns false if there is no room for the positions that follow. */
  const expand = (position: number, length: number): boolean => {
    const turns = (turnsTo[position] ?? 0) + 1;
    expanded[position] = 1;
    for (const move of positions.moves(position)) {
      const known = positions.size;
      const next = positions.after(position, move);
      budget.spend(1);
      if (next === TABLE_FULL) return false;
      if (next < known && (turnsTo[next] ?? 0) <= turns) continue;
      turnsTo[next] = turns;
      parents[next] = position;
      lastMoves[next] = move;
      expanded[next] = 0;
      if (next === positions.cleared) break;
      wait(next, Math.max(length, turns + 1));
    }
    return true;
  };

  const movesTo = (position: number): string[] =>
    position === START_POSITION
      ? []
      : [...movesTo(parents[position] ?? 0), nameMove(state, lastMoves[position] ?? 0)];

  if (positions.cleared === START_POSITION) return { kind: 'solved', moves: [] };
  for (const [length, list] of waiting.entries()) {
    // Taking the latest first goes deep towards a solution, instead of trying every order of the same turns.
    for (let position = list.pop(); position !== undefined; position = list.pop()) {
      if (expanded[position]) continue;
      const turns = turnsTo[position] ?? 0;
      const left = bound ? yield* bound.turnsToClear(positions.load(position), length - turns) : 1;
      if (budget.isSpent) return { kind: 'too-large' };
      if (left === Infinity) continue;

      const least = turns + Math.max(1, left);
      if (least > length) wait(position, least);
      else if (!expand(position, length)) return { kind: 'too-large' };
      if (positions.cleared !== undefined) return { kind: 'solved', moves: movesTo(positions.cleared) };
      if (budget.takePause()) yield;
    }
  }
  return { kind: 'unsolvable' };
}

export interface SolverLimits {
  /** Room for the plain search, which always settles a board that can reach no more positions than this. */
  readonly plainPositions: number;
  /** The work allowed to the guided search that follows it. */
  readonly guidedSteps: number;
}

export const SOLVER_LIMITS: SolverLimits = { plainPositions: 250_000, guidedSteps: 18_000_000 };

const GUIDED_POSITIONS = 100_000;

/**
 * A shortest way to clear a puzzle from this position, or proof that there is none. Plain search is quickest
 * when few tiles are free. When many are, there are too many misses to try, and a lower bound is worth its cost.
 */
export function* solve(state: State, limits = SOLVER_LIMITS): Work<Verdict> {
  if (state.mode !== 'puzzle') throw new Error(`solve takes a puzzle, not a game in ${state.mode} mode.`);
  const stacks = new StackCache(new StepBudget(Infinity)).read(loadBoard(state));
  if (hasStrandedTile(stacks)) return { kind: 'unsolvable' };

  const verdict = yield* findShortest(state, limits.plainPositions, new StepBudget(Infinity));
  if (verdict.kind !== 'too-large') return verdict;

  const budget = new StepBudget(limits.guidedSteps);
  return yield* findShortest(state, GUIDED_POSITIONS, budget, new LowerBound(state.columns, budget));
}

/** `solve`, run to its end. The length of a starting position's solution is the puzzle's par. */
export function solvePuzzle(state: State): Verdict {
  return finish(solve(state));
}
