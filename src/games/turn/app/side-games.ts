// Games played on another game's board. They are kept beside the player's own, and displace none.

import type { Services } from '../../../app/app.ts';
import type { Lineage } from '../../../app/storage/save.ts';
import { createRecord, formatRecord, type TurnRecord } from '../rules/index.ts';
import type { Trace } from '../workshop.ts';
import { goToGame } from './turn-app.ts';

function begin(
  services: Services,
  record: TurnRecord,
  side: Lineage['side'],
  rival?: TurnRecord,
): Promise<void> {
  const attempt = { record: formatRecord(record), side, rival: rival && formatRecord(rival) };
  return goToGame(services, () => services.session.start(attempt));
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
  const clock = Math.round(((record.clock ?? 0) * turns) / Math.max(1, state.turns));
  const position = {
    ...record,
    moves: record.moves.slice(0, turns),
    undone: [],
    assisted: true,
    clock: state.mode === 'blitz' ? clock : undefined,
  };
  return begin(services, position, 'takeover', hasRival ? record : undefined);
}
