import type { GameRecord } from './record.ts';

/** Keeping every state of a long game would cost too much memory; replaying it all would slow undo. */
export const CHECKPOINT_INTERVAL = 32;

/** A record, with the states that make stepping through it quick. */
export interface History<Setup, State> {
  readonly record: GameRecord<Setup>;
  readonly state: State;
  /** The state at the start, and after every `CHECKPOINT_INTERVAL` moves since. */
  readonly checkpoints: readonly State[];
}

/** The history after one step forward or back, which led to `record` and `state`. */
export function stepHistory<Setup, State>(
  history: History<Setup, State>,
  record: GameRecord<Setup>,
  state: State,
): History<Setup, State> {
  const needed = Math.floor(record.moves.length / CHECKPOINT_INTERVAL) + 1;
  return { record, state, checkpoints: [...history.checkpoints, state].slice(0, needed) };
}

/** The latest checkpoint before the last move, and the moves to replay from it to undo that move. */
export function replayInputForUndo<State>(history: History<unknown, State>): {
  state: State;
  moves: string[];
} {
  const { record, checkpoints } = history;
  const index = Math.floor((record.moves.length - 1) / CHECKPOINT_INTERVAL);
  const state = checkpoints[index];
  if (state === undefined) throw new Error('There is no move to undo.');
  return { state, moves: record.moves.slice(index * CHECKPOINT_INTERVAL, -1) };
}
