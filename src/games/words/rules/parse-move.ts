import { quote } from '../../../core/error-messages.ts';
import { ACROSS, along, type Direction, DOWN, EMPTY, formatCell, SIZE } from './grid.ts';
import type { Placed } from './state.ts';

export const PASS = '-';
export const RESIGN = 'resign';
const LONGEST_MOVE = 200;

export type Move =
  | { type: 'pass' }
  | { type: 'resign'; seat?: number }
  | { type: 'exchange'; tiles: string }
  | { type: 'play'; tiles: Placed[] };

/** The move by which a seat resigns, whoever is to move. It counts the players from 1. */
export const resignationOf = (seat: number): string => `${RESIGN} ${seat + 1}`;

/** `8H` starts a word across and `H8` one down, in either letter case. */
export function parseStart(text: string): { cell: number; direction: Direction } {
  const isAcross = /^\d/.test(text);
  const row = Number(text.replace(/[a-z]/i, '')) - 1;
  const column = text.replace(/\d+/, '').toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
  if (!/^(\d\d?[a-z]|[a-z]\d\d?)$/i.test(text) || row < 0 || row >= SIZE || column >= SIZE) {
    throw new Error(`${quote(text)} is no space. Columns run from A to O, and rows from 1 to 15.`);
  }
  return { cell: row * SIZE + column, direction: isAcross ? ACROSS : DOWN };
}

/** The new tiles of a word. Those already down may be written as `.` or spelled out, in brackets or not. */
export function parsePlacement(board: string, start: string, word: string): Placed[] {
  const { cell: first, direction } = parseStart(start);
  const letters = word.replace(/[()]/g, '');
  if (!/^[a-z.]+$/i.test(letters)) throw new Error(`${quote(word)} must have only the letters A to Z.`);
  return [...letters].flatMap((letter, index) => {
    const cell = along(first, direction, index);
    if (cell === undefined) throw new Error(`${quote(word)} runs off the board.`);
    const down = board.charAt(cell);
    if (down === EMPTY && letter === EMPTY) throw new Error(`There is a gap at ${formatCell(cell)}.`);
    if (down === EMPTY) return [{ cell, letter }];
    if (letter === EMPTY || letter.toUpperCase() === down.toUpperCase()) return [];
    throw new Error(`${formatCell(cell)} already has the letter ${down.toUpperCase()}.`);
  });
}

/** Throws an Error naming what is wrong. Whether the move is legal is for `apply` to say. */
export function parseMove(board: string, input: string): Move {
  if (typeof input !== 'string' || input.length > LONGEST_MOVE) {
    throw new Error(`A move must be a short text, such as "8H WORD", not ${quote(input)}.`);
  }
  // Phones and word processors turn a hyphen into a dash.
  const text = input
    .normalize('NFKC')
    .trim()
    .replace(/^[‐-―−]/, PASS);
  if (text === PASS || text.toLowerCase() === 'pass') return { type: 'pass' };
  if (text.toLowerCase() === RESIGN) return { type: 'resign' };
  const [, player] = text.match(/^resign\s+(\d)$/i) ?? [];
  if (player) return { type: 'resign', seat: Number(player) - 1 };
  const [, returned] = text.match(/^-\s*([a-z?]+)$/i) ?? [];
  if (returned) return { type: 'exchange', tiles: returned.toUpperCase() };
  const [start, word, ...rest] = text.split(/\s+/);
  if (!start || !word || rest.length > 0) {
    throw new Error(
      `${quote(text)} is no move. Write 8H WORD across, H8 WORD down, - to pass or -ABC to exchange.`,
    );
  }
  return { type: 'play', tiles: parsePlacement(board, start, word) };
}
