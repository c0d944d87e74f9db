// A position on one line: `rows racks scores scorelessTurns opcodes`. See docs/reference/words-formats.md.
import { type CodedMessage, coded, codedError } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { hasFinished, seatsInPlay } from './ending.ts';
import { parseRack, pipesToBrackets, readingsOf, USUAL_RACK } from './file-notation.ts';
import { builtInSets, givenSet, setOfWordList, unclearSetError } from './file-set.ts';
import { CELLS, EMPTY, SIZE } from './grid.ts';
import { formatLayout, LAYOUTS, parseLayout } from './layouts.ts';
import { largeBoardError, refuseOtherRule } from './other-rules.ts';
import { extraTiles, racksOf } from './position.ts';
import type { Position, State, View } from './state.ts';
import {
  type Line,
  lineError,
  linesOf,
  MAX_FILE_BYTES,
  normalisePunctuation,
  withLineInErrors,
} from './text-lines.ts';
import { DEFAULT_SET, type HasTiles, type TileSet, tileSetOf } from './tile-sets/index.ts';
import { BLANK, LARGEST_RACK } from './tiles.ts';

// Macondo refuses a board or a set that it does not know in `bdn` or `ld`, but passes over an opcode that it does not know.
const LAYOUT_OPCODE = 'tileturn-layout';
const TILES_OPCODE = 'tileturn-tiles';
const RACK_OPCODE = 'tileturn-rack';
const OWN_OPCODES = [LAYOUT_OPCODE, TILES_OPCODE, RACK_OPCODE];
const SCORING_OPCODES = ['ld', 'var', 'bb'] as const;
const KNOWN_OPCODES: readonly string[] = [...SCORING_OPCODES, ...OWN_OPCODES, 'lex', 'bdn', 'mcnz', 'etl'];

/** A number is a run of empty spaces, and is not spelled out before the row's length is known to be right. */
function runsIn(row: string, set: TileSet): { length: number; tiles?: string; unknown?: string }[] {
  return (row.match(/\d+|\D+/g) ?? []).map((run) => {
    if (/\d/.test(run)) return { length: Number(run) };
    const parsed = set.parse(run);
    return { ...parsed, length: parsed.tiles.length };
  });
}

const lengthOf = (runs: { length: number }[]): number => runs.reduce((sum, { length }) => sum + length, 0);

/** The row's length shows whether a `CH` without brackets is one tile. */
function parseRow(text: string, row: number, set: TileSet): string {
  const literal = runsIn(text, set);
  const unknown = literal.find((run) => run.unknown)?.unknown;
  if (unknown) {
    const values = { row, tile: quote(unknown) };
    throw set.id === DEFAULT_SET
      ? codedError('row-not-a-to-z', 'Row {row} has {tile}. Use only A to Z and numbers.', values)
      : codedError('row-unknown-tile', 'Row {row} has {tile}, which is no tile of this set.', values);
  }
  const runs = readingsOf(text, set)
    .map((reading) => runsIn(reading, set))
    .find((reading) => lengthOf(reading) === SIZE && !reading.some((run) => run.unknown));
  if (!runs)
    throw codedError('row-length', 'Row {row} must have {size} spaces, not {length}.', {
      row,
      size: SIZE,
      length: lengthOf(literal),
    });
  return runs.map(({ tiles, length }) => tiles ?? EMPTY.repeat(length)).join('');
}

function parseRows(text: string, set: TileSet): string {
  const rows = text.split('/');
  if (rows.length === 21) throw largeBoardError();
  if (rows.length !== SIZE)
    throw codedError('row-count', 'The board must have {size} rows, not {rows}.', {
      size: SIZE,
      rows: rows.length,
    });
  return rows.map((row, index) => parseRow(row, index + 1, set)).join('');
}

function parseRacks(text: string | undefined, set: TileSet, size: number): string[] {
  if (text === undefined) throw codedError('cgp-no-racks', 'The racks are missing after the board.');
  const racks = text.split('/');
  if (racks.length < 2 || racks.length > 4)
    throw codedError('cgp-racks', 'There must be two to four racks, joined by "/", not {text}.', {
      text: quote(text),
    });
  return racks.map((rack) => parseRack(rack, set, size));
}

function parseScores(text: string | undefined, players: number): number[] {
  if (text === undefined) throw codedError('cgp-no-scores', 'The scores are missing after the racks.');
  const scores = text.split('/');
  if (scores.length !== players || !scores.every((score) => /^[+-]?\d{1,9}$/.test(score)))
    throw codedError('cgp-scores', 'The scores must be {players} whole numbers, joined by "/", not {text}.', {
      players,
      text: quote(text),
    });
  return scores.map((score) => Number(score) || 0);
}

function parseScoreless(text?: string): number {
  if (text === undefined)
    throw codedError('cgp-no-scoreless', 'The number of scoreless turns is missing after the scores.');
  if (!/^\d{1,4}$/.test(text))
    throw codedError('cgp-scoreless', 'The number of scoreless turns cannot be {text}.', {
      text: quote(text),
    });
  return Number(text);
}

const groupsOf = (opcodes: string): string[][] => opcodes.split(';').map((group) => group.trim().split(' '));

function checkOpcodeNames(text: string): void {
  for (const [name = ''] of groupsOf(text))
    if (!/^(-{0,2}[a-z][\w-]*)?$/i.test(name))
      throw codedError('cgp-opcode', '{name} is no opcode.', { name: quote(name) });
}

/** Macondo writes `lex CSW24; ld english;`, and MAGPIE `-lex CSW24 -ld english`. */
function knownOpcodesIn(text: string): Map<string, string> {
  const opcodes = new Map<string, string>();
  for (const [first = '', ...rest] of groupsOf(text)) {
    // Ours take one operand, so a semicolon may be missing after it. Any other may take any words.
    const isKnown = KNOWN_OPCODES.includes(first.toLowerCase());
    for (const [index, word] of [first.toLowerCase(), ...rest].entries()) {
      const name = word.replace(/^-+/, '');
      const operand = rest[index];
      if (operand && KNOWN_OPCODES.includes(name) && (isKnown || name !== word)) opcodes.set(name, operand);
    }
  }
  return opcodes;
}

/** Earlier versions wrote our own layouts in `bdn`. */
function layoutIn(opcodes: Map<string, string>): string {
  const name = opcodes.get(LAYOUT_OPCODE) ?? opcodes.get('bdn') ?? 'tournament';
  if (Object.hasOwn(LAYOUTS, name.toLowerCase()) || name.length >= CELLS) return parseLayout(name);
  refuseOtherRule('bdn', name);
  return LAYOUTS.tournament;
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

const fieldsOf = (text: string): string[] => unwrap(pipesToBrackets(normalisePunctuation(text))).split(/\s+/);

const opcodesOf = (text: string): Map<string, string> => knownOpcodesIn(fieldsOf(text).slice(4).join(' '));

/** The word list that a position names, and the opcodes that its analysis does not follow, though they change no score. */
export function remarksOfCgp(text: string): { wordList?: string; caveats: CodedMessage[] } {
  const { lex, mcnz = '6', etl = '7' } = Object.fromEntries(opcodesOf(firstLineOf(text).text));
  const caveats = [
    mcnz !== '6' &&
      coded('cgp-other-ending', 'Three scoreless turns each end the game, not {turns} in all.', {
        turns: quote(mcnz),
      }),
    etl !== '7' &&
      coded('cgp-other-exchange', 'An exchange needs 7 tiles in the bag, not {tiles}.', {
        tiles: quote(etl),
      }),
  ];
  return { wordList: lex, caveats: caveats.filter((caveat) => caveat !== false) };
}

/** Reads a position that is known to be on one line, so its errors name none. */
export function parsePosition(text: string, set: TileSet, rackSize = USUAL_RACK): Required<Position> {
  const [rows = '', racks, scores, scoreless, ...rest] = fieldsOf(text);
  const opcodes = knownOpcodesIn(rest.join(' '));
  const board = parseRows(rows, set);
  const [rack = '', ...otherRacks] = parseRacks(racks, set, Number(opcodes.get(RACK_OPCODE) ?? rackSize));
  const position = {
    tiles: set.id,
    board,
    rack,
    otherRacks,
    scores: parseScores(scores, otherRacks.length + 1),
    scoreless: parseScoreless(scoreless),
    layout: layoutIn(opcodes),
  };
  checkOpcodeNames(rest.join(' '));
  return position;
}

function tilesNamedIn(opcodes: Map<string, string>): string | undefined {
  const table = opcodes.get(TILES_OPCODE)?.replaceAll('/', ' / ');
  return table ?? opcodes.get('ld') ?? setOfWordList(opcodes.get('lex'));
}

/** The sets that have every letter of a position. */
function setsSpelling(text: string): TileSet[] {
  const runs =
    fieldsOf(text)
      .slice(0, 2)
      .join('/')
      .match(/[\p{L}\p{M}·[\]]+/gu) ?? [];
  return builtInSets().filter((set) => !set.parse(runs.join(BLANK), { others: BLANK }).unknown);
}

function hasEnoughTiles(text: string, set: TileSet): boolean {
  try {
    return !extraTiles(parsePosition(text, set));
  } catch {
    return false;
  }
}

/** For a position that names no set, those that could have made it. */
export function setsFittingCgp(text: string): TileSet[] {
  const line = firstLineOf(text).text;
  return tilesNamedIn(opcodesOf(line)) ? [] : setsSpelling(line).filter((set) => hasEnoughTiles(line, set));
}

/** English, if it has the letters: a second Z is more often a slip than a sign of Dutch. */
function guessSet(text: string): TileSet {
  const [first = tileSetOf({})] = setsSpelling(text);
  if (first.id === DEFAULT_SET) return first;
  const fitting = setsFittingCgp(text);
  if (fitting.length > 1) throw unclearSetError(fitting);
  return fitting[0] ?? first;
}

function firstLineOf(text: string): Line {
  if (typeof text !== 'string') throw new Error(`A position must be text, not ${quote(text)}.`);
  if (text.length > MAX_FILE_BYTES)
    throw codedError('cgp-too-large', 'The position is over the limit of 1 MB.');
  const [line] = linesOf(text);
  if (!line) throw lineError(1, coded('cgp-empty', 'The position is empty.'));
  return line;
}

/** Like `parseCgp`, for a game whose set or rack size may be known. */
export function readCgp(text: string, given?: TileSet, rackSize?: number): Required<Position> {
  const { number, text: line } = firstLineOf(text);
  const opcodes = opcodesOf(line);
  const named = withLineInErrors(number, () => {
    for (const name of SCORING_OPCODES) {
      const operand = opcodes.get(name);
      if (operand) refuseOtherRule(name, operand);
    }
    const tiles = tilesNamedIn(opcodes);
    return given ?? (tiles ? tileSetOf({ tiles }) : undefined);
  });
  const set = named ?? guessSet(line);
  const position = withLineInErrors(number, () => parsePosition(line, set, rackSize));
  const [, extra] = linesOf(text);
  if (extra)
    throw lineError(
      extra.number,
      coded('cgp-second-line', 'A position is one line, but {text} follows it.', { text: quote(extra.text) }),
    );
  return position;
}

/** Throws an Error naming the line and the cause. Whether the tile set could make the position is for `start` to say. */
export function parseCgp(text: string, options?: HasTiles): Required<Position> {
  return readCgp(text, givenSet(options));
}

/** The side to move comes first. A state gives every rack, and a view only its seat's. */
function positionOf(game: State | View): Position {
  const { tiles, layout, board, scoreless, toPlay } = game;
  const seats = hasFinished(game) ? [...game.players.keys()] : seatsInPlay(game);
  const rackOf = (seat: number): string => {
    if ('racks' in game) return game.racks[seat] ?? '';
    return seat === game.seat ? game.rack : '';
  };
  const order = [...seats.filter((seat) => seat >= toPlay), ...seats.filter((seat) => seat < toPlay)];
  const [rack = '', ...otherRacks] = order.map(rackOf);
  return {
    tiles,
    layout,
    board,
    rack,
    otherRacks,
    scores: order.map((seat) => game.scores[seat] ?? 0),
    scoreless,
  };
}

/** A position without its opcodes, for a setup or a game file, which have the set and the layout elsewhere. */
export function formatPosition(position: Position): string {
  const { board, scores, scoreless } = position;
  const set = tileSetOf(position);
  const rows = Array.from({ length: SIZE }, (_, row) =>
    set.format(board.slice(row * SIZE, (row + 1) * SIZE)),
  );
  const racks = racksOf(position).map((rack) => set.format(rack));
  const spaces = rows.join('/').replace(/\.+/g, (gap) => String(gap.length));
  return [spaces, racks.join('/'), scores.join('/'), scoreless].join(' ');
}

function formatOpcodes(position: Position): string[] {
  const set = tileSetOf(position);
  // Its C and H would otherwise be read as the CH of a rack of seven.
  const isDoubtful = (rack: string): boolean =>
    rack.length === LARGEST_RACK && readingsOf(set.format(rack), set).length > 1;
  const table = set.id.replaceAll(' / ', '/').replaceAll(' ', ',');
  return [
    set.id !== DEFAULT_SET && (set.isBuiltIn ? `ld ${set.id};` : `${TILES_OPCODE} ${table};`),
    position.layout !== LAYOUTS.tournament && `${LAYOUT_OPCODE} ${formatLayout(position.layout)};`,
    racksOf(position).some(isDoubtful) && `${RACK_OPCODE} ${LARGEST_RACK};`,
  ].filter((opcode) => opcode !== false);
}

/** A state's position shows every rack, so give players that of their view. */
export function formatCgp(source: Position | State | View): string {
  if (typeof source?.board !== 'string' || !('otherRacks' in source || 'players' in source)) {
    throw new TypeError(`formatCgp takes a position, a state or a view, not ${quote(source)}.`);
  }
  const position = 'otherRacks' in source ? source : positionOf(source);
  return [formatPosition(position), ...formatOpcodes(position)].join(' ');
}
