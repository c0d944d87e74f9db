import { Autosave, type Origin } from '../../../app/storage/autosave.ts';
import { isUnplayed, randomId, type Save } from '../../../app/storage/save.ts';
import { streamKey } from '../../../core/random.ts';
import { changesGame } from '../../../ui/game-controller.ts';
import { readItem, removeItem, writeItem } from '../../../ui/web-storage.ts';
import { type RackStore, saveRack, syncRack } from '../elements/saved-racks.ts';
import type { WordsBoard } from '../index.ts';
import { parseRecord } from '../rules/index.ts';
import { createSave } from './save.ts';

const gameOf = ({ began }: Save): string => String(began);

/** Two tabs that each make the computer's move write the same save, and so stay one game. */
function idAfter({ id }: Save, record: string): string {
  return [streamKey(record, id), streamKey(id, record)].map((half) => half.toString(36)).join('-');
}

const arrangementKey = ({ began }: Save): string => `arrangement.${began}`;

function racksOf(save: Save): RackStore {
  const key = arrangementKey(save);
  return {
    read: () => readItem('localStorage', key)?.split('\n') ?? [],
    write: (lines) => writeItem('localStorage', key, lines.join('\n')),
  };
}

/** Saves a Words board's every change. It holds each game that this tab has shown. */
export class WordsAutosave extends Autosave {
  saveChange({ state, record }: WordsBoard, cause: string, origin?: Origin): void {
    const previous = this.current;
    if (!state || (cause === 'load' && !origin && previous?.record === record)) return;

    const startInfo = { link: '', began: Date.now(), ...(changesGame(cause) ? origin : previous) };
    const kept = cause === 'restore' ? this.abandoned : origin?.save;
    const id = previous && !changesGame(cause) ? idAfter(previous, record) : randomId();
    const save = kept ?? { ...createSave({ record: parseRecord(record), state }, startInfo), id };
    // A result stands even if its last move is undone, and another tab's branch of a game does not replace this one's.
    const playsOn = !kept && previous?.began === save.began && !previous.ranked;
    const superseded = previous && (playsOn || isUnplayed(previous)) ? previous : undefined;
    this.setCurrent(save, cause, superseded);
    if (superseded) this.inMemory.delete(gameOf(superseded));
    if (superseded && !playsOn) removeItem('localStorage', arrangementKey(superseded));
    this.inMemory.set(gameOf(save), save);
  }

  /** Keeps a game that is not on the board among this tab's own, for as long as storage may refuse it. */
  hold(save: Save): void {
    this.inMemory.set(gameOf(save), save);
  }

  keepArrangement(board: WordsBoard): void {
    const save = this.current;
    if (save && !save.over) saveRack(board, racksOf(save));
  }

  /** Call after `saveChange`. */
  syncArrangement(board: WordsBoard, cause: string): void {
    const save = this.current;
    if (save?.over) removeItem('localStorage', arrangementKey(save));
    else if (save) syncRack(board, racksOf(save), changesGame(cause));
  }
}
