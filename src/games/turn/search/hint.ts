import { finish, type Work } from '../../../core/pausable-work.ts';
import { matchingMoves } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { StageLookAhead } from './journey/look-ahead.ts';
import { LookAhead } from './look-ahead.ts';
import { type MoveJudge, pauseTimer } from './move-judge.ts';
import { solve } from './puzzles/solve.ts';

export interface Hint {
  move: string;
  /** False when the move clears nothing, and only prepares another. */
  matches: boolean;
}

/** Counted in nodes and never in time, so that every device gives the same hint. */
const HINT_NODES = 2_600_000;

export function createJudge(state: State): MoveJudge {
  return state.stage ? new StageLookAhead(state, state.stage) : new LookAhead(state);
}

/** Successive halving: each round has an equal share of the budget, and drops the worse half of the moves. */
function* pickByHalving(judge: MoveJudge): Work<number | undefined> {
  let candidates = judge.listCandidates().map((move) => ({ move, total: 0 }));
  const rounds = Math.ceil(Math.log2(candidates.length));
  const needsPause = pauseTimer(judge);
  let sample = 0;
  for (let round = 1; round <= rounds; round++) {
    do {
      judge.sampleFuture(sample++);
      for (const candidate of candidates) {
        candidate.total += judge.worthOf(candidate.move);
        if (needsPause()) yield;
      }
    } while (judge.nodes < (HINT_NODES * round) / rounds);
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]?.move;
}

/** The move with the best prospects. It depends only on what the player sees. Puzzles have an exact solver instead. */
export function* planMove(state: State): Work<Hint | undefined> {
  if (state.over) return undefined;
  const judge = createJudge(state);
  const best = yield* pickByHalving(judge);
  return best === undefined ? undefined : hintFor(state, judge.nameMove(best));
}

function hintFor(state: State, move: string): Hint {
  return { move, matches: matchingMoves(state).includes(move) };
}

function* solveOneMove(state: State): Work<Hint | undefined> {
  const verdict = yield* solve(state);
  const move = verdict.kind === 'solved' ? verdict.moves[0] : undefined;
  return move === undefined ? undefined : hintFor(state, move);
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
