// The rack's order and the tiles laid but not played are no part of a game's record, yet a reload must show them.
import type { WordsBoard } from '../../words/index.ts';
import type { Save } from '../save.ts';
import { readItem, removeItem, writeItem } from '../web-storage.ts';

const keyOf = ({ began }: Save): string => `arrangement.${began}`;

export function keepArrangement({ arrangement }: WordsBoard, save: Save): void {
  if (save.over) removeItem('localStorage', keyOf(save));
  else if (arrangement) writeItem('localStorage', keyOf(save), arrangement);
}

export function restoreArrangement(board: WordsBoard, save: Save): void {
  const arrangement = readItem('localStorage', keyOf(save));
  if (arrangement) board.arrangement = arrangement;
}
