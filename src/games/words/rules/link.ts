// A whole game as a short code for a URL. See docs/reference/words-formats.md.
import { damagedLink, decodeLink, encodeLink } from '../../../core/link.ts';
import { refuseNewer } from '../../../core/parse-record.ts';
import { checkRecordSize, emptyRecord, formatRecord } from '../../../core/record.ts';
import { playRecorded } from '../../../core/replay.ts';
import { ACROSS, along, CELLS, DOWN, EMPTY, formatCell, hasTile } from './grid.ts';
import { movesOf } from './imported-game.ts';
import { PASS, parseStart, RESIGN, resignationOf } from './parse-move.ts';
import { rules, type WordsRecord } from './rules.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import { GAME, RULES_VERSION, type Setup, type State } from './state.ts';
import { BLANK } from './tiles.ts';

const FIELDS = ['seed', 'players', 'rack', 'layout', 'lexicon', 'bag', 'cgp', 'gcg', 'returns'] as const;
const BLANK_CODE = 'b';
const RESIGN_CODE = '_';
/** One of these follows a resignation out of turn. */
const SEAT_CODES = 'abcd';
/** A play's number and new tiles, a pass or an exchange, or a resignation. */
const MOVE_CODE = /\d+[a-zA-Z]+|-[A-Zb]*|_[a-d]?/g;

/** A play is where its word starts, counting the words down after those across, and then its new tiles. */
function encodeMove(move: string): string {
  if (move === RESIGN) return RESIGN_CODE;
  if (move.startsWith(RESIGN)) return RESIGN_CODE + SEAT_CODES.charAt(Number(move.at(-1)) - 1);
  if (move.startsWith(PASS)) return move.replaceAll(BLANK, BLANK_CODE);
  const [place = '', word = ''] = move.split(' ');
  const { cell, direction } = parseStart(place);
  return `${direction === DOWN ? CELLS + cell : cell}${word.replaceAll(EMPTY, '')}`;
}

function decodeMove(board: string, code: string): string {
  if (code === RESIGN_CODE) return RESIGN;
  if (code.startsWith(RESIGN_CODE)) return resignationOf(SEAT_CODES.indexOf(code.slice(1)));
  if (code.startsWith(PASS)) return code.replaceAll(BLANK_CODE, BLANK);
  const number = Number.parseInt(code, 10);
  if (number >= 2 * CELLS) throw damagedLink();
  const cell = number % CELLS;
  const direction = number < CELLS ? ACROSS : DOWN;
  let word = '';
  for (const letter of code.replace(/\d+/, '')) {
    while (hasTile(board, along(cell, direction, word.length))) word += EMPTY;
    word += letter;
  }
  return `${formatCell(cell, direction)} ${word}`;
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
    const outcome = playRecorded(rules, state, decodeMove(state.board, code), played);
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

/** Takes a record whose moves are in their standard spelling. Undone moves are left out. Throws if it is over 1 MB. */
export function formatLink({ rules: version, assisted, setup, moves }: WordsRecord): string {
  const codes = setup.gcg ? String(moves.length) : moves.map(encodeMove).join('');
  return encodeLink([version, Number(assisted), ...valuesOf(setup)], codes);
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
  });
  checkRecordSize(record);
  return record;
}
