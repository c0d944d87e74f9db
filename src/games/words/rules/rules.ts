import { parseRecord as parseAnyRecord } from '../../../core/parse-record.ts';
import { emptyRecord, type GameRecord } from '../../../core/record.ts';
import { replayRecord } from '../../../core/replay.ts';
import type { Rules } from '../../../core/rules.ts';
import { apply } from './apply.ts';
import { checkSetup, type SetupInput } from './setup.ts';
import { start } from './start.ts';
import { GAME, RULES_VERSION, rulesVersionOf, type Setup, type State, type Turn } from './state.ts';

/** They check no words, so that a record replays without its list. */
export const rules: Rules<Setup, State, Turn> = {
  game: GAME,
  version: RULES_VERSION,
  versionOf: rulesVersionOf,
  checkSetup,
  start,
  apply,
};

export type WordsRecord = GameRecord<Setup>;

/** The record of a game without moves. Throws an Error naming the setup's bad field. */
export function createRecord(input: SetupInput): WordsRecord {
  const setup = checkSetup(input);
  return emptyRecord(GAME, rulesVersionOf(setup), setup);
}

/** Reads a record's text, or throws an Error naming the cause. `replay` checks its moves. */
export function parseRecord(text: string): WordsRecord {
  return parseAnyRecord(rules, text);
}

/** The state that a record's moves lead to. Throws an Error naming the first illegal one. No word is checked. */
export function replay(record: WordsRecord): State {
  return replayRecord(rules, record);
}
