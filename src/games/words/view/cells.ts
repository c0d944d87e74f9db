// The board's cells as the elements name them, and the cursor that moves over them.
import { ACROSS, along, type Direction, DOWN, formatCell, hasTile } from '../rules/grid.ts';
import { BLOCKED } from '../rules/layouts.ts';
import { parseStart } from '../rules/parse-move.ts';
import type { Spaces } from '../rules/play.ts';
import type { Placed } from '../rules/state.ts';

/** A cell's name in `data-cell` and in an arrangement, such as `h8`. */
export const formatCellName = (cell: number): string => formatCell(cell).toLowerCase();

export function parseCellName(name = ''): number | undefined {
  return /^[a-o]([1-9]|1[0-5])$/.test(name) ? parseStart(name).cell : undefined;
}

/** Whether a tile may be laid there. A tile that is laid but not played does not count, since it can be swapped. */
export function isFree({ layout, board }: Spaces, cell: number): boolean {
  return layout[cell] !== BLOCKED && !hasTile(board, cell);
}

/** Where the next tile goes, and the direction that the word runs in. */
export interface Cursor {
  readonly cell: number;
  readonly direction: Direction;
}

/** The cursor stops at the edge of the board. */
export function advance({ cell, direction }: Cursor, steps = 1): Cursor {
  return { cell: along(cell, direction, steps) ?? cell, direction };
}

/** Space switches between across and down. Typing goes across by default, so the first press gives down. */
export function cursorAfterKey(cursor: Cursor | undefined, cell: number): Cursor {
  return { cell, direction: cursor?.cell === cell && cursor.direction === DOWN ? ACROSS : DOWN };
}

/** Taps on a free cell give across, then down, then no cursor. */
export function cursorAfterTap(spaces: Spaces, cursor: Cursor | undefined, cell: number): Cursor | undefined {
  if (!isFree(spaces, cell)) return undefined;
  if (cursor?.cell !== cell) return { cell, direction: ACROSS };
  return cursor.direction === ACROSS ? { cell, direction: DOWN } : undefined;
}

/** Advances the cursor past any played and laid tiles. There is no result if the line ends or is blocked first. */
export function skipTiles(spaces: Spaces, laid: readonly Placed[], cursor: Cursor): Cursor | undefined {
  const { cell } = cursor;
  if (isFree(spaces, cell) && !laid.some((tile) => tile.cell === cell)) return cursor;
  const next = advance(cursor);
  return next.cell === cell || spaces.layout[cell] === BLOCKED ? undefined : skipTiles(spaces, laid, next);
}
