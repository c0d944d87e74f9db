// Tells when two puzzles are really one: mirrored, shifted, recoloured, or changed in a tile or two.
import { columnOf, countTiles, formatCell, type Grid } from '../../../rules/grid.ts';
import { STANDARD } from '../../../rules/modes.ts';
import { EMPTY, faceOf } from '../../../rules/tile.ts';

/** Different puzzles differ in at least this many cells, and in this share of the smaller one's tiles. */
const FEWEST_DIFFERENCES = 3;
const LEAST_DIFFERENT_SHARE = 0.4;

/** A value for each tile, by column and from the bottom up. Empty columns are left out. */
function stacks<Value>(grid: Grid, value: (cell: number) => Value): Value[][] {
  const columns = Array.from({ length: grid.columns }, (): Value[] => []);
  grid.tiles.forEach((tile, cell) => {
    if (tile !== EMPTY) columns[columnOf(grid, cell)]?.unshift(value(cell));
  });
  return columns.filter((column) => column.length > 0);
}

/** Spells stacks so that neither mirroring them nor renaming their values changes the result. */
function spell(columns: readonly (readonly number[])[]): string {
  const spellings = [columns, columns.toReversed()].map((side) => {
    const names = [...new Set(side.flat())];
    return side.map((column) => column.map((value) => names.indexOf(value)).join()).join('/');
  });
  return spellings.sort()[0] ?? '';
}

/** The board's outline. */
export function outline(grid: Grid): string {
  return spell(stacks(grid, () => 0));
}

/** Which tiles a solution clears together. It ignores faces and locks, so it is the idea of the puzzle. */
export function groupingOf(grid: Grid, waves: readonly (readonly string[])[]): string {
  return spell(stacks(grid, (cell) => waves.findIndex((wave) => wave.includes(formatCell(grid, cell)))));
}

/** The cells that differ, locks aside, under the mirroring, shift and rotation of faces that fit best. */
function differences(first: Grid, second: Grid): number {
  const facesOf = (grid: Grid): number[][] => stacks(grid, (cell) => faceOf(grid.tiles[cell] ?? EMPTY));
  const fixed = facesOf(first);
  const tiles = countTiles(first) + countTiles(second);
  let fewest = tiles;
  for (const moved of [facesOf(second), facesOf(second).reverse()]) {
    for (let shift = 1 - fixed.length; shift < moved.length; shift++) {
      const gaps = fixed.flatMap((column, index) =>
        (moved[index + shift] ?? [])
          .slice(0, column.length)
          .map((face, height) => (face - (column[height] ?? 0) + STANDARD.faces) % STANDARD.faces),
      );
      for (let rotation = 0; rotation < STANDARD.faces; rotation++) {
        const alike = gaps.filter((gap) => gap === rotation).length;
        fewest = Math.min(fewest, tiles - gaps.length - alike);
      }
    }
  }
  return fewest;
}

export function lookAlike(first: Grid, second: Grid): boolean {
  const tiles = Math.min(countTiles(first), countTiles(second));
  return differences(first, second) < Math.max(FEWEST_DIFFERENCES, tiles * LEAST_DIFFERENT_SHARE);
}
