// Games played on another game's board. They are kept beside the player's own, and displace none.
import { createRecord, formatRecord, type TurnRecord } from '../../../turn/rules/index.ts';
import { hasFixedBoard } from '../../../turn/rules/modes.ts';
import { BLITZ_MS, type Trace } from '../../../turn/workshop.ts';
import type { Lineage } from '../../save.ts';
import type { Services } from '../../services.ts';
import { linkOf } from '../modes/play.ts';
import { puzzleWith } from '../puzzles/progress.ts';
import { closeSheets } from '../sheet.ts';

function begin(
  { session }: Services,
  record: TurnRecord,
  side: Lineage['side'],
  rival?: TurnRecord,
): Promise<void> {
  const { mode = '', seed, board } = record.setup;
  const puzzle = mode === 'puzzle' ? puzzleWith(board) : undefined;
  // Restarting makes it the mode's own game, which needs an address.
  const address = puzzle ? { seed: puzzle.id } : { ...(seed && { seed }), ...(board && { board }) };
  closeSheets();
  return session.start({
    record: formatRecord(record),
    link: hasFixedBoard(mode) ? linkOf(address) : '',
    side,
    rival: rival && formatRecord(rival),
  });
}

/** The same board from its start, against the game's score if it has one. */
export function race(services: Services, { record, state }: Trace): Promise<void> {
  return begin(services, createRecord(record.setup), 'race', state.turns > 0 ? record : undefined);
}

/** Plays on from one of a game's positions. A Blitz gets the share of its time that was left by the count of moves. */
export function takeOver(
  services: Services,
  { record, state }: Trace,
  turns: number,
  hasRival: boolean,
): Promise<void> {
  const clock = Math.round(((record.clock ?? BLITZ_MS) * turns) / Math.max(1, state.turns));
  const position = {
    ...record,
    moves: record.moves.slice(0, turns),
    undone: [],
    assisted: true,
    clock: state.mode === 'blitz' ? clock : undefined,
  };
  return begin(services, position, 'takeover', hasRival ? record : undefined);
}
