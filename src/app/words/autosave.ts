import type { WordsBoard } from '../../words/index.ts';
import { parseRecord } from '../../words/rules/index.ts';
import { Autosave, changesGame, type Origin } from '../autosave.ts';
import { isBlank, type Save } from '../save.ts';
import { createSave } from './save.ts';

const gameOf = ({ began }: Save): string => String(began);

/** Saves a Words board's every change. It holds each game that this tab has shown. */
export class WordsAutosave extends Autosave {
  record({ state, record }: WordsBoard, cause: string, origin?: Origin): void {
    const previous = this.current;
    if (!state || (cause === 'load' && !origin && previous?.record === record)) return;

    const lineage = { link: '', began: Date.now(), ...(changesGame(cause) ? origin : previous) };
    const kept = cause === 'restore' ? this.abandoned : origin?.save;
    const save = kept ?? createSave({ record: parseRecord(record), state }, lineage);
    // A result stands even if its last move is undone, and another tab's branch of a game does not replace this one's.
    const playsOn = !kept && previous?.began === save.began && !previous.ranked;
    const spent = previous && (playsOn || isBlank(previous)) ? previous : undefined;
    this.keep(save, cause, spent);
    if (spent) this.held.delete(gameOf(spent));
    this.held.set(gameOf(save), save);
  }
}
