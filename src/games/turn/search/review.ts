// Compares each move of a game with the hint for its position.
import { codedError, errorFrom } from '../../../core/coded-message.ts';
import type { Work } from '../../../core/pausable-work.ts';
import { reasonOf } from '../../../core/rules.ts';
import { apply } from '../rules/apply.ts';
import { parseMove } from '../rules/parse-move.ts';
import type { State } from '../rules/state.ts';
import { createJudge, planMove } from './hint.ts';
import { TURN_WORTH } from './journey/look-ahead.ts';
import { type MoveJudge, pauseTimer } from './move-judge.ts';
import { solve } from './puzzles/solve.ts';

/** Whole points, judged only from what the player could see. */
interface Rating {
  /** The hint's move, or the played one if that rates at least as high. */
  best: string;
  /** The look-ahead worth of the best move. */
  bestValue: number;
  /** The look-ahead worth of the played move, which is never above `bestValue`. */
  value: number;
  /** The mean points of the played move by itself. What it really scored, less this, was luck. */
  expected: number;
}

const RATING_NODES = 600_000;

function readMove(judge: MoveJudge, state: State, text: string): number {
  const parsed = parseMove(state, text);
  if ('reason' in parsed) throw errorFrom(parsed.reason);
  return judge.encodeMove(parsed.move);
}

/** Compares a move with the hint. Throws an Error naming the cause if the move cannot be played. */
export function* rateMove(state: State, move: string): Work<Rating> {
  if (state.over) throw codedError('game-over', 'The game is over.');
  const judge = createJudge(state);
  const played = readMove(judge, state, move);
  const plan = yield* planMove(state);
  const hinted = plan ? readMove(judge, state, plan.move) : played;

  const needsPause = pauseTimer(judge);
  const totals = { played: 0, hinted: 0, points: 0 };
  let samples = 0;
  while (judge.nodes < RATING_NODES) {
    // The hint won on the samples from 0 up, partly by luck, so those would overrate it.
    samples++;
    judge.sampleFuture(-samples);
    const worth = judge.worthOf(played);
    totals.played += worth;
    totals.points += judge.ownPoints;
    totals.hinted += hinted === played ? worth : judge.worthOf(hinted);
    if (needsPause()) yield;
  }

  // Adding 0 turns a negative zero into a plain one.
  const mean = (total: number): number => Math.round(total / samples) + 0;
  const value = mean(totals.played);
  const bestValue = Math.max(value, mean(totals.hinted));
  return {
    best: judge.nameMove(value < bestValue ? hinted : played),
    bestValue,
    value,
    expected: mean(totals.points),
  };
}

/** One move beside the best. Worths are points, looking ahead; in a puzzle or a stage the best is worth 1. */
export interface MoveReview {
  move: string;
  best: string;
  value: number;
  bestValue: number;
  /** The points that the move scored, less those that it would score on average. */
  luck: number;
  /**
   * In a puzzle, the turns that the move added to the shortest solution: `Infinity` if it left none. In Journey, about
   * how many more turns the stage takes after it than after the best move, to the nearest half.
   */
  wasted?: number;
}

function* reviewPuzzleMove(before: State, after: State, move: string): Work<MoveReview> {
  const unjudged = { move, best: move, value: 0, bestValue: 0, luck: 0 };
  const was = yield* solve(before);
  if (was.kind !== 'solved') return unjudged;
  const is = yield* solve(after);
  if (is.kind === 'too-large') return unjudged;
  const wasted = is.kind === 'solved' ? is.moves.length + 1 - was.moves.length : Infinity;
  const best = wasted > 0 ? (was.moves[0] ?? move) : move;
  return { move, best, value: 1 / (1 + wasted), bestValue: 1, luck: 0, wasted };
}

function* reviewStageMove(state: State, move: string): Work<MoveReview> {
  const { best, value, bestValue } = yield* rateMove(state, move);
  const wasted = Math.round((2 * (bestValue - value)) / TURN_WORTH) / 2;
  return { move, best: wasted > 0 ? best : move, value: 1 / (1 + wasted), bestValue: 1, luck: 0, wasted };
}

/** Also gives the state after the move, from which to review the next. */
export function* reviewMove({ state, move }: { state: State; move: string }): Work<[MoveReview, State]> {
  const outcome = apply(state, move);
  if (!outcome.ok) throw errorFrom(reasonOf(outcome));
  const after = outcome.state;
  if (state.mode === 'puzzle') return [yield* reviewPuzzleMove(state, after, move), after];
  if (state.stage) return [yield* reviewStageMove(state, outcome.move), after];
  const { expected, ...rating } = yield* rateMove(state, outcome.move);
  return [{ move, ...rating, luck: after.score - state.score - expected }, after];
}
