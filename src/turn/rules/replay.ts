import { parseRecord as parseAnyRecord, refuseNewer } from '../../core/parse-record.ts';
import { openHistory } from '../../core/replay.ts';
import { finish } from '../../core/work.ts';
import type { TurnRecord } from './record.ts';
import { rules } from './rules.ts';
import type { State } from './state.ts';

/** Reads a record's text, or throws an Error naming the cause. `replay` checks its moves. */
export function parseRecord(text: string): TurnRecord {
  return parseAnyRecord(rules, text);
}

/** The state that a record's moves lead to. Throws an Error naming the first illegal one. */
export function replay(record: TurnRecord): State {
  if (typeof record !== 'object')
    throw new Error('replay takes a record. Use parseRecord on its text first.');
  refuseNewer('rules', record.rules, rules.version);
  return finish(openHistory(rules, record)).state;
}
