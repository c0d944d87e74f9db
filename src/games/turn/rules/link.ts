// A whole game as a short code for a URL. See docs/reference/turn-formats.md.
import { damagedLink, decodeLink, encodeLink } from '../../../core/link.ts';
import { refuseNewer } from '../../../core/parse-record.ts';
import { checkRecordSize, formatRecord } from '../../../core/record.ts';
import { formatCell, parseCell } from './grid.ts';
import { GAME, RULES_VERSION, STOP } from './modes.ts';
import type { TurnRecord } from './record.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import type { State } from './state.ts';

const FIELDS = [
  'mode',
  'seed',
  'board',
  'rows',
  'columns',
  'faces',
  'action',
  'locks',
  'supply',
  'stage',
] as const;
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Every move that the board could ever have, with its code: one digit if that is enough, and otherwise two. */
function codesOf(state: State): [move: string, code: string][] {
  const cells = [...state.tiles.keys()].map((cell) => formatCell(state, cell));
  const swapsOf = (name: string): string[] =>
    [1, state.columns].map((step) => `${name}-${formatCell(state, parseCell(state, name) + step)}`);
  const moves = [...(state.action === 'swap' ? cells.flatMap(swapsOf) : cells), STOP];
  const base = DIGITS.length;
  return moves.map((move, index) => {
    const high = moves.length > base ? DIGITS.charAt(Math.floor(index / base)) : '';
    return [move, high + DIGITS.charAt(index % base)];
  });
}

/** Takes a record whose moves are in their standard spelling. Undone moves are left out. */
export function formatLink({ rules, assisted, clock = 0, setup, moves }: TurnRecord): string {
  const codes = new Map(codesOf(start(setup)));
  const head = [rules, Number(assisted), clock, ...FIELDS.map((field) => setup[field])];
  return encodeLink(head, moves.map((move) => codes.get(move)).join(''));
}

/** Reads a code as a record's text, or throws an Error naming the cause. Replaying it checks the moves. */
export function parseLink(text: string): string {
  const { head, moves: digits } = decodeLink(text);
  const [rules, assisted, clock, ...values] = head;
  if (typeof rules !== 'number' || typeof clock !== 'number') throw damagedLink();
  refuseNewer('rules', rules, RULES_VERSION);
  const setup = checkSetup(
    Object.fromEntries(FIELDS.map((field, index) => [field, values[index] ?? undefined])),
  );

  const codes = codesOf(start(setup));
  const byCode = new Map(codes.map(([move, code]) => [code, move]));
  const pieces = digits.match(new RegExp(`.{1,${codes[0]?.[1].length}}`, 'g')) ?? [];
  const moves = pieces.flatMap((code) => byCode.get(code) ?? []);
  if (moves.length < pieces.length) throw damagedLink();
  const record = formatRecord({
    game: GAME,
    rules,
    setup,
    moves,
    undone: [],
    assisted: Boolean(assisted),
    clock: clock || undefined,
  });
  checkRecordSize(record);
  return record;
}
