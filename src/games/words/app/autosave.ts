import { Autosave, changesGame, type Origin } from '../../../app/storage/autosave.ts';
import { isUnplayed, randomId, type Save } from '../../../app/storage/save.ts';
import { streamKey } from '../../../core/random.ts';
import { readItem, removeItem, writeItem } from '../../../ui/web-storage.ts';
import type { WordsBoard } from '../index.ts';
import { parseRecord } from '../rules/index.ts';
import { createSave } from './save.ts';

const gameOf = ({ began }: Save): string => String(began);

/** Two tabs that each make the computer's move write the same save, and so stay one game. */
function idAfter({ id }: Save, record: string): string {
  return [streamKey(record, id), streamKey(id, record)].map((half) => half.toString(36)).join('-');
}

const arrangementKey = ({ began }: Save): string => `arrangement.${began}`;

/** One for each seat. */
function readArrangements(save: Save): string[] {
  return readItem('localStorage', arrangementKey(save))?.split('\n') ?? [];
}

function writeArrangements(save: Save, lines: string[]): void {
  writeItem('localStorage', arrangementKey(save), lines.join('\n'));
}

/** A rack that is hidden takes its laid tiles back, and a blank forgets its letter. */
const recallTiles = (arrangement: string): string => arrangement.replace(/@\w+/g, '').replace(/[a-z]/g, '?');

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

  /** The rack's order and the tiles laid but not played are no part of a game's record, yet a reload must show them. */
  keepArrangement({ arrangement, view }: WordsBoard): void {
    const save = this.current;
    if (save?.over) {
      removeItem('localStorage', arrangementKey(save));
    } else if (save && arrangement && view?.seat !== undefined) {
      const lines = readArrangements(save);
      lines[view.seat] = arrangement;
      writeArrangements(save, lines);
    }
  }

  /** Call after `saveChange`. Between two people's turns, the board holds the next one's until they ask for their tiles. */
  syncArrangement(board: WordsBoard, cause: string): void {
    const { view } = board;
    const save = this.current;
    if (!save) return;
    const isHandOver = !changesGame(cause) && !save.over && view?.seat === undefined;
    if (isHandOver) writeArrangements(save, readArrangements(save).map(recallTiles));
    const isRackNew = isHandOver || changesGame(cause);
    if (isRackNew) board.arrangement = view && readArrangements(save)[view.seat ?? view.toPlay];
    else this.keepArrangement(board);
  }
}
