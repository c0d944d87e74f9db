import type { Stack } from '../column-stacks.ts';
import { RUN } from './cuts.ts';

/** Whether some tile can never be matched. Tiles stay in their columns, so partners cannot come from afar. */
export function hasStrandedTile(board: readonly Stack[]): boolean {
  // The faces that a row could have, for the rows of three that end, are centred or start in a column.
  let endingHere = 0;
  let centredHere = 0;
  for (let column = 0; column < board.length; column++) {
    const stack = board[column];
    if (!stack) continue;
    const startingHere =
      column + RUN > board.length
        ? 0
        : stack.offers & (board[column + 1]?.offers ?? 0) & (board[column + 2]?.offers ?? 0);
    const rows = endingHere | centredHere | startingHere;
    if ((stack.needs & ~rows) !== 0) return true;
    if (rows === 0 && stack.tiles.length > 0 && stack.tiles.length < RUN) return true;
    endingHere = centredHere;
    centredHere = startingHere;
  }
  return false;
}
