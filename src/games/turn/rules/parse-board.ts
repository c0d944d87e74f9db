// Apart from grid.ts, because the page needs that file for its first move and only the workers need this one.
import { quote } from '../../../core/error-messages.ts';
import { formatCell, type Grid, LONGEST_SIDE, SHORTEST_SIDE } from './grid.ts';
import { matchedCells } from './matches.ts';
import { EMPTY_LETTER, FACE_LETTERS, parseTile, type Tile } from './tile.ts';

function splitRows(text: string, separator: RegExp): string[][] {
  const rows = text.split(separator).map((row) => [...row.replace(/\s/g, '')]);
  return rows.filter((row) => row.length > 0);
}

/** People end rows with slashes, new lines or spaces, and also use the last two as mere padding. */
function readRows(text: string): string[][] {
  const usual = splitRows(text, /[/\r\n]/);
  const others = text.includes('/') || usual.length > 1 ? splitRows(text, /\//) : splitRows(text, /\s/);
  const isRectangle = (rows: string[][]): boolean =>
    rows.length > 1 && rows.every((row) => row.length === rows[0]?.length);
  return !isRectangle(usual) && isRectangle(others) ? others : usual;
}

/** Reads letters as tiles. `placeOf` says where a bad one stands. */
export function parseTiles(
  letters: string[],
  faces: number,
  placeOf: (index: number) => string,
  hasGaps = false,
): Tile[] {
  const allowed = [...FACE_LETTERS.slice(0, faces)];
  return letters.map((letter, index) => {
    if (allowed.includes(letter.toLowerCase()) || (hasGaps && letter === EMPTY_LETTER))
      return parseTile(letter);
    throw new Error(
      `${placeOf(index)} has the unknown letter ${quote(letter)}. With ${faces} faces, use ${allowed.join(' ')}.`,
    );
  });
}

function checkSide(length: number, name: string, shortest: number): void {
  if (length < shortest || length > LONGEST_SIDE) {
    throw new Error(`board must have ${shortest} to ${LONGEST_SIDE} ${name}, not ${length}.`);
  }
}

/** `field` is the part of the setup that gave the tiles. */
export function checkNoMatch(field: string, grid: Grid): void {
  const matched = matchedCells(grid).map((cell) => formatCell(grid, cell));
  if (matched.length > 0) {
    const more = matched.length > 6 ? ' …' : '';
    throw new Error(`${field} starts with a match at ${matched.slice(0, 6).join(' ')}${more}.`);
  }
}

/** Reads a starting board, or throws an Error naming the place and the cause. Only a puzzle has gaps. */
export function parseBoard(text: string, faces: number, isPuzzle: boolean): Grid {
  const rows = readRows(text);
  const size = { rows: rows.length, columns: rows[0]?.length ?? 0 };
  const ragged = rows.findIndex((row) => row.length !== size.columns);
  if (ragged >= 0) {
    const found = rows[ragged]?.length;
    throw new Error(
      `board is ragged: row ${ragged + 1} has length ${found}, but row 1 has length ${size.columns}.`,
    );
  }
  const shortest = isPuzzle ? 1 : SHORTEST_SIDE;
  checkSide(size.rows, 'rows', shortest);
  checkSide(size.columns, 'columns', shortest);

  const letters = rows.flat();
  const floating = letters.findIndex(
    (letter, cell) => letter !== EMPTY_LETTER && letters[cell + size.columns] === EMPTY_LETTER,
  );
  if (floating >= 0) {
    const below = formatCell(size, floating + size.columns);
    throw new Error(`board has a floating tile at ${formatCell(size, floating)}: ${below} is empty.`);
  }
  if (!isPuzzle && letters.includes(EMPTY_LETTER)) {
    throw new Error(
      `board is empty at ${formatCell(size, letters.indexOf(EMPTY_LETTER))}. Every cell needs a tile.`,
    );
  }

  if (letters.every((letter) => letter === EMPTY_LETTER)) throw new Error('board has no tiles.');

  const placeOf = (cell: number): string => `board at ${formatCell(size, cell)}`;
  const grid = { ...size, tiles: parseTiles(letters, faces, placeOf, isPuzzle) };
  checkNoMatch('board', grid);
  return grid;
}
