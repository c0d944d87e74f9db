import { refuseNewer } from './parse-record.ts';
import { finish } from './pausable-work.ts';
import type { GameRecord } from './record.ts';
import { openHistory } from './replay.ts';
import type { Rules } from './rules.ts';

/** The state that a record's moves lead to, in one go. Throws an Error naming the first illegal one. */
export function replayRecord<Setup, State>(
  rules: Rules<Setup, State, unknown>,
  record: GameRecord<Setup>,
): State {
  if (typeof record !== 'object')
    throw new Error('replay takes a record. Use parseRecord on its text first.');
  refuseNewer('rules', record.rules, rules.version);
  return finish(openHistory(rules, record)).state;
}
