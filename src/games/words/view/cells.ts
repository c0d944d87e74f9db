import { ACROSS, along, type Direction, DOWN } from '../rules/grid.ts';
import { BLOCKED } from '../rules/layouts.ts';
import type { Spaces } from '../rules/play.ts';
import { type Hand, isFree, laidAt } from './hand.ts';

/** Where a typed word goes on. */
export interface Cursor {
  readonly cell: number;
  readonly direction: Direction;
}

/** At the edge of the board it stays where it is. */
export function stepOn({ cell, direction }: Cursor, steps = 1): Cursor {
  return { cell: along(cell, direction, steps) ?? cell, direction };
}

/** With no cursor, typing goes across, so the first turn is down. */
export function turnAt(cursor: Cursor | undefined, cell: number): Cursor {
  return { cell, direction: cursor?.cell === cell && cursor.direction === DOWN ? ACROSS : DOWN };
}

/** Taps on a free space give across, then down, then no cursor. */
export function cycleAt(spaces: Spaces, cursor: Cursor | undefined, cell: number): Cursor | undefined {
  if (!isFree(spaces, cell)) return undefined;
  if (cursor?.cell !== cell) return { cell, direction: ACROSS };
  return cursor.direction === ACROSS ? { cell, direction: DOWN } : undefined;
}

/** The first space from the cursor on that has no tile, unless the line ends or is blocked first. */
export function nextFree(spaces: Spaces, hand: Hand, cursor: Cursor): Cursor | undefined {
  const { cell } = cursor;
  if (isFree(spaces, cell) && !laidAt(hand, cell)) return cursor;
  const next = stepOn(cursor);
  return next.cell === cell || spaces.layout[cell] === BLOCKED ? undefined : nextFree(spaces, hand, next);
}
