// Reads a stage's text. docs/reference/stages.md describes it.

import { coded, codedError, type Text } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { columnName, formatCell, type Grid, type Size } from '../grid.ts';
import { checkNoMatch, checkSize } from '../parse-board.ts';
import { DOWN, EMPTY, isLocked, LEFT, parseTile, RIGHT, UP } from '../tile.ts';
import { countGoals } from './goals.ts';
import { findUnreachable } from './reach.ts';
import { CRATE, FLOOR, holdsTile, type Lamp, type Piece, type Stage } from './stage.ts';

export interface ParsedStage {
  stage: Stage;
  /** The tiles that the text gives. The cells that it leaves to chance are empty. */
  grid: Grid;
  /** Tiles locked by a miss. */
  locks: number;
  /** The text in its standard spelling. */
  text: string;
}

const SETTINGS = ['name', 'tip', 'teach', 'turns', 'stars', 'locks', 'locked'];
const LONGEST_NAME = 40;
const LONGEST_TIP = 100;
const MOST_TURNS = 99;
const TILE_MARKS = 'urdlURDL';
const PIECE_MARKS = '.*o#/\\^>v<';

type Settings = ReadonlyMap<string, string>;

function readSettings(lines: string[]): Settings {
  const settings = new Map<string, string>();
  for (const line of lines) {
    const [, word = '', value = ''] = line.replace(/\s+/g, ' ').match(/^([a-z]+) ?:? ?(.*)$/i) ?? [];
    const key = word.toLowerCase();
    if (!SETTINGS.includes(key)) {
      throw codedError(
        'stage-unknown-line',
        'stage has the unknown line {line}. Use {known}, or begin a row with its rim, |.',
        { line: quote(line), known: SETTINGS.join(', ') },
      );
    }
    if (settings.has(key)) throw codedError('stage-line-twice', 'stage sets {key} twice.', { key });
    settings.set(key, value);
  }
  return settings;
}

function readNumber(key: Text, text: string, least: number, most: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw codedError(
    'stage-not-number',
    "stage's {key} must be a whole number from {least} to {most}, not {value}.",
    { key, least, most, value: quote(text) },
  );
}

function readText(settings: Settings, key: string, longest: number): string | undefined {
  const text = settings.get(key) || undefined;
  if (text && text.length > longest)
    throw codedError('stage-text-too-long', "stage's {key} is over {longest} characters.", { key, longest });
  return text;
}

function readStars(settings: Settings, turns: number): Stage['stars'] {
  const text = settings.get('stars');
  if (text === undefined) return [Math.floor(turns / 4), Math.floor(turns / 2)];
  const [first = '', ...rest] = text.split(/[ ,]+/);
  const two = readNumber(coded('stage-two-stars', 'turns left for two stars'), first, 0, turns - 1);
  return [
    two,
    readNumber(coded('stage-three-stars', 'turns left for three stars'), rest.join(' '), two, turns - 1),
  ];
}

function readTeach(settings: Settings, grid: Grid): string[] {
  const moves = (settings.get('teach') ?? '').toLowerCase().split(/[ ,]+/).filter(Boolean);
  const cells = grid.tiles.map((_, cell) => formatCell(grid, cell));
  const stray = moves.find((move) => !cells.includes(move));
  if (stray)
    throw codedError('stage-teach-off-board', "stage's teach names {move}, which is not on the board.", {
      move: quote(stray),
    });
  return moves;
}

/** The marks of each line, with the rim. Its corners may be left out, since an address turns a typed + into a space. */
function readDrawing(lines: string[]): string[][] {
  const drawing = lines.map((line, index) => {
    // Word processors put in dashes, and an ellipsis for three dots.
    const marks = line.normalize('NFKC').replace(/\s/g, '').replace(/[–—]/g, '-');
    const isRim = index === 0 || index === lines.length - 1;
    const standard = marks.replace(/[OV]/g, (mark) => mark.toLowerCase());
    return [...(isRim ? `+${standard.replace(/^\+|\+$/g, '')}+` : standard)];
  });
  if (drawing.length < 3)
    throw codedError('stage-no-board', 'stage has no board. Draw its rows inside a rim.');

  // The line that differs from most of the others is the one to mend.
  const width = drawing.map(({ length }) => length).sort((a, b) => a - b)[drawing.length >> 1] ?? 0;
  const ragged = drawing.findIndex(({ length }) => length !== width);
  if (ragged >= 0) {
    const values = { row: ragged, count: drawing[ragged]?.length ?? 0, width };
    if (ragged === 0)
      throw codedError(
        'stage-ragged-top',
        'stage is ragged: the top rim has {count} marks with its ends, but most lines have {width}.',
        values,
      );
    if (ragged === drawing.length - 1)
      throw codedError(
        'stage-ragged-bottom',
        'stage is ragged: the bottom rim has {count} marks with its ends, but most lines have {width}.',
        values,
      );
    throw codedError(
      'stage-ragged-row',
      'stage is ragged: row {row} has {count} marks with its ends, but most lines have {width}.',
      values,
    );
  }
  checkSize('stage', { rows: drawing.length - 2, columns: Math.max(0, width - 2) }, 1);
  return drawing;
}

function placeOfLamp(size: Size, { cell, face }: Pick<Lamp, 'cell' | 'face'>): Text {
  const row = Math.floor(cell / size.columns) + 1;
  const column = columnName(cell % size.columns);
  if (face === UP) return coded('place-above', 'above column {column}', { column });
  if (face === DOWN) return coded('place-below', 'below column {column}', { column });
  return face === LEFT
    ? coded('place-left', 'left of row {row}', { row })
    : coded('place-right', 'right of row {row}', { row });
}

function readLamps(size: Size, drawing: string[][]): Lamp[] {
  const { rows, columns } = size;
  const lamps: Lamp[] = [];
  function read(mark: string | undefined, cell: number, face: number): void {
    if (mark === '-' || mark === '|') return;
    if (!/[1-3]/.test(mark ?? '')) {
      throw codedError(
        'stage-rim-mark',
        "stage's rim {place} has the unknown mark {mark}. Use - or |, or 1, 2 or 3 for a lamp.",
        { place: placeOfLamp(size, { cell, face }), mark: quote(mark) },
      );
    }
    lamps.push({ cell, face, hits: Number(mark), left: Number(mark) });
  }
  for (let column = 0; column < columns; column++) {
    read(drawing[0]?.[column + 1], column, UP);
    read(drawing[rows + 1]?.[column + 1], (rows - 1) * columns + column, DOWN);
  }
  for (let row = 0; row < rows; row++) {
    read(drawing[row + 1]?.[columns + 1], (row + 1) * columns - 1, RIGHT);
    read(drawing[row + 1]?.[0], row * columns, LEFT);
  }
  return lamps;
}

function readCells(size: Size, marks: string[]): { grid: Grid; pieces: Piece[] } {
  const unknown = marks.findIndex((mark) => !(TILE_MARKS + PIECE_MARKS).includes(mark));
  if (unknown >= 0) {
    throw codedError('stage-cell-mark', 'stage at {cell} has the unknown mark {mark}. Use {known}', {
      cell: formatCell(size, unknown),
      mark: quote(marks[unknown]),
      known: [...TILE_MARKS, ...PIECE_MARKS].join(' '),
    });
  }
  const tiles = marks.map((mark) => (TILE_MARKS.includes(mark) ? parseTile(mark) : EMPTY));
  const pieces = marks.map((mark) => (TILE_MARKS.includes(mark) ? FLOOR : (mark as Piece)));
  return { grid: { ...size, tiles }, pieces };
}

function checkPlayable(grid: Grid, { goals, pieces, lamps }: Stage): void {
  checkNoMatch('stage', grid);
  if (goals === 0)
    throw codedError('stage-no-goal', 'stage has no goal. Give it a lamp, a crate or a shield.');
  const { cell, lamp } = findUnreachable(grid, pieces, lamps);
  if (cell !== undefined) {
    const values = { cell: formatCell(grid, cell) };
    throw pieces[cell] === CRATE
      ? codedError(
          'crate-unreachable',
          'stage has a crate at {cell} that nothing can reach: no run of four can fly through it.',
          values,
        )
      : codedError(
          'shield-unreachable',
          'stage has a shield at {cell} that nothing can reach: no match can fly into its open side.',
          values,
        );
  }
  if (lamp)
    throw codedError('lamp-unreachable', 'stage has a lamp {place} that nothing can reach.', {
      place: placeOfLamp(grid, lamp),
    });
  const canTurn = grid.tiles.some((tile, cell) =>
    tile === EMPTY ? holdsTile(pieces[cell]) : !isLocked(tile),
  );
  if (!canTurn) throw codedError('stage-no-free-tile', 'stage has no tile that can be turned.');
}

/** Throws an Error naming the place and the cause. */
export function parseStage(text: string): ParsedStage {
  const lines = text
    .split(/[;\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  // A line of the drawing begins with its rim, and so never with a letter.
  const isSetting = (line: string): boolean => /^[a-z]/i.test(line);
  const settings = readSettings(lines.filter(isSetting));
  const drawing = readDrawing(lines.filter((line) => !isSetting(line)));

  const inside = drawing.slice(1, -1).map((marks) => marks.slice(1, -1));
  const size = { rows: inside.length, columns: inside[0]?.length ?? 0 };
  const lamps = readLamps(size, drawing);
  const { grid, pieces } = readCells(size, inside.flat());
  if (!settings.has('turns'))
    throw codedError('stage-no-turns', 'stage has no turns. Add a line such as "turns 12".');
  const turns = readNumber('turns', settings.get('turns') ?? '', 1, MOST_TURNS);
  const stage: Stage = {
    name: readText(settings, 'name', LONGEST_NAME),
    tip: readText(settings, 'tip', LONGEST_TIP),
    teach: readTeach(settings, grid),
    turns,
    stars: readStars(settings, turns),
    lockedPercent: readNumber('locked', settings.get('locked')?.replace(/ ?%$/, '') ?? '0', 0, 100),
    goals: countGoals({ pieces, lamps }),
    pieces,
    lamps,
  };
  checkPlayable(grid, stage);

  const locks = readNumber('locks', settings.get('locks') ?? '0', 0, 9);
  return { stage, grid, locks, text: formatStage(stage, locks, drawing) };
}

/** The standard spelling, which leaves out the settings that are empty or 0. */
function formatStage(stage: Stage, locks: number, drawing: string[][]): string {
  const { name, tip, teach, turns, stars, lockedPercent: locked } = stage;
  const settings = { name, tip, teach: teach.join(' '), turns, stars: stars.join(' '), locks, locked };
  const lines = Object.entries(settings).flatMap(([key, value]) => (value ? `${key} ${value}` : []));
  return [...lines, ...drawing.map((marks) => marks.join(''))].join('\n');
}
