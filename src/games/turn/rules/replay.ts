import { parseRecord as parseAnyRecord } from '../../../core/parse-record.ts';
import { replayRecord } from '../../../core/replay-record.ts';
import type { TurnRecord } from './record.ts';
import { rules } from './rules.ts';
import type { State } from './state.ts';

/** Reads a record's text, or throws an Error naming the cause. `replay` checks its moves. */
export function parseRecord(text: string): TurnRecord {
  return parseAnyRecord(rules, text);
}

/** The state that a record's moves lead to. Throws an Error naming the first illegal one. */
export function replay(record: TurnRecord): State {
  return replayRecord(rules, record);
}
