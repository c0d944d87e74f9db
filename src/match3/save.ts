// The format of a saved game. test/golden/match3-save-1.json must always restore.

import { check, checkList, checkObject, checkWhole } from './checks.ts';
import type { KindRows, SavedGame } from './types.ts';

export const SAVE_FORMAT = 1;

/** Checks what a save has beyond the constructor's options, and returns its board as the constructor takes it. */
export function checkSave({ format, seed, rolls, nextId, holes, board }: SavedGame): KindRows {
  checkWhole('format', format, 1, SAVE_FORMAT);
  check(typeof seed === 'string', 'seed', 'text', seed);
  checkWhole('rolls', rolls, 0, Number.MAX_SAFE_INTEGER);
  checkWhole('nextId', nextId, 1, Number.MAX_SAFE_INTEGER);
  checkList('holes', holes);
  checkList('board', board);
  const ids = new Set<number>();
  return board.map((tiles, row) => {
    checkList(`board[${row}]`, tiles);
    return tiles.map((tile) => {
      if (tile === null) return null;
      checkObject('A tile', tile);
      const { id, kind, locked } = tile;
      checkWhole('id', id, 1, nextId - 1);
      check(!ids.has(id), 'id', 'unique', id);
      check(kind !== null, 'kind', 'a whole number', kind);
      check(typeof locked === 'boolean', 'locked', 'true or false', locked);
      ids.add(id);
      return kind;
    });
  });
}
