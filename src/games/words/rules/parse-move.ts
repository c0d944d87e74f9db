import { codedError, errorFrom } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { splitOvertime } from './clock.ts';
import { ACROSS, along, type Direction, DOWN, EMPTY, formatCell, SIZE } from './grid.ts';
import { examinePlay, explainMisplay, type Play, type Spaces } from './play.ts';
import type { Placed, View } from './state.ts';
import { normalisePunctuation } from './text-lines.ts';
import { DEFAULT_SET, type TileSet, tileSetOf } from './tile-sets/index.ts';
import { BLANK } from './tiles.ts';

export const PASS = '-';
export const RESIGN = 'resign';
export const TIMEOUT = 'timeout';
export const ACCEPT = 'accept';
export const CHALLENGE = 'challenge';
const LONGEST_MOVE = 200;

type BoardAndTiles = Pick<Spaces, 'board' | 'tiles'>;

export type Move =
  | { type: 'pass' }
  | { type: 'resign'; seat?: number; timedOut?: true }
  | { type: 'accept' }
  | { type: 'challenge'; isWon?: boolean }
  | { type: 'exchange'; tiles: string }
  | { type: 'play'; tiles: Placed[] };

/** The move by which a seat resigns, whoever is to move. It counts the players from 1. */
export const resignationOf = (seat: number): string => `${RESIGN} ${seat + 1}`;

/** A record holds a challenge with its verdict, so that it replays without a word list. */
export const judgedChallenge = (isWon: boolean): string => `${CHALLENGE} ${isWon ? 'won' : 'lost'}`;

/** `8H` starts a word across and `H8` one down, in either letter case. */
export function parseStart(text: string): { cell: number; direction: Direction } {
  const isAcross = /^\d/.test(text);
  const row = Number(text.replace(/[a-z]/i, '')) - 1;
  const column = text.replace(/\d+/, '').toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
  if (!/^(\d\d?[a-z]|[a-z]\d\d?)$/i.test(text) || row < 0 || row >= SIZE || column >= SIZE) {
    throw codedError('no-such-space', '{text} is no space. Columns run from A to O, and rows from 1 to 15.', {
      text: quote(text),
    });
  }
  return { cell: row * SIZE + column, direction: isAcross ? ACROSS : DOWN };
}

/** The tiles that `-AB?` gives up. There are none in `-3`, which only counts them. */
export function tilesExchanged(move: string, set: TileSet): string {
  return set.parse(move.slice(1), { others: BLANK }).tiles;
}

function parseWord(word: string, set: TileSet, isWord: boolean): string {
  const { tiles, unknown } = set.parse(word.replace(/[()]/g, ''), { others: EMPTY, isWord });
  if (tiles && !unknown) return tiles;
  const values = { word: quote(word), tile: quote(unknown ?? '') };
  throw set.id === DEFAULT_SET
    ? codedError('word-not-a-to-z', '{word} must have only the letters A to Z.', values)
    : codedError('word-unknown-tile', '{word} has {tile}, which is no tile of this set.', values);
}

/**
 * The new tiles of a word. Those already down may be written as `.` or spelled out, in round brackets or not.
 * With `allowsSplit`, `CH` is two tiles and only `[CH]` is one, as in a file that records a faulty play.
 */
export function parsePlacement(
  game: BoardAndTiles,
  start: string,
  word: string,
  { allowsSplit = false } = {},
): Placed[] {
  const set = tileSetOf(game);
  const { cell: first, direction } = parseStart(start);
  return [...parseWord(word, set, !allowsSplit)].flatMap((letter, index) => {
    const cell = along(first, direction, index);
    if (cell === undefined)
      throw codedError('play-off-board', '{word} runs off the board.', { word: quote(word) });
    const down = game.board.charAt(cell);
    if (down === EMPTY && letter === EMPTY) throw errorFrom(explainMisplay({ fault: 'gap', cell }));
    if (down === EMPTY) return [{ cell, letter }];
    if (letter === EMPTY || letter.toUpperCase() === down.toUpperCase()) return [];
    throw codedError('space-has-letter', '{cell} already has the letter {letter}.', {
      cell: formatCell(cell),
      letter: set.labelOf(down),
    });
  });
}

/** Throws an Error naming what is wrong. Whether the move is legal is for `apply` to say, and so is any overtime. */
export function parseMove(game: BoardAndTiles, input: string): Move {
  if (typeof input !== 'string' || input.length > LONGEST_MOVE) {
    throw codedError('move-not-short-text', 'A move must be a short text, such as "8H WORD", not {move}.', {
      move: quote(input),
    });
  }
  const text = normalisePunctuation(splitOvertime(input).move).trim();
  if (text === PASS || text.toLowerCase() === 'pass') return { type: 'pass' };
  if (text.toLowerCase() === RESIGN) return { type: 'resign' };
  if (text.toLowerCase() === TIMEOUT) return { type: 'resign', timedOut: true };
  if (text.toLowerCase() === ACCEPT) return { type: 'accept' };
  if (text.toLowerCase() === CHALLENGE) return { type: 'challenge' };
  const [, verdict] = text.toLowerCase().match(/^challenge\s+(won|lost)$/) ?? [];
  if (verdict) return { type: 'challenge', isWon: verdict === 'won' };
  const [, player] = text.match(/^resign\s+(\d)$/i) ?? [];
  if (player) return { type: 'resign', seat: Number(player) - 1 };
  const [, returned = ''] = text.match(/^-\s*(\S+)$/) ?? [];
  const { tiles, unknown } = tileSetOf(game).parse(returned, { others: BLANK });
  if (tiles && !unknown) return { type: 'exchange', tiles: tiles.toUpperCase() };
  const [start, word, ...rest] = text.split(/\s+/);
  if (!start || !word || rest.length > 0) {
    throw codedError(
      'move-unknown',
      '{move} is no move. Write 8H WORD across, H8 WORD down, - to pass or -ABC to exchange.',
      { move: quote(text) },
    );
  }
  return { type: 'play', tiles: parsePlacement(game, start, word) };
}

/** Gives undefined for a move that is no play. Throws an Error naming what is wrong. */
export function playIn(view: View, text: string): Play | undefined {
  const move = parseMove(view, text);
  if (move.type !== 'play') return undefined;
  const play = examinePlay(view, move.tiles);
  if ('fault' in play) throw errorFrom(explainMisplay(play));
  return play;
}
