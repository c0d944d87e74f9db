import { parseRecord as parseAnyRecord } from '../../../core/parse-record.ts';
import { emptyRecord, type GameRecord } from '../../../core/record.ts';
import { replayRecord } from '../../../core/replay-record.ts';
import { rules } from './rules.ts';
import { checkSetup, type SetupInput } from './setup.ts';
import { GAME, RULES_VERSION, type Setup, type State } from './state.ts';

export type WordsRecord = GameRecord<Setup>;

/** The record of a game without moves. Throws an Error naming the setup's bad field. */
export function createRecord(setup: SetupInput): WordsRecord {
  return emptyRecord(GAME, RULES_VERSION, checkSetup(setup));
}

/** Reads a record's text, or throws an Error naming the cause. `replay` checks its moves. */
export function parseRecord(text: string): WordsRecord {
  return parseAnyRecord(rules, text);
}

/** The state that a record's moves lead to. Throws an Error naming the first illegal one. No word is checked. */
export function replay(record: WordsRecord): State {
  return replayRecord(rules, record);
}
