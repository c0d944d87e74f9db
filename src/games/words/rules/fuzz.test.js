import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../test/support/games.js';
import { allTiles, choices, ENGLISH_TILES, playGame, setups } from '../../../../test/support/words.js';
import { decodeLink, encodeLink } from '../../../core/link.ts';
import {
  formatCgp,
  formatGcg,
  formatRecord,
  parseCgp,
  parseGcg,
  parseRecord,
  replay,
  start,
  viewFor,
} from './index.ts';
import { formatLink, parseLink } from './link.ts';

const games = fc
  .sample(fc.tuple(setups, choices), { ...SEEDED, numRuns: 6 })
  .map(([setup, picks]) => playGame(setup, picks.slice(0, 12)));
const sample = readFileSync('test/golden/words-game-1.gcg', 'utf8');

const PIECES = [
  ...'\n\r\t #>:+-()?./;"{[,0159AQaz\0é\ud83d',
  '#note ',
  '\n#rack1 ',
  '--',
  '999999999999',
  'null',
  '',
];
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 2 }));
const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 0, 1, 1, 2, 30), piece);

function damaged(texts) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce((edited, [at, count, added]) => {
        const index = at % (edited.length + 1);
        return edited.slice(0, index) + added + edited.slice(index + count);
      }, text),
    );
}

/** Each input is either refused in our own words, or opens as something that `check` accepts. Both must happen. */
function fuzz(inputs, open, refusal, check) {
  const outcomes = new Set();
  const property = fc.property(inputs, (input) => {
    let opened;
    try {
      opened = open(input);
    } catch (error) {
      expect(error.constructor).toBe(Error);
      expect(error.message).toMatch(refusal);
      // A reader names the line by catching an error, which would hide a crash.
      expect(error.message).not.toMatch(/Cannot read|is not (a function|iterable)|Invalid/);
      outcomes.add('refused');
      return;
    }
    check(opened);
    outcomes.add('opened');
  });
  fc.assert(property, { ...SEEDED, numRuns: 600 });
  expect(outcomes.size).toBe(2);
}

test('a damaged game file is refused with its line, or opens and survives an export', () => {
  const files = damaged([sample, sample, sample, ...games.map(({ state }) => formatGcg(state))]).map((text) =>
    Buffer.from(text),
  );
  fuzz(
    fc.oneof({ arbitrary: files, weight: 9 }, fc.uint8Array()),
    parseGcg,
    /^Line \d+: .{10,200}$/,
    ({ players, record }) => {
      expect(parseRecord(formatRecord(record))).toEqual(record);
      expect(parseGcg(Buffer.from(formatGcg(replay(record))))).toMatchObject({ players, record });
    },
  );
});

test('a damaged position is refused with its line, or is written as it was read', () => {
  const texts = damaged(games.map(({ state }) => formatCgp(viewFor(state, 0))));
  fuzz(texts, parseCgp, /^Line \d+: .{10,200}$/, (position) =>
    expect(parseCgp(formatCgp(position))).toEqual(position),
  );
  fuzz(
    texts,
    (cgp) => start({ seed: 's', cgp }),
    /^cgp is refused/,
    (state) => expect(allTiles(state)).toBe(ENGLISH_TILES),
  );
});

test('a damaged record is refused, or has all its tiles', () => {
  const texts = damaged(games.map(({ record }) => formatRecord(record)));
  fuzz(
    texts,
    (text) => replay(parseRecord(text)),
    /^.{10,400}$/s,
    (state) => expect(allTiles(state)).toBe(ENGLISH_TILES),
  );
});

test('a true frame around damaged contents is refused, or is a game', () => {
  const { head, moves } = decodeLink(formatLink(games[0].record));
  const heads = fc
    .tuple(fc.nat(12), fc.jsonValue({ maxDepth: 2 }))
    .map(([index, value]) => head.toSpliced(index, 1, value));
  const codes = fc.oneof(
    heads.map((values) => encodeLink(values, moves)),
    damaged([moves]).map((text) => encodeLink(head, text)),
  );
  fuzz(codes, parseLink, /^.{10,400}$/s, (text) =>
    expect(allTiles(replay(parseRecord(text)))).toBe(ENGLISH_TILES),
  );
});
