// Hints, and the score that following them reaches.
import { finish, type Work } from '../../../core/pausable-work.ts';
import { apply } from '../rules/apply.ts';
import { turnLimit } from '../rules/modes.ts';
import { matchingMoves } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { createMoveList, listLegal, listMatching, type MoveCode, moveAt, nameMove } from './kernel/index.ts';
import { LookAhead } from './look-ahead.ts';
import { solve } from './puzzles/solve.ts';

export interface Hint {
  move: string;
  /** False when the move clears nothing, and only prepares another. */
  matches: boolean;
}

/** Counted in nodes and never in time, so that every device gives the same hint. */
const HINT_NODES = 2_600_000;

/** Successive halving: each round has an equal share of the budget, and drops the worse half of the moves. */
function* pickByHalving(lookAhead: LookAhead, moves: MoveCode[]): Work<MoveCode | undefined> {
  const rounds = Math.ceil(Math.log2(moves.length));
  let candidates = moves.map((move) => ({ move, total: 0 }));
  let sample = 0;
  for (let round = 1; round <= rounds; round++) {
    do {
      lookAhead.sampleFuture(sample++);
      for (const candidate of candidates) {
        candidate.total += lookAhead.worthOf(candidate.move);
        if (lookAhead.needsPause()) yield;
      }
    } while (lookAhead.nodes < (HINT_NODES * round) / rounds);
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]?.move;
}

/**
 * The matching move with the best prospects, or the most useful miss when nothing matches. It depends only on what
 * the player sees. Puzzles have an exact solver instead.
 */
export function* planMove(state: State): Work<Hint | undefined> {
  if (state.over) return undefined;
  const lookAhead = new LookAhead(state);
  const list = createMoveList();
  const matches = listMatching(lookAhead.visible, list) > 0;
  if (!matches) listLegal(lookAhead.visible, list);

  const moves = Array.from({ length: list.count }, (_, index) => moveAt(list, index));
  const best = yield* pickByHalving(lookAhead, moves);
  return best === undefined ? undefined : { move: nameMove(state, best), matches };
}

function* solveOneMove(state: State): Work<Hint | undefined> {
  const verdict = yield* solve(state);
  const move = verdict.kind === 'solved' ? verdict.moves[0] : undefined;
  return move === undefined ? undefined : { move, matches: matchingMoves(state).includes(move) };
}

export function findHint(state: State): Work<Hint | undefined> {
  return state.mode === 'puzzle' ? solveOneMove(state) : planMove(state);
}

/**
 * A good move, from what a player can see: the same visible position always gets the same one. In a puzzle it
 * begins a shortest solution, and there is none if no solution can be found.
 */
export function hint(state: State): Hint | undefined {
  return finish(findHint(state));
}

/** The final score of following every hint from a Daily's state. It measures the hint's strength. */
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
