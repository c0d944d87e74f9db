// A whole game as a short code for a URL: `<format>.<length>.<head>.<moves><check>`. See docs/formats.md.
import { refuseNewer } from '../../core/parse-record.ts';
import { streamKey } from '../../core/random.ts';
import { checkRecordSize, formatRecord, MAX_RECORD_BYTES } from '../../core/record.ts';
import { formatCell, parseCell } from './grid.ts';
import { GAME, RULES_VERSION, STOP } from './modes.ts';
import type { TurnRecord } from './record.ts';
import { checkSetup } from './setup.ts';
import { start } from './start.ts';
import type { State } from './state.ts';

const LINK_FORMAT = 1;
const FIELDS = ['mode', 'seed', 'board', 'rows', 'columns', 'faces', 'action', 'locks', 'supply'] as const;
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECK_LENGTH = 7;

const CUT = 'The link is cut short. Ask for the whole of it.';
const DAMAGED = 'The link is cut short or damaged. Ask for it again.';

const checkOf = (text: string): string => streamKey(text, 'link').toString(36).padStart(CHECK_LENGTH, '0');

function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): string {
  const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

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
  const values = FIELDS.map((field) => setup[field]);
  const used = values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
  const head = toBase64Url(JSON.stringify([rules, Number(assisted), clock, ...used]).slice(1, -1));
  const codes = new Map(codesOf(start(setup)));
  const body = `${head}.${moves.map((move) => codes.get(move)).join('')}`;
  return `${LINK_FORMAT}.${body.length.toString(36)}.${body}${checkOf(body)}`;
}

/** The stated length tells a cut code from a whole one, and a whole one from whatever was added after it. */
function readBody(text: string): string {
  const [code = ''] = text.slice(0, MAX_RECORD_BYTES + 100).match(/^[\w.-]*/) ?? [];
  const [frame, format, length = ''] = code.match(/^(\d+)\.(\w+)\./) ?? [];
  if (!frame) throw new Error(code.length < 10 ? CUT : DAMAGED);
  if (Number(format) > LINK_FORMAT)
    throw new Error('The link is from a newer version of Tileturn. Update to open it.');
  const end = frame.length + Number.parseInt(length, 36);
  if (end > MAX_RECORD_BYTES) throw new Error('The link is over the limit of 1 MB.');
  if (code.length < end + CHECK_LENGTH) throw new Error(CUT);
  const body = code.slice(frame.length, end);
  if (code.slice(end, end + CHECK_LENGTH) !== checkOf(body)) throw new Error(DAMAGED);
  return body;
}

function readHead(head: string): unknown[] {
  try {
    return JSON.parse(`[${fromBase64Url(head)}]`);
  } catch {
    throw new Error(DAMAGED);
  }
}

/** Reads a code as a record's text, or throws an Error naming the cause. Replaying it checks the moves. */
export function parseLink(text: string): string {
  const [head = '', digits = ''] = readBody(text).split('.');
  const [rules, assisted, clock, ...values] = readHead(head);
  if (typeof rules !== 'number' || typeof clock !== 'number') throw new Error(DAMAGED);
  refuseNewer('rules', rules, RULES_VERSION);
  const setup = checkSetup(
    Object.fromEntries(FIELDS.map((field, index) => [field, values[index] ?? undefined])),
  );

  const codes = codesOf(start(setup));
  const byCode = new Map(codes.map(([move, code]) => [code, move]));
  const pieces = digits.match(new RegExp(`.{1,${codes[0]?.[1].length}}`, 'g')) ?? [];
  const moves = pieces.flatMap((code) => byCode.get(code) ?? []);
  if (moves.length < pieces.length) throw new Error(DAMAGED);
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
