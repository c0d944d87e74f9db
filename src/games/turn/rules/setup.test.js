import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { formatBoard, start } from './index.ts';

const custom = (fields) => start({ mode: 'custom', seed: 's', ...fields });

test.each([
  [{ mode: 'zen' }, 'mode must be one of levels, classic, daily, blitz, puzzle, custom, journey, not "zen".'],
  [{ seed: undefined }, 'seed is missing.'],
  [{ seed: {} }, 'seed must be text of at most 200 characters, not an object.'],
  [{ seed: 'x'.repeat(201) }, 'seed must be text of at most 200 characters'],
  [{ faces: 1 }, 'faces must be a whole number from 3 to 6, not 1.'],
  [{ faces: 2 }, 'faces must be a whole number from 3 to 6, not 2.'],
  [{ faces: 7 }, 'faces must be'],
  [{ rows: 2 }, 'rows must be a whole number from 3 to 16, not 2.'],
  [{ rows: 4.5 }, 'rows must be'],
  [{ rows: Number.NaN }, 'rows must be'],
  [{ columns: 1e9 }, 'columns must be'],
  [{ locks: -1 }, 'locks must be a whole number from 0 to 9, not -1.'],
  [{ action: 'slide' }, 'action must be one of turn, swap, not "slide".'],
  [{ colums: 5 }, 'setup has the unknown field "colums".'],
  [{ mode: 'classic', faces: 5 }, 'faces is always 4 in classic mode. Use custom mode to change it.'],
  [{ board: 'urd/dl/rdl' }, 'board is ragged: row 2 has length 2, but row 1 has length 3.'],
  [{ board: 'urd/dqu/rdl' }, 'board at b2 has the unknown letter "q". With 4 faces, use u r d l.'],
  [{ board: 'urd/dxu/rdl' }, 'board at b2 has the unknown letter "x"'],
  [{ board: 'urd/d😀u/rdl' }, 'board at b2 has the unknown letter "😀"'],
  [{ board: 'urd/d.u/rdl' }, 'board has a floating tile at b1: b2 is empty.'],
  [{ board: 'u.d/dlu/rdl' }, 'board is empty at b1.'],
  [{ board: 'urd/lLl/rdu' }, 'board starts with a match at a2 b2 c2.'],
  [{ board: 'ur/dl/ru' }, 'board must have 3 to 16 columns, not 2.'],
  [{ board: '' }, 'board must have 3 to 16 rows, not 0.'],
  [{ board: 'u'.repeat(1e7) }, 'board must be text of at most 10000 characters'],
  [{ board: 'urd/dlu/rdl', rows: 4 }, 'rows is 4, but the board has 3.'],
  [{ supply: 7 }, 'supply must be a list with one text per column, not 7.'],
  [{ rows: 'eight' }, 'rows must be a whole number from 3 to 16, not "eight".'],
  [{ supply: ['u'] }, 'supply must have one text for each of the 7 columns, not 1.'],
  [{ columns: 3, supply: ['', 'uz', ''] }, 'supply for column b has the unknown letter "z"'],
  [{ columns: 3, supply: ['', 'u'.repeat(1001), ''] }, 'supply must be text of at most 1000 characters'],
])('a bad setup is refused with its field and cause: %#', (fields, message) => {
  expect(() => custom(fields)).toThrow(message);
});

test.each([undefined, null, 'levels', []])('%j is no setup', (setup) => {
  expect(() => start(setup)).toThrow('setup must be an object');
});

test.each([
  'urd\ndLu\nrdl',
  '\n    urd\n    dLu\n    rdl\n  ',
  '\uFEFFurd\r\ndLu\r\n\r\nrdl\r\n',
  'urd\rdLu\rrdl',
  'u r d / d L u / r d l',
  'u\tr\td/\n  d\u00a0L\u00a0u/\n  r d l/',
  'urd dLu rdl',
  'urd/dL\nu/rdl',
])('the board %j reads as its clean copy', (board) => {
  expect(custom({ board })).toEqual(custom({ board: 'urd/dLu/rdl' }));
});

test('keywords and seeds read as their clean copies', () => {
  expect(start({ mode: ' Classic ', seed: ' cafe\u0301\u00a0 noir ' })).toEqual(
    start({ mode: 'classic', seed: 'café noir' }),
  );
  expect(start({ seed: 42 })).toEqual(start({ mode: 'levels', seed: '42' }));
});

test.each(['uD,,r', 'uD / / r', '["uD", "", "r"]'])('the supply %s and numbers may be text', (supply) => {
  expect(custom({ columns: ' 3 ', supply })).toEqual(custom({ columns: 3, supply: ['uD', '', 'r'] }));
});

test('the standard board is 8 by 7, and differs by seed', () => {
  expect(formatBoard(start({ seed: 'a' }))).toMatch(/^([urdl]{7}\/){7}[urdl]{7}$/);
  expect(formatBoard(start({ seed: 'a' }))).not.toBe(formatBoard(start({ seed: 'b' })));
});

test('any position can be written and read back', () => {
  const property = fc.property(setups, choices, (setup, picks) => {
    const board = formatBoard(playGame(setup, picks).states.at(-1));
    expect(formatBoard(start({ ...setup, board }))).toBe(board);
  });
  fc.assert(property, SEEDED);
});

test('any text is a board, or is refused as one', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'urdlURDLurdl./ \nx?'), maxLength: 40, size: 'max' });
  const property = fc.property(texts, (board) => {
    let result;
    try {
      result = formatBoard(custom({ board }));
    } catch (error) {
      expect(error.message).toMatch(/^board /);
      return;
    }
    expect(result.replaceAll('/', '')).toBe(board.replace(/[\s/]/g, ''));
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
