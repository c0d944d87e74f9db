import type { Work } from '../../../core/pausable-work.ts';
import { parseMove } from '../rules/parse-move.ts';
import type { State } from '../rules/state.ts';
import { encodeMove, type MoveCode, nameMove } from './kernel/index.ts';
import { LookAhead } from './look-ahead.ts';
import { planMove } from './plan.ts';

/** Whole points, judged only from what the player could see. */
export interface Rating {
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

function readMove(state: State, text: string): MoveCode {
  const parsed = parseMove(state, text);
  if ('reason' in parsed) throw new Error(parsed.reason);
  return encodeMove(state, parsed.move);
}

/** Compares a move with the hint. Throws an Error naming the cause if the move cannot be played. */
export function* rateMove(state: State, move: string): Work<Rating> {
  if (state.over) throw new Error('The game is over.');
  const played = readMove(state, move);
  const plan = yield* planMove(state);
  const hinted = plan ? readMove(state, plan.move) : played;

  const lookAhead = new LookAhead(state);
  const totals = { played: 0, hinted: 0, points: 0 };
  let samples = 0;
  while (lookAhead.nodes < RATING_NODES) {
    // The hint won on the samples from 0 up, partly by luck, so those would flatter it.
    samples++;
    lookAhead.imagine(-samples);
    const worth = lookAhead.worthOf(played);
    totals.played += worth;
    totals.points += lookAhead.ownPoints;
    totals.hinted += hinted === played ? worth : lookAhead.worthOf(hinted);
    if (lookAhead.needsPause()) yield;
  }

  // Adding 0 turns a negative zero into a plain one.
  const mean = (total: number): number => Math.round(total / samples) + 0;
  const value = mean(totals.played);
  const bestValue = Math.max(value, mean(totals.hinted));
  return {
    best: nameMove(state, value < bestValue ? hinted : played),
    bestValue,
    value,
    expected: mean(totals.points),
  };
}
