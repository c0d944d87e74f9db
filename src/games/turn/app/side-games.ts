// Games played on another game's board. They are kept beside the player's own, and displace none.

import { createRecord, formatRecord } from '../rules/index.ts';
import type { Trace } from '../search/trace.ts';
import type { TurnApp } from './turn-app.ts';

/** The same board from its start, against the game's score if it has one. */
export function race(turn: TurnApp, { record, state }: Trace): Promise<void> {
  const rival = state.turns > 0 ? formatRecord(record) : undefined;
  return turn.start({ record: formatRecord(createRecord(record.setup)), side: 'race', rival });
}

/** Plays on from one of a game's positions. A Blitz gets the share of its time that was left by the count of moves. */
export function takeOver(
  turn: TurnApp,
  { record, state }: Trace,
  turns: number,
  hasRival: boolean,
): Promise<void> {
  const clock = Math.round(((record.clock ?? 0) * turns) / Math.max(1, state.turns));
  const position = {
    ...record,
    moves: record.moves.slice(0, turns),
    undone: [],
    assisted: true,
    clock: state.mode === 'blitz' ? clock : undefined,
  };
  const rival = hasRival ? formatRecord(record) : undefined;
  return turn.start({ record: formatRecord(position), side: 'takeover', rival });
}
