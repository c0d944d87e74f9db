import { parseRecord as parseAnyRecord } from '../../../core/parse-record.ts';
import { replayRecord } from '../../../core/replay.ts';
import type { Rules } from '../../../core/rules.ts';
import { apply } from './apply.ts';
import { GAME, RULES_VERSION } from './modes.ts';
import type { TurnRecord } from './record.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import type { Setup, State, TurnEvent } from './state.ts';

export const rules: Rules<Setup, State, TurnEvent> = {
  game: GAME,
  version: RULES_VERSION,
  checkSetup,
  start,
  apply,
};

/** Reads a record's text, or throws an Error naming the cause. `replay` checks its moves. */
export function parseRecord(text: string): TurnRecord {
  return parseAnyRecord(rules, text);
}

/** The state that a record's moves lead to. Throws an Error naming the first illegal one. */
export function replay(record: TurnRecord): State {
  return replayRecord(rules, record);
}
