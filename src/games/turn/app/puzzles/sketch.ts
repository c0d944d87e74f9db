// The editor's board: each column's tiles from the bottom up, so that none can float.

const SKETCH_ROWS = 8;
const SKETCH_COLUMNS = 7;
export const GAP = '.';

export type Sketch = readonly string[];

export const BLANK_SKETCH: Sketch = Array(SKETCH_COLUMNS).fill('');

/** A brush is a tile's letter, or `GAP` to erase. Painting above a column drops the tile onto it. */
export function paint(sketch: Sketch, cell: number, brush: string): Sketch {
  const column = cell % SKETCH_COLUMNS;
  const height = SKETCH_ROWS - 1 - Math.floor(cell / SKETCH_COLUMNS);
  const tiles = sketch[column] ?? '';
  return sketch.with(column, tiles.slice(0, height) + (brush === GAP ? '' : brush) + tiles.slice(height + 1));
}

export function positionOf(sketch: Sketch, rows = SKETCH_ROWS): string {
  const lines = Array.from({ length: rows }, (_, row) => sketch.map((tiles) => tiles[rows - 1 - row] ?? GAP));
  return lines.map((line) => line.join('')).join('/');
}

/** The board without its empty margins. */
export function boardOf(sketch: Sketch): string {
  const used = sketch.slice(sketch.findIndex(Boolean), sketch.findLastIndex(Boolean) + 1);
  return positionOf(used, Math.max(0, ...used.map((tiles) => tiles.length)));
}

export function formatSketch(sketch: Sketch): string {
  return sketch.join(',');
}

/** Anything else gives a blank one. */
export function parseSketch(text: string | undefined): Sketch {
  const columns = text?.split(',') ?? [];
  const isColumn = (tiles: string): boolean => tiles.length <= SKETCH_ROWS && /^[urdl]*$/i.test(tiles);
  return columns.length === SKETCH_COLUMNS && columns.every(isColumn) ? columns : BLANK_SKETCH;
}
