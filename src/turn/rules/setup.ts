import * as v from 'valibot';
import { quote } from '../../core/messages.ts';
import { columnName, formatBoard, type Grid } from './grid.ts';
import { STANDARD } from './modes.ts';
import { LONGEST_SIDE, parseBoard, parseTiles, SHORTEST_SIDE } from './parse-board.ts';
import type { Setup } from './state.ts';
import { FACE_LETTERS, formatTile } from './tile.ts';

const LONGEST_SEED = 200;
const LONGEST_BOARD = 10_000;
const LONGEST_SUPPLY = 1000;
const OPTIONS = ['rows', 'columns', 'faces', 'action', 'locks'] as const;

// Attributes and links can only hold text, so numbers and the supply may come as text too.
function readNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d{1,9}\s*$/.test(value) ? Number(value) : value;
}

/** `ud,,r`, `ud//r` or `["ud","","r"]`. Splitting stops once there are too many columns for any board. */
function readList(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.split(/[,/]/, LONGEST_SIDE + 1).map((letters) => letters.replace(/[[\]"]/g, ''));
}

// Each message completes "<field> must be …".
function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  const message = `a whole number from ${least} to ${most}`;
  const inRange = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most;
  return v.pipe(v.unknown(), v.transform(readNumber), v.number(message), v.check(inRange, message));
}

function text(longest: number): v.GenericSchema<string> {
  const message = `text of at most ${longest} characters`;
  return v.pipe(v.string(message), v.maxLength(longest, message));
}

function keyword<const Word extends string>(words: Word[]): v.GenericSchema<string, Word> {
  const message = `one of ${words.join(', ')}`;
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(words, message));
}

const schema = v.strictObject({
  mode: v.optional(keyword(['levels', 'classic', 'custom']), 'levels'),
  seed: v.pipe(
    v.unknown(),
    v.transform((seed) => (Number.isFinite(seed) ? String(seed) : seed)),
    text(LONGEST_SEED),
    v.trim(),
    v.normalize('NFC'),
    text(LONGEST_SEED),
  ),
  rows: v.optional(wholeNumber(SHORTEST_SIDE, LONGEST_SIDE)),
  columns: v.optional(wholeNumber(SHORTEST_SIDE, LONGEST_SIDE)),
  faces: v.optional(wholeNumber(3, FACE_LETTERS.length)),
  action: v.optional(keyword(['turn', 'swap'])),
  locks: v.optional(wholeNumber(0, 9)),
  board: v.optional(text(LONGEST_BOARD)),
  supply: v.optional(
    v.pipe(
      v.unknown(),
      v.transform(readList),
      v.array(text(LONGEST_SUPPLY), 'a list with one text per column'),
    ),
  ),
});

function readFields(input: unknown): v.InferOutput<typeof schema> {
  if (Array.isArray(input)) throw new Error('setup must be an object, not a list.');
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = issue.path?.[0]?.key;
  if (field === undefined) throw new Error(`setup must be an object, not ${quote(input)}.`);
  if (issue.expected === 'never') throw new Error(`setup has the unknown field ${quote(field)}.`);
  if (issue.input === undefined) throw new Error(`${field} is missing.`);
  throw new Error(`${field} must be ${issue.message}, not ${quote(issue.input)}.`);
}

function checkOptions(setup: Setup, grid: Grid | undefined): void {
  for (const option of OPTIONS) {
    const value = setup[option];
    if (value === undefined) continue;
    if (grid && (option === 'rows' || option === 'columns')) {
      if (value !== grid[option])
        throw new Error(`${option} is ${value}, but the board has ${grid[option]}.`);
    } else if (setup.mode !== 'custom' && value !== STANDARD[option]) {
      throw new Error(
        `${option} is always ${STANDARD[option]} in ${setup.mode} mode. Use custom mode to change it.`,
      );
    }
  }
}

function checkSupply(supply: readonly string[], columns: number, faces: number): string[] {
  if (supply.length !== columns) {
    throw new Error(`supply must have one text for each of the ${columns} columns, not ${supply.length}.`);
  }
  return supply.map((letters, column) => {
    const place = (): string => `supply for column ${columnName(column)}`;
    const tiles = parseTiles([...letters.replace(/\s/g, '')], faces, place);
    return tiles.map(formatTile).join('');
  });
}

/** Returns a setup in its standard spelling, or throws an Error naming the bad field. */
export function checkSetup(input: unknown): Setup {
  const setup = readFields(input);
  const faces = setup.faces ?? STANDARD.faces;
  const grid = setup.board === undefined ? undefined : parseBoard(setup.board, faces);
  checkOptions(setup, grid);

  const columns = grid?.columns ?? setup.columns ?? STANDARD.columns;
  return {
    ...setup,
    ...(grid && { board: formatBoard(grid) }),
    ...(setup.supply && { supply: checkSupply(setup.supply, columns, faces) }),
  };
}
