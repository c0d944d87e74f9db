// Apart from rules.ts, so that the page can make a record without loading the rules.
import { emptyRecord, type GameRecord } from '../../../core/record.ts';
import { GAME, RULES_VERSION } from './modes.ts';
import type { Setup } from './state.ts';

export type TurnRecord = GameRecord<Setup>;

/** The record of a game without moves. The setup is checked when the record is parsed or replayed. */
export function createRecord(setup: Setup): TurnRecord {
  return emptyRecord(GAME, RULES_VERSION, setup);
}
