import { randomId, type Save, type StartInfo } from '../../../app/storage/save.ts';
import { formatRecord, type State, type WordsRecord } from '../rules/index.ts';
import { rankedScore, soloSeat } from '../rules/ranking.ts';
import { SAVE_FORMAT } from './save-format.ts';

/** A record, and the state that its moves lead to. */
export interface PlayedGame {
  record: WordsRecord;
  state: State;
}

export function createSave({ record, state }: PlayedGame, { link, began }: StartInfo): Save {
  const seat = soloSeat(state);
  const score = seat === undefined ? Math.max(...state.scores) : (state.scores[seat] ?? 0);
  const ranked = rankedScore(record, state);
  return {
    version: SAVE_FORMAT.saveVersion,
    id: randomId(),
    game: SAVE_FORMAT.id,
    mode: 'words',
    link,
    record: formatRecord(record),
    began,
    saved: Date.now(),
    score,
    turns: state.turn,
    over: state.over,
    undone: record.undone.length > 0,
    ...(ranked > 0 && { ranked }),
  };
}
