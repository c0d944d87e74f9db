import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { addMove, createRecord, formatRecord, parseRecord, redo, replay, undo } from './index.ts';

const sample = playGame({ mode: 'classic', seed: 'sample' }, [1, 2, 5, 3]).record;
const text = formatRecord(sample);
const edited = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
const open = (record) => replay(parseRecord(record));

test('a record replays to the same state', () => {
  const property = fc.property(setups, choices, (setup, picks) => {
    const { record, states } = playGame(setup, picks);
    expect(open(formatRecord(record))).toEqual(states.at(-1));
  });
  fc.assert(property, SEEDED);
});

test('undo is exact, and redo undoes it, through the text too', () => {
  const property = fc.property(setups, choices, fc.nat(), (setup, picks, wanted) => {
    const { record, states } = playGame(setup, picks);
    const steps = wanted % states.length;
    let current = record;
    for (let step = 0; step < steps; step++) current = undo(current);
    current = parseRecord(formatRecord(current));
    expect(replay(current)).toEqual(states.at(-1 - steps));
    expect(current.assisted).toBe(steps > 0);

    for (let step = 0; step < steps; step++) current = redo(current);
    expect(replay(current)).toEqual(states.at(-1));
  });
  fc.assert(property, SEEDED);
});

test('a new move forgets the undone ones, and the game stays assisted', () => {
  expect(addMove(undo(sample), 'a1')).toMatchObject({ undone: [], assisted: true });
});

test('undo and redo with nothing to do change nothing', () => {
  const empty = createRecord({ seed: 'a' });
  expect(undo(empty)).toBe(empty);
  expect(redo(sample)).toBe(sample);
});

test('a record re-saved by an editor reads the same', () => {
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(parseRecord(resaved)).toEqual(sample);
});

test.each([
  ['', 'The record is empty.'],
  ['hello', 'The record should begin with "{", not "hello".'],
  [undefined, 'A record must be text, not undefined.'],
  ['{}', 'The record\'s "format" is missing.'],
  [edited({ format: 2, moves: 'later' }), 'from a newer version of Tileturn (format 2)'],
  [edited({ rules: 2 }), 'from a newer version of Tileturn (rules 2)'],
  [edited({ rules: 0 }), 'The record\'s "rules" cannot be 0.'],
  [edited({ game: 'words' }), 'The record is of the game "words", not "turn".'],
  [edited({ moves: ['a1', 7] }), 'The record\'s "moves.1" cannot be 7.'],
  [edited({ moves: [sample.moves[0], 'z9'] }), 'Move 2 of the record is illegal. z9 is off the board'],
  [edited({ undone: ['z9'] }), 'Move 5 of the record is illegal.'],
  [edited({ setup: { mode: 'custom', seed: 'a', faces: 2 } }), 'faces must be'],
  [text.padEnd(1_000_001), 'over the limit of 1 MB'],
  [edited({ note: 'é'.repeat(500_000) }), 'over the limit of 1 MB'],
])('a bad record is refused with its cause: %#', (record, message) => {
  expect(() => open(record)).toThrow(message);
});

test('replay refuses newer rules, and a record’s text', () => {
  expect(() => replay({ ...sample, rules: 9 })).toThrow('newer version');
  expect(() => replay(text)).toThrow('Use parseRecord');
});

test('a record of exactly 1 MB opens', () => {
  expect(open(text.padEnd(1_000_000))).toEqual(replay(sample));
});

test('a record cut anywhere is named as cut', () => {
  for (let length = 1; length < text.length; length++) {
    expect(() => parseRecord(text.slice(0, length))).toThrow('cut short');
  }
});

test('any value in any field opens, or is refused by our own checks', () => {
  const fields = fc.constantFrom(...Object.keys(JSON.parse(text)));
  const property = fc.property(fields, fc.jsonValue(), (field, value) => {
    let state;
    try {
      state = open(edited({ [field]: value }));
    } catch (error) {
      expect(error.constructor).toBe(Error);
      return;
    }
    expect(state.turns).toBe(field === 'moves' ? value.length : 4);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
