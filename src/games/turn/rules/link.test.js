import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carefulGame, choices, countUpTo, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { streamKey } from '../../../core/random.ts';
import { createRecord, formatRecord, parseRecord } from './index.ts';
import { formatLink, parseLink } from './link.ts';

const standard = (record) => parseRecord(formatRecord(record));
const daily = standard(carefulGame({ mode: 'daily', seed: '2026-12-25' }, 30).record);
const code = formatLink(daily);

/** A code with a true length and check around any contents. */
function sealed(head, moves = '') {
  const body = `${Buffer.from(head).toString('base64url')}.${moves}`;
  return `1.${body.length.toString(36)}.${body}${streamKey(body, 'link').toString(36).padStart(7, '0')}`;
}

test('any game comes back whole from its code, which needs no escaping', () => {
  const property = fc.property(setups, choices, fc.boolean(), (setup, picks, assisted) => {
    const record = standard({ ...playGame(setup, picks).record, assisted });
    const link = formatLink(record);
    expect(link).toMatch(/^[\w.-]+[a-z\d]$/);
    expect(parseRecord(parseLink(link))).toEqual(record);
  });
  fc.assert(property, SEEDED);
});

test.each([
  [{ mode: 'classic', seed: 'Grüße 🎲 \ud83d "&' }, []],
  [{ mode: 'puzzle', board: 'r../ur./ur./ldr' }, ['a4']],
  [{ mode: 'blitz', seed: 'b' }, ['a1', 'stop']],
  [{ mode: 'custom', seed: '', board: 'uul/dru/rdl', supply: ['l', '', 'R'] }, ['c1']],
])('so does %j', (setup, moves) => {
  const record = standard({ ...createRecord(setup), moves });
  expect(parseRecord(parseLink(formatLink(record)))).toEqual(record);
});

test('a Blitz keeps its clock', () => {
  const record = standard({ ...createRecord({ mode: 'blitz', seed: 'b' }), clock: 12_345 });
  expect(parseRecord(parseLink(formatLink(record)))).toEqual(record);
});

test('a whole Daily is under 80 characters', () => {
  expect(daily.moves).toHaveLength(30);
  expect(code.length).toBeLessThan(80);
});

const JUNK = [
  '',
  '.',
  ').',
  ']',
  '%29',
  '?utm_source=chat&fbclid=IwAR0abcdefghijklmnopqrstuvwxyz',
  '&s=1',
  'thanks',
];

test.each(JUNK)('added %j is ignored, and does not hide a cut anywhere', (junk) => {
  expect(parseLink(code + junk)).toBe(formatRecord(daily));
  for (const length of countUpTo(code.length)) {
    expect(() => parseLink(code.slice(0, length) + junk)).toThrow('cut short');
  }
});

test('no changed character gives another game', () => {
  for (const index of countUpTo(code.length)) {
    const changed = code.slice(0, index) + (code[index] === '7' ? '8' : '7') + code.slice(index + 1);
    expect(() => parseLink(changed)).toThrow('The link is');
  }
});

test.each([
  ['a newer format', `2${code.slice(1)}`, 'newer version'],
  ['newer rules', sealed('2,0,0,"levels","a"'), 'newer version'],
  ['a bad setup', sealed('1,0,0,"zen","a"'), 'mode must be one of'],
  ['a head that is not JSON', sealed('1,0,0,"levels'), 'damaged'],
  ['a move that no board has', sealed('1,0,0,"levels","a"', '0z'), 'damaged'],
  ['over 1 MB', sealed('1,0,0,"levels","a"', '0'.repeat(1_000_001)), 'link is over the limit of 1 MB'],
  [
    'a record that unpacks to over 1 MB',
    sealed('1,0,0,"levels","a"', '0'.repeat(250_000)),
    'record is over the limit',
  ],
])('a code with %s is refused', (_, link, cause) => {
  expect(() => parseLink(link)).toThrow(cause);
});
