import type { Work } from '../../../core/pausable-work.ts';
import { playMoves, playRecorded } from '../../../core/replay.ts';
import type { TurnRecord } from '../rules/record.ts';
import { parseRecord, rules } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';

/** A record, with the state and the scores that come from replaying it. */
export interface ReplayedGame {
  /** With its moves in their standard spelling. */
  record: TurnRecord;
  state: State;
  /** The score at the start, and after each turn. */
  scores: number[];
}

/** Throws an Error naming what is wrong with the record, or its first illegal move. */
export function* replayGame(text: string): Work<ReplayedGame> {
  const record = parseRecord(text);
  let state = rules.start(record.setup);
  const scores = [0];
  const moves: string[] = [];
  for (const move of record.moves) {
    const outcome = playRecorded(rules, state, move, moves.length);
    state = outcome.state;
    moves.push(outcome.move);
    scores[state.turns] = state.score;
    yield;
  }
  yield* playMoves(rules, state, record.undone, record.moves.length);
  return { record: { ...record, moves }, state, scores };
}
