import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { formatRecord, parseRecord, replay } from './index.ts';

const RUNS = { ...SEEDED, numRuns: 1500 };
const samples = fc
  .sample(fc.tuple(setups, choices), { seed: SEEDED.seed, numRuns: 12 })
  .map(([setup, picks]) => playGame(setup, picks.slice(0, 6)).record);
const records = fc.constantFrom(...samples, {
  ...samples[0],
  setup: { mode: 'puzzle', board: 'r../uul' },
  moves: ['c2'],
});

/** Either the text is a game that survives being written again, or the refusal is one of ours. */
function outcomeOf(text) {
  let record;
  try {
    record = parseRecord(text);
    replay(record);
  } catch (error) {
    // A TypeError or a RangeError would be a crash, and not a refusal.
    expect(error.constructor).toBe(Error);
    expect(error.message).toMatch(/^.{10,400}$/s);
    return 'refused';
  }
  expect(parseRecord(formatRecord(record))).toEqual(record);
  return 'opened';
}

function fuzz(texts) {
  const outcomes = new Set();
  fc.assert(
    fc.property(texts, (text) => void outcomes.add(outcomeOf(text))),
    RUNS,
  );
  return [...outcomes].sort();
}

test('any text or JSON is refused with a cause', () => {
  expect(fuzz(fc.oneof(fc.string({ unit: 'binary' }), fc.json()))).toEqual(['refused']);
});

test('a record with characters cut, added or changed opens or is refused with a cause', () => {
  const insertions = fc.string({ unit: fc.constantFrom(...'{}[]",:\\-.019eaduUrx/ \n\0é'), maxLength: 3 });
  const texts = fc.tuple(records, fc.nat(), fc.nat(4), insertions).map(([record, place, cut, insertion]) => {
    const text = formatRecord(record);
    const at = place % text.length;
    return text.slice(0, at) + insertion + text.slice(at + cut);
  });
  expect(fuzz(texts)).toEqual(['opened', 'refused']);
});

test('a record with any value in any field opens or is refused with a cause', () => {
  const outer = fc.constantFrom('format', 'game', 'rules', 'setup', 'moves', 'undone', 'assisted', 'clock');
  const inner = fc.constantFrom(
    ...'mode seed rows columns faces action locks board supply __proto__'.split(' '),
  );
  const values = fc.oneof(
    fc.jsonValue(),
    fc.integer({ min: -2, max: 20 }),
    fc.array(fc.string({ maxLength: 3 })),
  );
  const texts = fc
    .tuple(records, outer, inner, fc.boolean(), values)
    .map(([record, field, option, isInner, value]) => {
      const change = isInner ? { setup: { ...record.setup, [option]: value } } : { [field]: value };
      return JSON.stringify({ format: 1, ...record, ...change });
    });
  expect(fuzz(texts)).toEqual(['opened', 'refused']);
});

test('no record that is cut short opens', () => {
  const texts = fc
    .tuple(records.map(formatRecord), fc.nat())
    .map(([text, at]) => text.slice(0, at % text.length));
  expect(fuzz(texts)).toEqual(['refused']);
});
