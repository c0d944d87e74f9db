// Where tiles may lie, the words they form and what those score. No word list is needed for any of it.
import { type CodedMessage, coded } from '../../../core/coded-message.ts';
import {
  ACROSS,
  along,
  columnOf,
  crossing,
  type Direction,
  DOWN,
  EMPTY_BOARD,
  formatCell,
  hasTile,
  rowOf,
  runThrough,
  withTiles,
} from './grid.ts';
import { BLOCKED, LETTER_FACTORS, START, WORD_FACTORS } from './layouts.ts';
import type { Placed } from './state.ts';
import { type HasTiles, type TileSet, tileSetOf } from './tile-sets/index.ts';

export const BONUS_TILES = 7;
export const BONUS = 50;

export interface Spaces extends HasTiles {
  readonly layout: string;
  readonly board: string;
}

interface FormedWord {
  /** As people spell it, in capitals. */
  readonly word: string;
  readonly cells: readonly number[];
  readonly score: number;
}

export interface Play {
  /** In its standard spelling, with `.` for each tile that is already down. */
  readonly move: string;
  /** In reading order. */
  readonly tiles: readonly Placed[];
  readonly direction: Direction;
  /** The main one first. */
  readonly words: readonly FormedWord[];
  readonly score: number;
  /** The label of a tile, such as CH, that it makes from two. Only an imported game may have such a play. */
  readonly splitTile?: string;
}

/** Why tiles cannot lie where they do, and the cell that shows it. */
export interface Misplay {
  readonly fault: 'empty' | 'taken' | 'blocked' | 'line' | 'gap' | 'start' | 'apart' | 'short';
  readonly cell: number;
}

export function explainMisplay({ fault, cell: place }: Misplay): CodedMessage {
  const cell = formatCell(place);
  const reasons: Record<Misplay['fault'], CodedMessage> = {
    empty: coded('play-empty', 'A play needs at least one new tile.'),
    taken: coded('space-taken', '{cell} already has a tile.', { cell }),
    blocked: coded('space-blocked', '{cell} is blocked.', { cell }),
    line: coded('play-not-in-line', 'The tiles must lie in one row or one column.'),
    gap: coded('play-gap', 'There is a gap at {cell}.', { cell }),
    start: coded('play-off-start', 'The first word must cover the start space, {cell}.', { cell }),
    apart: coded('play-apart', 'The word is not connected to a tile on the board.'),
    short: coded('play-short', 'A word needs at least two letters.'),
  };
  return reasons[fault];
}

/** A single tile reads across, unless it forms a word only down. */
function directionOf(board: string, first: number, cells: number[]): Direction | undefined {
  if (cells.length === 1) return runThrough(board, first, ACROSS).length > 1 ? ACROSS : DOWN;
  if (cells.every((cell) => rowOf(cell) === rowOf(first))) return ACROSS;
  return cells.every((cell) => columnOf(cell) === columnOf(first)) ? DOWN : undefined;
}

function touchesTile(board: string, cell: number): boolean {
  return ([ACROSS, DOWN] as const).some((way) =>
    [-1, 1].some((step) => hasTile(board, along(cell, way, step))),
  );
}

const tilesAt = (board: string, cells: number[]): string => cells.map((cell) => board.charAt(cell)).join('');

function findSplitTile(set: TileSet, tiles: string): string | undefined {
  const joined = set.tilesOfWord(set.spell(tiles)) ?? '';
  const split = [...joined].find((tile, index) => tile !== tiles.charAt(index).toUpperCase());
  return split && set.labelOf(split);
}

function formWord({ layout, board }: Spaces, set: TileSet, after: string, cells: number[]): FormedWord {
  let sum = 0;
  let factor = 1;
  for (const cell of cells) {
    const space = hasTile(board, cell) ? '' : layout.charAt(cell);
    sum += set.pointsOf(after.charAt(cell)) * (LETTER_FACTORS[space] ?? 1);
    factor *= WORD_FACTORS[space] ?? 1;
  }
  return { word: set.spell(tilesAt(after, cells)), cells, score: sum * factor };
}

/** Takes tiles on distinct cells, in any order. */
export function examinePlay(spaces: Spaces, laid: readonly Placed[]): Play | Misplay {
  const { layout, board } = spaces;
  const tiles = [...laid].sort((one, other) => one.cell - other.cell);
  const cells = tiles.map(({ cell }) => cell);
  const [first] = cells;
  const start = layout.indexOf(START);
  if (first === undefined) return { fault: 'empty', cell: start };
  for (const cell of cells) {
    if (layout[cell] === BLOCKED) return { fault: 'blocked', cell };
    if (board[cell] !== '.') return { fault: 'taken', cell };
  }

  const direction = directionOf(board, first, cells);
  if (!direction) return { fault: 'line', cell: first };
  const after = withTiles(board, tiles);
  const main = runThrough(after, first, direction);
  if (cells.some((cell) => !main.includes(cell)))
    return { fault: 'gap', cell: Math.max(...main) + direction };
  if (!cells.some((cell) => layout[cell] === START || touchesTile(board, cell))) {
    return board === EMPTY_BOARD ? { fault: 'start', cell: start } : { fault: 'apart', cell: first };
  }
  if (main.length < 2) return { fault: 'short', cell: first };

  const crossings = cells.map((cell) => runThrough(after, cell, crossing(direction)));
  const runs = [main, ...crossings].filter((run) => run.length > 1);
  const set = tileSetOf(spaces);
  const words = runs.map((run) => formWord(spaces, set, after, run));
  const splitTile = runs.map((run) => findSplitTile(set, tilesAt(after, run))).find(Boolean);
  const score = words.reduce((sum, word) => sum + word.score, tiles.length >= BONUS_TILES ? BONUS : 0);
  const spelled = main.map((cell) => (cells.includes(cell) ? after.charAt(cell) : '.')).join('');
  const move = `${formatCell(Math.min(...main), direction)} ${set.format(spelled)}`;
  return { move, tiles, direction, words, score, ...(splitTile && { splitTile }) };
}
