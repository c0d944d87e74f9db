import { Autosave, changesGame, type Origin } from '../../../app/storage/autosave.ts';
import { isBlank, randomId, type Save } from '../../../app/storage/save.ts';
import { streamKey } from '../../../core/random.ts';
import type { WordsBoard } from '../index.ts';
import { parseRecord } from '../rules/index.ts';
import { createSave } from './save.ts';

const gameOf = ({ began }: Save): string => String(began);

/** Two tabs that each make the computer's move write the same save, and so stay one game. */
function idAfter({ id }: Save, record: string): string {
  return [streamKey(record, id), streamKey(id, record)].map((half) => half.toString(36)).join('-');
}

/** Saves a Words board's every change. It holds each game that this tab has shown. */
export class WordsAutosave extends Autosave {
  record({ state, record }: WordsBoard, cause: string, origin?: Origin): void {
    const previous = this.current;
    if (!state || (cause === 'load' && !origin && previous?.record === record)) return;

    const lineage = { link: '', began: Date.now(), ...(changesGame(cause) ? origin : previous) };
    const kept = cause === 'restore' ? this.abandoned : origin?.save;
    const id = previous && !changesGame(cause) ? idAfter(previous, record) : randomId();
    const save = kept ?? { ...createSave({ record: parseRecord(record), state }, lineage), id };
    // A result stands even if its last move is undone, and another tab's branch of a game does not replace this one's.
    const playsOn = !kept && previous?.began === save.began && !previous.ranked;
    const superseded = previous && (playsOn || isBlank(previous)) ? previous : undefined;
    this.keep(save, cause, superseded);
    if (superseded) this.held.delete(gameOf(superseded));
    this.held.set(gameOf(save), save);
  }
}
