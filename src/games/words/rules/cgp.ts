// A position on one line: `rows racks scores scorelessTurns opcodes`. See docs/reference/words-formats.md.
import { quote } from '../../../core/error-messages.ts';
import { hasFinished, seatsInPlay } from './ending.ts';
import { EMPTY, SIZE } from './grid.ts';
import { formatLayout, LAYOUTS, parseLayout } from './layouts.ts';
import type { Position, State, View } from './state.ts';
import { lineError, linesOf, MAX_FILE_BYTES, normalisePunctuation, withLineInErrors } from './text-lines.ts';
import { parseRack } from './tiles.ts';

/** The opcode that names the board. */
const BOARD_NAME = 'bdn';
/** What other programs call the tournament layout. */
const USUAL_BOARD = /^CrosswordGame$/i;

function parseRow(text: string, index: number): string {
  const [unknown] = text.match(/[^a-zA-Z\d]/u) ?? [];
  if (unknown) throw new Error(`Row ${index + 1} has ${quote(unknown)}. Use only A to Z and numbers.`);
  const runs = text.match(/\d+|\D/g) ?? [];
  const isGap = (run: string): boolean => /\d/.test(run);
  const length = runs.reduce((sum, run) => sum + (isGap(run) ? Number(run) : 1), 0);
  if (length !== SIZE) throw new Error(`Row ${index + 1} must have ${SIZE} spaces, not ${length}.`);
  return runs.map((run) => (isGap(run) ? EMPTY.repeat(Number(run)) : run)).join('');
}

function parseRows(text: string): string {
  const rows = text.split('/');
  if (rows.length !== SIZE) throw new Error(`The board must have ${SIZE} rows, not ${rows.length}.`);
  return rows.map(parseRow).join('');
}

function parseRacks(text?: string): string[] {
  if (text === undefined) throw new Error('The racks are missing after the board.');
  const racks = text.split('/');
  if (racks.length < 2 || racks.length > 4)
    throw new Error(`There must be two to four racks, joined by "/", not ${quote(text)}.`);
  return racks.map(parseRack);
}

function parseScores(text: string | undefined, players: number): number[] {
  if (text === undefined) throw new Error('The scores are missing after the racks.');
  const scores = text.split('/');
  if (scores.length !== players || !scores.every((score) => /^[+-]?\d{1,9}$/.test(score)))
    throw new Error(`The scores must be ${players} whole numbers, joined by "/", not ${quote(text)}.`);
  return scores.map((score) => Number(score) || 0);
}

function parseScoreless(text?: string): number {
  if (text === undefined) throw new Error('The number of scoreless turns is missing after the scores.');
  if (!/^\d{1,4}$/.test(text)) throw new Error(`The number of scoreless turns cannot be ${quote(text)}.`);
  return Number(text);
}

/** Only the board's name changes a position. */
function layoutIn(opcodes: string): string {
  let layout: string = LAYOUTS.tournament;
  for (const opcode of opcodes.split(';')) {
    const [name = '', operand = ''] = opcode.trim().split(' ');
    if (!/^([a-z][\w-]*)?$/i.test(name)) throw new Error(`${quote(name)} is no opcode.`);
    if (name === BOARD_NAME && !USUAL_BOARD.test(operand)) layout = parseLayout(operand);
  }
  return layout;
}

/** People paste a position with the command that loads it elsewhere, or in quotes, or both. */
function unwrap(text: string): string {
  return text
    .replace(/["'`‘’“”„«»]/g, ' ')
    .trim()
    .replace(/^(?:load +)?cgp(?::| ) */i, '');
}

/** A position begins with its rows, which slashes join. A game file begins with a header or a turn. */
export function looksLikeCgp(text: string): boolean {
  const [first] = linesOf(text);
  return first !== undefined && /^[^\s#>/]*\//.test(unwrap(normalisePunctuation(first.text)));
}

/** Reads a position that is known to be on one line, so its errors name none. */
export function parsePosition(text: string): Position {
  const [rows = '', racks, scores, scoreless, ...opcodes] = unwrap(normalisePunctuation(text)).split(/\s+/);
  const board = parseRows(rows);
  const [rack = '', ...otherRacks] = parseRacks(racks);
  return {
    board,
    rack,
    otherRacks,
    scores: parseScores(scores, otherRacks.length + 1),
    scoreless: parseScoreless(scoreless),
    layout: layoutIn(opcodes.join(' ')),
  };
}

/** Throws an Error naming the line and the cause. Whether the tile set could make the position is for `start` to say. */
export function parseCgp(text: string): Position {
  if (typeof text !== 'string') throw new Error(`A position must be text, not ${quote(text)}.`);
  if (text.length > MAX_FILE_BYTES) throw new Error('The position is over the limit of 1 MB.');
  const [line, extra] = linesOf(text);
  if (!line) throw lineError(1, 'The position is empty.');
  const position = withLineInErrors(line.number, () => parsePosition(line.text));
  if (extra) throw lineError(extra.number, `A position is one line, but ${quote(extra.text)} follows it.`);
  return position;
}

/** The side to move comes first. A state gives every rack, and a view only its seat's. */
function positionOf(game: State | View): Position {
  const { layout, board, scoreless, toPlay } = game;
  const seats = hasFinished(game) ? [...game.players.keys()] : seatsInPlay(game);
  const rackOf = (seat: number): string => {
    if ('racks' in game) return game.racks[seat] ?? '';
    return seat === game.seat ? game.rack : '';
  };
  const order = [...seats.filter((seat) => seat >= toPlay), ...seats.filter((seat) => seat < toPlay)];
  const [rack = '', ...otherRacks] = order.map(rackOf);
  return { layout, board, rack, otherRacks, scores: order.map((seat) => game.scores[seat] ?? 0), scoreless };
}

/** A state's position shows every rack, so give players that of their view. */
export function formatCgp(source: Position | State | View): string {
  if (typeof source?.board !== 'string' || !('otherRacks' in source || 'players' in source)) {
    throw new TypeError(`formatCgp takes a position, a state or a view, not ${quote(source)}.`);
  }
  const { layout, board, rack, otherRacks, scores, scoreless } =
    'otherRacks' in source ? source : positionOf(source);
  const rows = Array.from({ length: SIZE }, (_, row) => board.slice(row * SIZE, (row + 1) * SIZE));
  const fields = [
    rows.join('/').replace(/\.+/g, (gap) => String(gap.length)),
    [rack, ...otherRacks].join('/'),
    scores.join('/'),
    scoreless,
  ];
  if (layout !== LAYOUTS.tournament) fields.push(`${BOARD_NAME} ${formatLayout(layout)};`);
  return fields.join(' ');
}
