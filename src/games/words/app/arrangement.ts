// The rack's order and the tiles laid but not played are no part of a game's record, yet a reload must show them.

import type { Save } from '../../../app/storage/save.ts';
import { readItem, removeItem, writeItem } from '../../../app/storage/web-storage.ts';
import type { WordsBoard } from '../index.ts';

const keyOf = ({ began }: Save): string => `arrangement.${began}`;

/** A line for each seat. */
const linesOf = (save: Save): string[] => readItem('localStorage', keyOf(save))?.split('\n') ?? [];

function writeLines(save: Save, lines: string[]): void {
  writeItem('localStorage', keyOf(save), lines.join('\n'));
}

export function keepArrangement({ arrangement, view }: WordsBoard, save: Save): void {
  if (save.over) {
    removeItem('localStorage', keyOf(save));
  } else if (arrangement && view?.seat !== undefined) {
    const lines = linesOf(save);
    lines[view.seat] = arrangement;
    writeLines(save, lines);
  }
}

/** A rack that is hidden takes its laid tiles back, and a blank forgets its letter. */
export function recallArrangements(save: Save): void {
  const recall = (line: string): string => line.replace(/@\w+/g, '').replace(/[a-z]/g, '?');
  writeLines(save, linesOf(save).map(recall));
}

/** Between two people's turns, it is the next one's, and the board holds it until they ask for their tiles. */
export function restoreArrangement(board: WordsBoard, save: Save): void {
  const { view } = board;
  board.arrangement = view && linesOf(save)[view.seat ?? view.toPlay];
}
