import { coded, codedError, type Text } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { columnName, formatBoard, type Grid, LONGEST_SIDE, SHORTEST_SIDE } from './grid.ts';
import { parseStage } from './journey/parse-stage.ts';
import { STANDARD, standardOf } from './modes.ts';
import { parseBoard, parseTiles } from './parse-board.ts';
import { MODE_IDS, type Setup } from './state.ts';
import { FACE_LETTERS, formatTile } from './tile.ts';

const LONGEST_SEED = 200;
const LONGEST_BOARD = 10_000;
const LONGEST_SUPPLY = 1000;
const OPTIONS = ['rows', 'columns', 'faces', 'action', 'locks'] as const;

type Reader<Value> = (field: string, value: unknown) => Value;

/** Attributes and links can only hold text, so a number may come as text too. */
function wholeNumber(least: number, most: number): Reader<number> {
  return (field, value) => {
    const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
    const fits = typeof number === 'number' && Number.isInteger(number) && number >= least && number <= most;
    if (fits) return number;
    throw codedError(
      'field-not-number',
      '{field} must be a whole number from {least} to {most}, not {value}.',
      { field, least, most, value: quote(number) },
    );
  };
}

function keyword<const Word extends string>(words: readonly Word[]): Reader<Word> {
  return (field, value) => {
    const word = typeof value === 'string' && value.trim().toLowerCase();
    const found = words.find((known) => known === word);
    if (found) return found;
    throw codedError('field-not-choice', '{field} must be one of {choices}, not {value}.', {
      field,
      choices: words.join(', '),
      value: quote(value),
    });
  };
}

function readText(field: string, value: unknown, longest: number): string {
  if (typeof value === 'string' && value.length <= longest) return value;
  throw codedError('field-not-text', '{field} must be text of at most {longest} characters, not {value}.', {
    field,
    longest,
    value: quote(value),
  });
}

function readSeed(field: string, value: unknown): string {
  const seed = Number.isFinite(value) ? String(value) : value;
  return readText(
    field,
    typeof seed === 'string' ? seed.trim().replace(/\s+/g, ' ').normalize() : seed,
    LONGEST_SEED,
  );
}

/** As text, it is `ud,,r`, `ud//r` or `["ud","","r"]`. */
function readSupply(field: string, value: unknown): string[] {
  const list = typeof value === 'string' ? value.replace(/[[\]"]/g, '').split(/[,/]/) : value;
  if (!Array.isArray(list))
    throw codedError('supply-not-list', 'supply must be a list with one text per column, not {value}.', {
      value: quote(value),
    });
  return Array.from(list, (letters) => readText(field, letters, LONGEST_SUPPLY));
}

const READERS: { [Field in keyof Setup]-?: Reader<Setup[Field]> } = {
  mode: keyword(MODE_IDS),
  seed: readSeed,
  rows: wholeNumber(SHORTEST_SIDE, LONGEST_SIDE),
  columns: wholeNumber(SHORTEST_SIDE, LONGEST_SIDE),
  faces: wholeNumber(3, FACE_LETTERS.length),
  action: keyword(['turn', 'swap']),
  locks: wholeNumber(0, 9),
  board: (field, value) => readText(field, value, LONGEST_BOARD),
  supply: readSupply,
  stage: (field, value) => readText(field, value, LONGEST_BOARD),
};

const missing = (field: string): Error => codedError('field-missing', '{field} is missing.', { field });

function readFields(input: unknown): Setup {
  if (typeof input !== 'object' || input === null || Array.isArray(input))
    throw codedError('turn-setup-not-object', 'setup must be an object, not {value}.', {
      value: quote(input),
    });
  const given = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const unknown = [...given.keys()].find((field) => !Object.hasOwn(READERS, field));
  if (unknown !== undefined)
    throw codedError('field-unknown', 'setup has the unknown field {field}.', { field: quote(unknown) });

  const fields = Object.entries(READERS)
    .filter(([field]) => given.has(field))
    .map(([field, read]) => [field, read(field, given.get(field))]);
  const setup = { mode: 'levels', ...Object.fromEntries(fields) };
  // Nothing in a puzzle is random.
  const needed = setup.mode === 'puzzle' ? 'board' : 'seed';
  if (!given.has(needed)) throw missing(needed);
  if (setup.mode === 'puzzle' && setup.supply)
    throw codedError('supply-in-puzzle', 'supply has no use in a puzzle.');
  return { ...setup, seed: setup.seed ?? '' };
}

function checkOptions(setup: Setup, grid: Grid | undefined): void {
  const { mode = 'levels' } = setup;
  const standard = standardOf(mode);
  for (const option of OPTIONS) {
    const value = setup[option];
    if (value === undefined) continue;
    if (grid && (option === 'rows' || option === 'columns')) {
      if (value !== grid[option])
        throw codedError('field-against-board', '{option} is {value}, but the board has {found}.', {
          option,
          value,
          found: grid[option],
        });
    } else if (mode !== 'custom' && value !== standard[option]) {
      throw codedError(
        'field-fixed',
        '{option} is always {value} in {mode} mode. Use custom mode to change it.',
        { option, value: standard[option], mode },
      );
    }
  }
}

function checkSupply(supply: readonly string[], columns: number, faces: number): string[] {
  if (supply.length !== columns) {
    throw codedError(
      'supply-length',
      'supply must have one text for each of the {columns} columns, not {found}.',
      { columns, found: supply.length },
    );
  }
  return supply.map((letters, column) => {
    const place = (): Text =>
      coded('place-in-supply', 'supply for column {column}', { column: columnName(column) });
    const tiles = parseTiles([...letters.replace(/\s/g, '')], faces, place);
    return tiles.map(formatTile).join('');
  });
}

function checkJourney(setup: Setup): Setup {
  if (setup.stage === undefined) throw missing('stage');
  const extra = [...OPTIONS, 'board' as const].find((field) => setup[field] !== undefined);
  if (extra)
    throw codedError(
      'field-in-journey',
      '{field} has no use in journey mode, where the stage describes the game.',
      { field: extra },
    );
  const { text, grid } = parseStage(setup.stage);
  const supply = setup.supply && checkSupply(setup.supply, grid.columns, STANDARD.faces);
  return { ...setup, stage: text, ...(supply && { supply }) };
}

/** Returns a setup in its standard spelling, or throws an Error naming the bad field. */
export function checkSetup(input: unknown): Setup {
  const setup = readFields(input);
  if (setup.mode === 'journey') return checkJourney(setup);
  if (setup.stage !== undefined)
    throw codedError('stage-outside-journey', 'stage has no use in {mode} mode. Use journey mode.', {
      mode: String(setup.mode),
    });
  const faces = setup.faces ?? STANDARD.faces;
  const grid =
    setup.board === undefined ? undefined : parseBoard(setup.board, faces, setup.mode === 'puzzle');
  checkOptions(setup, grid);

  const columns = grid?.columns ?? setup.columns ?? STANDARD.columns;
  return {
    ...setup,
    ...(grid && { board: formatBoard(grid) }),
    ...(setup.supply && { supply: checkSupply(setup.supply, columns, faces) }),
  };
}
