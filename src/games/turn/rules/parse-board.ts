// Apart from grid.ts, because the page needs that file for its first move and only the workers need this one.
import { coded, codedError, type Text } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { formatCell, type Grid, LONGEST_SIDE, SHORTEST_SIDE, type Size } from './grid.ts';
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
  placeOf: (index: number) => Text,
  hasGaps = false,
): Tile[] {
  const allowed = [...FACE_LETTERS.slice(0, faces)];
  return letters.map((letter, index) => {
    if (allowed.includes(letter.toLowerCase()) || (hasGaps && letter === EMPTY_LETTER))
      return parseTile(letter);
    throw codedError(
      'tile-letter-unknown',
      '{place} has the unknown letter {letter}. With {faces} faces, use {allowed}.',
      { place: placeOf(index), letter: quote(letter), faces, allowed: allowed.join(' ') },
    );
  });
}

/** `field` is the part of the setup that gave the size. */
export function checkSize(field: string, size: Size, least: number): void {
  for (const side of ['rows', 'columns'] as const) {
    if (size[side] >= least && size[side] <= LONGEST_SIDE) continue;
    const values = { field, least, most: LONGEST_SIDE, found: size[side] };
    throw side === 'rows'
      ? codedError('field-rows', '{field} must have {least} to {most} rows, not {found}.', values)
      : codedError('field-columns', '{field} must have {least} to {most} columns, not {found}.', values);
  }
}

/** `field` is the part of the setup that gave the tiles. */
export function checkNoMatch(field: string, grid: Grid): void {
  const matched = matchedCells(grid).map((cell) => formatCell(grid, cell));
  if (matched.length > 0) {
    const cells = matched.slice(0, 6).join(' ') + (matched.length > 6 ? ' …' : '');
    throw codedError('match-at-start', '{field} starts with a match at {cells}.', { field, cells });
  }
}

/** Reads a starting board, or throws an Error naming the place and the cause. Only a puzzle has gaps. */
export function parseBoard(text: string, faces: number, isPuzzle: boolean): Grid {
  const rows = readRows(text);
  const size = { rows: rows.length, columns: rows[0]?.length ?? 0 };
  const ragged = rows.findIndex((row) => row.length !== size.columns);
  if (ragged >= 0) {
    throw codedError(
      'board-ragged',
      'board is ragged: row {row} has length {found}, but row 1 has length {length}.',
      { row: ragged + 1, found: rows[ragged]?.length ?? 0, length: size.columns },
    );
  }
  checkSize('board', size, isPuzzle ? 1 : SHORTEST_SIDE);

  const letters = rows.flat();
  const floating = letters.findIndex(
    (letter, cell) => letter !== EMPTY_LETTER && letters[cell + size.columns] === EMPTY_LETTER,
  );
  if (floating >= 0) {
    const below = formatCell(size, floating + size.columns);
    throw codedError('board-tile-floats', 'board has a floating tile at {cell}: {below} is empty.', {
      cell: formatCell(size, floating),
      below,
    });
  }
  if (!isPuzzle && letters.includes(EMPTY_LETTER)) {
    const cell = formatCell(size, letters.indexOf(EMPTY_LETTER));
    throw codedError('board-has-gap', 'board is empty at {cell}. Every cell needs a tile.', { cell });
  }

  if (letters.every((letter) => letter === EMPTY_LETTER))
    throw codedError('board-no-tiles', 'board has no tiles.');

  const placeOf = (cell: number): Text =>
    coded('place-on-board', 'board at {cell}', { cell: formatCell(size, cell) });
  const grid = { ...size, tiles: parseTiles(letters, faces, placeOf, isPuzzle) };
  checkNoMatch('board', grid);
  return grid;
}
