// A whole game as a short code for a URL. See docs/reference/words-formats.md.
import { damagedLink, decodeLink, encodeLink } from '../../../core/link.ts';
import { refuseNewer } from '../../../core/parse-record.ts';
import { checkRecordSize, emptyRecord, formatRecord } from '../../../core/record.ts';
import { playRecorded } from '../../../core/replay.ts';
import { joinOvertime, splitOvertime } from './clock.ts';
import { ACROSS, along, CELLS, DOWN, EMPTY, formatCell, hasTile } from './grid.ts';
import { movesOf } from './imported-game.ts';
import {
  ACCEPT,
  judgedChallenge,
  PASS,
  parseStart,
  RESIGN,
  resignationOf,
  TIMEOUT,
  tilesExchanged,
} from './parse-move.ts';
import { rules, type WordsRecord } from './rules.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import { GAME, RULES_VERSION, type Setup, type State } from './state.ts';
import { type TileSet, tileSetOf } from './tile-sets/index.ts';
import { BLANK } from './tiles.ts';

const FIELDS = [
  'seed',
  'players',
  'rack',
  'layout',
  'lexicon',
  'bag',
  'cgp',
  'gcg',
  'returns',
  'tiles',
  'challenge',
  'clock',
] as const;
const BLANK_CODE = 'b';
const RESIGN_CODE = '_';
/** One of these follows a resignation out of turn. */
const SEAT_CODES = 'abcd';
/** The moves that are always spelled alike. */
const FIXED_CODES = new Map([
  [RESIGN, RESIGN_CODE],
  [TIMEOUT, '_t'],
  [ACCEPT, '_k'],
  [judgedChallenge(true), '_w'],
  [judgedChallenge(false), '_l'],
]);
/** It follows the last move, and has one of `CODE_LETTERS` for each player's minutes. */
const OVERTIME_CODE = '_o';
/** A play's number and new tiles, a pass or an exchange, or one of the other moves. Then any overtime. */
const MOVE_CODE = /(?:\d+[a-zA-Z]+|-[A-Zb]*|_[a-dtkwl]?)(?:_o[A-Z]+)?/g;

const CODE_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A tile is its number in the set, written with as many of `CODE_LETTERS` as the set needs. A blank's is in lower case. */
function codeOfTile(tile: string, set: TileSet): string {
  if (tile === BLANK) return BLANK_CODE;
  const [index, base] = [set.indexOf(tile), CODE_LETTERS.length];
  const high = set.letters.length > base ? CODE_LETTERS.charAt(Math.floor(index / base)) : '';
  const code = high + CODE_LETTERS.charAt(index % base);
  return set.letters.includes(tile) ? code : code.toLowerCase();
}

const encodeTiles = (tiles: string, set: TileSet): string =>
  [...tiles].map((tile) => codeOfTile(tile, set)).join('');

/** `possible` has the tiles that may occur, since the code of a racked blank is also that of a played one. */
function decodeTiles(text: string, set: TileSet, possible: string): string {
  const tiles = new Map([...possible].map((tile) => [codeOfTile(tile, set), tile]));
  const codes = text.match(new RegExp([...tiles.keys()].join('|'), 'g')) ?? [];
  if (codes.join('') !== text) throw damagedLink();
  return codes.map((code) => tiles.get(code)).join('');
}

/** A play is where its word starts, counting the words down after those across, and then its new tiles. */
function encodeMove(move: string, set: TileSet): string {
  const fixed = FIXED_CODES.get(move);
  if (fixed) return fixed;
  if (move.startsWith(RESIGN)) return RESIGN_CODE + SEAT_CODES.charAt(Number(move.at(-1)) - 1);
  if (move.startsWith(PASS)) return PASS + encodeTiles(tilesExchanged(move, set), set);
  const [place = '', word = ''] = move.split(' ');
  const { cell, direction } = parseStart(place);
  const { tiles } = set.parse(word, { others: EMPTY });
  return `${direction === DOWN ? CELLS + cell : cell}${encodeTiles(tiles.replaceAll(EMPTY, ''), set)}`;
}

function decodeMove(state: State, code: string): string {
  const set = tileSetOf(state);
  for (const [move, fixed] of FIXED_CODES) if (code === fixed) return move;
  if (code.startsWith(RESIGN_CODE)) return resignationOf(SEAT_CODES.indexOf(code.slice(1)));
  if (code.startsWith(PASS)) return PASS + set.format(decodeTiles(code.slice(1), set, set.letters + BLANK));
  const number = Number.parseInt(code, 10);
  if (number >= 2 * CELLS) throw damagedLink();
  const cell = number % CELLS;
  const direction = number < CELLS ? ACROSS : DOWN;
  let word = '';
  for (const letter of decodeTiles(code.replace(/\d+/, ''), set, set.letters + set.letters.toLowerCase())) {
    while (hasTile(state.board, along(cell, direction, word.length))) word += EMPTY;
    word += letter;
  }
  return `${formatCell(cell, direction)} ${set.format(word)}`;
}

function encodeWithOvertime(text: string, set: TileSet): string {
  const { move, overtime } = splitOvertime(text);
  const minutes = overtime?.map((count) => CODE_LETTERS.charAt(count)).join('');
  return encodeMove(move, set) + (minutes ? OVERTIME_CODE + minutes : '');
}

function decodeWithOvertime(state: State, text: string): string {
  const [code = '', minutes = ''] = text.split(OVERTIME_CODE);
  const overtime = [...minutes].map((letter) => CODE_LETTERS.indexOf(letter));
  return minutes ? joinOvertime(decodeMove(state, code), overtime) : decodeMove(state, code);
}

/** Plays the moves as it reads them, since a play's code leaves out the tiles that are already down. */
function decodeMoves(first: State, text: string): string[] {
  if (first.script) {
    const moves = movesOf(first.script);
    if (!/^\d+$/.test(text) || Number(text) > moves.length) throw damagedLink();
    return moves.slice(0, Number(text));
  }
  const codes = text.match(MOVE_CODE) ?? [];
  if (codes.join('') !== text) throw damagedLink();
  let state = first;
  return codes.map((code, played) => {
    const outcome = playRecorded(rules, state, decodeWithOvertime(state, code), played);
    state = outcome.state;
    return outcome.move;
  });
}

/** An imported game's file names its players, and has its moves, so its code only counts those that are made. */
function valuesOf(setup: Setup): unknown[] {
  const players = setup.players.map(({ name = '', level }) => (level ? [name, level] : [name]));
  return FIELDS.map((field) => (field !== 'players' ? setup[field] : setup.gcg ? undefined : players));
}

function setupOf(values: unknown[]): Setup {
  const fields = Object.fromEntries(FIELDS.map((field, index) => [field, values[index]]));
  const pairs = fields.players ?? [];
  if (!Array.isArray(pairs) || !pairs.every(Array.isArray)) throw damagedLink();
  return checkSetup({ ...fields, players: pairs.map(([name, level]) => ({ name, level })) });
}

function clocksOf(value: unknown): number[] | undefined {
  if (value === undefined) return undefined;
  if (!Array.isArray(value) || !value.every((used) => Number.isInteger(used) && used >= 0))
    throw damagedLink();
  return value;
}

/** Takes a record whose moves are in their standard spelling. Undone moves are left out. Throws if it is over 1 MB. */
export function formatLink({ rules: version, assisted, setup, moves, clocks }: WordsRecord): string {
  const codes = setup.gcg
    ? String(moves.length)
    : moves.map((move) => encodeWithOvertime(move, tileSetOf(setup))).join('');
  return encodeLink([version, Number(assisted), ...valuesOf(setup), clocks], codes);
}

/** Reads a code as a record's text, or throws an Error naming the cause. */
export function parseLink(text: string): string {
  const { head, moves } = decodeLink(text);
  const [version, assisted, ...values] = head;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) throw damagedLink();
  refuseNewer('rules', version, RULES_VERSION);
  const setup = setupOf(values);
  const record = formatRecord({
    ...emptyRecord(GAME, version, setup),
    moves: decodeMoves(start(setup), moves),
    assisted: Boolean(assisted),
    clocks: clocksOf(values[FIELDS.length]),
  });
  checkRecordSize(record);
  return record;
}
