import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../../test/support/games.js';
import { apply, legalMoves, matchingMoves, start } from '../index.ts';
import { matchedCells } from '../matches.ts';
import { checkSetup } from '../setup.ts';
import { parseStage } from './parse-stage.ts';

const STAGE = String.raw`name Round the corner
tip Up, then right.
teach a2
turns 12
stars 3 6
locks 2
locked 15
+--2---+
|../.\.|
|uR..**|
1...#..|
|o.v..o|
+------+`;

const begin = (stage, seed = 'a') => start({ mode: 'journey', stage, seed });

test('a stage gives its board, goals and settings', () => {
  const state = begin(STAGE);
  expect(state).toMatchObject({ rows: 4, columns: 6, locks: 2, goalsLeft: 5, won: false, over: false });
  expect(state.stage).toMatchObject({
    name: 'Round the corner',
    turns: 12,
    stars: [3, 6],
    lockedPercent: 15,
  });
  expect(state.stage.lamps).toEqual([
    { cell: 2, face: 0, hits: 2, left: 2 },
    { cell: 12, face: 3, hits: 1, left: 1 },
  ]);
});

test.each(
  Object.entries({
    'as it is': STAGE,
    indented: STAGE.replace(/^/gm, ' \t '),
    'with Windows line ends and a byte order mark': `\uFEFF${STAGE.replaceAll('\n', '\r\n')}\r\n`,
    'with old Mac line ends': STAGE.replaceAll('\n', '\r'),
    'with blank lines': `\n\n${STAGE.replaceAll('\n', '\n  \n')}`,
    'on one line': STAGE.replaceAll('\n', '; '),
    'with spaces between its marks': STAGE.replace(/^[+|1].*/gm, (line) => [...line].join('\u00a0')),
    'without corners': STAGE.replaceAll('+', ' '),
    'with capitals and colons': STAGE.replace('turns', 'Turns:').replace('a2', 'A2').replace('o.v', 'O.V'),
    'with a comma and a percent sign': STAGE.replace('3 6', '3, 6').replace('15', '15%'),
    'with its settings last': `${STAGE.replace('turns 12\n', '')}\nturns 12`,
    'from a word processor': STAGE.replace('1...', '1…').replace('--2', '––2'),
  }),
)('a stage %s is the same setup', (_, stage) => {
  expect(checkSetup({ mode: 'journey', seed: 'a', stage }).stage).toBe(STAGE);
});

const wide = (columns) =>
  `turns 5;1${'-'.repeat(columns - 1)};|${'.'.repeat(columns)}|;${'-'.repeat(columns)}`;

test.each([
  [STAGE.replace('uR..', 'uR.'), 'stage is ragged: row 2 has 7 marks with its ends, but most lines have 8.'],
  [STAGE.replace('+--2---+', '+--2----+'), 'stage is ragged: the top rim has 9 marks'],
  [STAGE.replace('uR', 'u?'), 'stage at b2 has the unknown mark "?".'],
  [STAGE.replace('1...', '7...'), 'stage\'s rim left of row 3 has the unknown mark "7".'],
  [STAGE.replace('\n+------+', ''), 'stage is ragged: the bottom rim'],
  [wide(17), 'stage must have 1 to 16 columns, not 17.'],
  [`turns 5;1--;${'|...|;'.repeat(17)}---`, 'stage must have 1 to 16 rows, not 17.'],
  [' '.repeat(10_001), 'stage must be text of at most 10000 characters'],
  ['', 'stage has no board.'],
  [STAGE.replace('turns 12', ''), 'stage has no turns.'],
  [STAGE.replace('turns 12', 'turns 1e1'), 'stage\'s turns must be a whole number from 1 to 99, not "1e1".'],
  [STAGE.replace('turns', 'moves'), 'stage has the unknown line "moves 12".'],
  [`${STAGE}\nturns 3`, 'stage sets turns twice.'],
  [STAGE.replace('3 6', '6 3'), "stage's turns left for three stars must be a whole number from 6 to 11"],
  [STAGE.replace('a2', 'z9'), 'stage\'s teach names "z9", which is not on the board.'],
  ['turns 5;---;|...|;---', 'stage has no goal.'],
  ['turns 5;1--;|uuu|;---', 'stage starts with a match at a1 b1 c1.'],
  ['turns 5;1--;|ULU|;---', 'stage has no tile that can be turned.'],
  ['turns 5;1---;|o...|;----', 'stage has a lamp above column a that nothing can reach.'],
  ['turns 5;1-;|..|;|..|;--', 'stage has a lamp above column a that nothing can reach.'],
  ['turns 5;---;|.#.|;|...|;|...|;---', 'stage has a crate at b1 that nothing can reach: no run of four'],
  ['turns 5;---;|.v.|;|...|;---', 'stage has a shield at b1 that nothing can reach: no match can fly into'],
  ['turns 5;-----;|...><|;-----', 'stage has a shield at e1 that nothing can reach'],
  [
    'turns 5;--1--;|oodoo|;|oodoo|;|uu.rr|;|ooloo|;|ooloo|;-----',
    'stage starts with a match at c3, whichever way that tile points.',
  ],
])('a bad stage is refused with its place and cause (%#)', (stage, message) => {
  expect(() => begin(stage)).toThrow(message);
});

test.each([
  ['the largest board', wide(16)],
  ['a shield behind a shield', 'turns 5;-----;|...>>|;-----'],
  ['a crate in a run that a shield makes room for', 'turns 5;-----;|...>#|;-----'],
  ['a lamp that needs a mirror flipped', 'turns 5;---1;|...\\|;----'],
])('%s is accepted', (_, stage) => {
  expect(begin(stage).over).toBe(false);
});

test.each([
  [{ mode: 'journey' }, 'stage is missing.'],
  [{ mode: 'classic', stage: STAGE }, 'stage has no use in classic mode.'],
  [{ mode: 'journey', stage: STAGE, rows: 4 }, 'rows has no use in journey mode'],
])('a setup that mixes a stage with other options is refused (%#)', (setup, message) => {
  expect(() => start({ seed: 'a', ...setup })).toThrow(message);
});

test('each seed deals other tiles round the given ones, with no match and with a move', () => {
  const states = Array.from({ length: 50 }, (_, seed) => begin(STAGE, seed));
  for (const state of states) {
    expect([matchedCells(state), state.tiles.slice(6, 8)]).toEqual([[], [0, 9]]);
    expect(matchingMoves(state)).not.toEqual([]);
  }
  expect(new Set(states.map(({ tiles }) => tiles.join())).size).toBe(50);
});

test('any text plays as a stage or is refused with a cause', () => {
  const insertions = fc.string({
    unit: fc.constantFrom(...'+-|.*o#/\\^>v<123uRx 09;\n\0é…😀'),
    maxLength: 3,
  });
  const edits = fc.array(fc.tuple(fc.nat(STAGE.length), fc.nat(3), insertions), { maxLength: 4 });
  const edited = edits.map((list) =>
    list.reduce((text, [at, cut, insertion]) => text.slice(0, at) + insertion + text.slice(at + cut), STAGE),
  );
  const outcomes = new Set();
  const property = fc.property(fc.oneof(edited, fc.string({ unit: 'binary' })), (text) => {
    let state;
    try {
      state = begin(text);
    } catch (error) {
      // A TypeError or a RangeError would be a crash, and not a refusal.
      expect(error.constructor).toBe(Error);
      expect(error.message).toMatch(/^stage.{10,300}$/s);
      outcomes.add('refused');
      return;
    }
    const parsed = parseStage(text);
    expect(parseStage(parsed.text)).toEqual(parsed);
    expect(apply(state, legalMoves(state)[0]).ok).toBe(true);
    outcomes.add('played');
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
  expect([...outcomes].sort()).toEqual(['played', 'refused']);
});
