// Finds a board's matches: its runs, grouped where they cross.

import { countAlike, type FlatBoard, SHORTEST_MATCH } from './runs.ts';
import type { Cell, Match } from './types.ts';

/** Two runs cross in an L if the cell that they share is inside neither, a T if inside one, and a cross if inside both. */
const SHAPES = ['line', 'L', 'T', 'cross'] as const;

interface Run {
  readonly kind: number;
  readonly cells: number[];
  readonly crossing: Run[];
  /** The highest index in `SHAPES` among its crossings. */
  shape: number;
  isGrouped: boolean;
}

/** Every run that is long enough to match: those across, and then those down. A negative kind is no tile. */
export function findRuns(board: FlatBoard): Run[] {
  const { rows, columns, tiles } = board;
  const runs: Run[] = [];
  const searchLine = (first: number, step: number, length: number): void => {
    for (let index = 0; index <= length - SHORTEST_MATCH; index++) {
      const cell = first + index * step;
      const kind = tiles[cell] as number;
      // This one test rules out most cells. A test for each neighbour would often be mispredicted.
      const differs = (kind ^ (tiles[cell + step] as number)) | (kind ^ (tiles[cell + 2 * step] as number));
      if (differs || kind < 0) continue;
      const others = countAlike(board, cell, kind, 0, step, length - 1 - index);
      const cells = [cell];
      for (let other = 1; other <= others; other++) cells.push(cell + other * step);
      runs.push({ kind, cells, crossing: [], shape: 0, isGrouped: false });
      index += others;
    }
  };
  for (let row = 0; row < rows; row++) searchLine(row * columns, 1, columns);
  for (let column = 0; column < columns; column++) searchLine(column, columns, rows);
  return runs;
}

function markCrossings(runs: readonly Run[]): void {
  const runAt = new Map<number, Run>();
  for (const run of runs) {
    for (const cell of run.cells) {
      const other = runAt.get(cell);
      runAt.set(cell, run);
      if (!other) continue;
      run.crossing.push(other);
      other.crossing.push(run);
      const passingThrough = [run, other].filter(({ cells }) => cell !== cells[0] && cell !== cells.at(-1));
      run.shape = Math.max(run.shape, 1 + passingThrough.length);
    }
  }
}

export function findMatches(board: FlatBoard, toCell: (index: number) => Cell): Match[] {
  const runs = findRuns(board);
  if (runs.length > 1) markCrossings(runs);
  const matches: Match[] = [];
  for (const first of runs) {
    if (first.isGrouped) continue;
    const group = [first];
    let cells: number[] = [];
    let shape = 0;
    let length = 0;
    // The group grows as it is read, until it has every run that is joined to the first.
    for (const run of group) {
      if (run.isGrouped) continue;
      run.isGrouped = true;
      group.push(...run.crossing);
      cells.push(...run.cells);
      shape = Math.max(shape, run.shape);
      length = Math.max(length, run.cells.length);
    }
    if (group.length > 1) cells = [...new Set(cells)].sort((a, b) => a - b);
    matches.push({
      kind: first.kind,
      cells: cells.map(toCell),
      shape: SHAPES[shape] as Match['shape'],
      length,
    });
  }
  return matches;
}
