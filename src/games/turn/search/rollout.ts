import { quote } from '../../../core/error-messages.ts';
import { roll } from '../../../core/random.ts';
import { turnLimit } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { nextRandomBits } from './kernel/bits.ts';
import {
  createBoard,
  createMoveList,
  listLegal,
  listMatching,
  loadBoard,
  moveAt,
  play,
} from './kernel/index.ts';

export interface Rollout {
  /** Turns played: fewer than were asked for if the game ended. */
  turns: number;
  /** Points gained, on top of the state's own score. */
  score: number;
}

// A rollout runs to its end in one go, so every call can share this board and list.
const board = createBoard();
const moves = createMoveList();

/** The loop has a function of its own: V8 optimises it while it runs, and would deoptimise at any code after it. */
function playOn(result: Rollout, most: number, seed: number): void {
  for (let choice = nextRandomBits(seed); result.turns < most; choice = nextRandomBits(choice)) {
    const count = listMatching(board, moves) || listLegal(board, moves);
    if (count === 0) return;
    result.score += play(board, moveAt(moves, ((choice >>> 16) * count) >> 16));
    result.turns++;
  }
}

/**
 * Plays random matching moves, or a random miss where nothing matches, with made-up new tiles once any supply is used.
 * The same state always gives the same result, and is left as it was.
 */
export function rollout(state: State, turns: number): Rollout {
  if (typeof turns !== 'number' || !(turns >= 0 && turns < Infinity)) {
    throw new Error(`turns must be a number from 0 up, not ${quote(turns)}.`);
  }
  if (state.stage) throw new Error('rollout does not play Journey. Use apply.');
  const most = state.over ? 0 : Math.min(Math.floor(turns), turnLimit(state) - state.turns);
  loadBoard(state, board);

  const result = { turns: 0, score: 0 };
  // Locks use their stream's rolls from 0 up, which leaves the negative ones free.
  playOn(result, most, roll(state.source.lockKey, -1 - state.turns, 2 ** 30) | 0);
  return result;
}
