import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../test/support/games.js';
import { choices, playGame, setups } from '../../../../test/support/words.js';
import { encodeLink } from '../../../core/link.ts';
import { formatRecord, parseGcg, undo } from './index.ts';
import { formatLink, parseLink } from './link.ts';

const [picks] = fc.sample(fc.array(fc.noBias(fc.nat()), { minLength: 400, maxLength: 400 }), {
  ...SEEDED,
  numRuns: 1,
});
const game = playGame({ seed: 'k3x9a' }, picks);
const code = formatLink(game.record);

test('any game comes back whole from its code, which needs no escaping', () => {
  const property = fc.property(setups, choices, fc.boolean(), (setup, moves, assisted) => {
    const record = { ...playGame(setup, moves).record, assisted };
    expect(formatLink(record)).toMatch(/^[\w.-]+[a-z\d]$/);
    expect(parseLink(formatLink(record))).toBe(formatRecord(record));
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test('an imported game comes back at the same move', () => {
  const record = undo(
    parseGcg(Buffer.from('#player1 a\n#player2 b\n>a: - +0 0\n#note Hm\n>b: - +0 0')).record,
  );
  expect(parseLink(formatLink(record))).toBe(formatRecord({ ...record, undone: [] }));
});

test('a whole game is under 400 characters', () => {
  expect(game.state.bag).toBe('');
  expect(code.length).toBeLessThan(400);
});

test.each(['.', ').', '_', '?utm_source=chat', ' and more'])('%j after a code is ignored', (junk) => {
  expect(parseLink(code + junk)).toBe(parseLink(code));
});

test('a code cut anywhere is named as cut, and one changed anywhere is refused', () => {
  for (let length = 0; length < code.length; length++) {
    expect(() => parseLink(code.slice(0, length))).toThrow('cut short');
    expect(() => parseLink([...code].with(length, code[length] === '7' ? '8' : '7').join(''))).toThrow(
      /^The link/,
    );
  }
});

test.each([
  [[3, 0, 's'], '', 'newer version'],
  [['1'], '', 'damaged'],
  [[1, 0, 's', 'ab'], '', 'damaged'],
  [[1, 0, 's', [[], []]], 'AB', 'damaged'],
  [[1, 0, 's', [[], []]], '450AB', 'damaged'],
  [[1, 0, 's', [[], []]], '-0AB', 'Move 2 of the record is illegal.'],
])('a true frame around %j and %j is refused', (head, moves, message) => {
  expect(() => parseLink(encodeLink(head, moves))).toThrow(message);
});

test('a game too long for a link is refused when it is written', () => {
  const { record } = parseGcg(
    Buffer.from(`#player1 a\n#player2 b\n>a: - +0 0\n#note ${'a'.repeat(800_000)}`),
  );
  expect(() => formatLink(record)).toThrow('The link is over the limit of 1 MB.');
});
