import { along, type Direction } from '../rules/grid.ts';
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

/** The first space from the cursor on that has no tile, unless the line ends or is blocked first. */
export function nextFree(spaces: Spaces, hand: Hand, cursor: Cursor): Cursor | undefined {
  const { cell } = cursor;
  if (isFree(spaces, cell) && !laidAt(hand, cell)) return cursor;
  const next = stepOn(cursor);
  return next.cell === cell || spaces.layout[cell] === BLOCKED ? undefined : nextFree(spaces, hand, next);
}
