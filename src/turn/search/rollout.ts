import { quote } from '../../core/messages.ts';
import { roll } from '../../core/random.ts';
import { turnLimit } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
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

// A rollout runs to its end in one go, so every call can use the same two.
const board = createBoard();
const moves = createMoveList();

/** A linear congruential step. `roll` is slower here, and boxes its numbers unless the compiler inlines it. */
function nextChoice(choice: number): number {
  return (Math.imul(choice, 1_664_525) + 1_013_904_223) | 0;
}

/**
 * Plays random matching moves, or a random miss where nothing matches, with the game's real tiles and locks.
 * The same state always gives the same result, and is left as it was.
 */
export function rollout(state: State, turns: number): Rollout {
  if (typeof turns !== 'number' || !(turns >= 0 && turns < Infinity)) {
    throw new Error(`turns must be a number from 0 up, not ${quote(turns)}.`);
  }
  const most = state.over ? 0 : Math.min(Math.floor(turns), turnLimit(state.mode) - state.turns);
  loadBoard(state, board);

  // Locks use their stream's rolls from 0 up, which leaves the negative ones free.
  let choice = roll(state.source.lockKey, -1 - state.turns, 2 ** 30) | 0;
  let played = 0;
  let score = 0;
  for (; played < most; played++) {
    const count = listMatching(board, moves) || listLegal(board, moves);
    if (count === 0) break;
    choice = nextChoice(choice);
    // Only the upper bits of such a generator are random enough.
    score += play(board, moveAt(moves, ((choice >>> 16) * count) >> 16));
  }
  return { turns: played, score };
}
