// Game files and positions in other tile sets than English.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../../../../test/support/games.js';
import { ALL_SETS, choices, OWN_SETS, playGame, setups } from '../../../../test/support/words.js';
import { ruleHeadersIn, warnOfOtherSets } from './gcg/rule-headers.ts';
import {
  createRecord,
  formatCgp,
  formatGcg,
  formatRecord,
  parseCgp,
  parseGcg,
  parseRecord,
  replay,
  start,
} from './index.ts';
import { formatLink, parseLink } from './link.ts';
import { openFile } from './open-file.ts';
import { tileSetOf } from './tile-sets/index.ts';

const HEAD = '#player1 a Ann\n#player2 b Bo\n';
const SPANISH = readFileSync('test/golden/words-export-2-spanish.gcg', 'utf8');
/** French gives 44 for it, and English 22. */
const KIWI = '>a: AEIIKSW 8G KIWI +44 44\n';
const POLISH = `${HEAD}>a: AĄKMŚŹŻ 8G MĄKA +20 20\n`;
const read = (text, options) => parseGcg(Buffer.from(text), options);
const positionWith = (row, racks = '/', opcodes = '') =>
  `${'15/'.repeat(7)}${row}${'/15'.repeat(7)} ${racks} 0/0 0 ${opcodes}`.trim();
const unclearAmong = (...candidates) =>
  expect.objectContaining({ code: 'tile-set-unclear', values: expect.objectContaining({ candidates }) });

test.each(ALL_SETS)('a game in %s survives export and import', (_, tiles) => {
  const { id } = tileSetOf({ tiles });
  const property = fc.property(setups, choices, fc.nat(30), (setup, picks, split) => {
    const early = playGame({ ...setup, tiles }, picks.slice(0, split)).state;
    const resumed = early.resigned.includes(true)
      ? []
      : [playGame({ ...setup, cgp: formatCgp(early) }, picks).state];
    for (const state of [playGame({ ...setup, tiles }, picks).state, ...resumed]) {
      const { board, scores, log, racks, toPlay, layout } = state;
      const text = formatGcg(state);
      const imported = read(text);
      expect(imported).toMatchObject({ tiles: id, warnings: [] });
      expect(replay(imported.record)).toMatchObject({ board, scores, log });
      expect(formatGcg(replay(imported.record))).toBe(text);
      expect(parseLink(formatLink(imported.record))).toBe(formatRecord(imported.record));
      expect(text).not.toMatch(
        /\p{Script=Cherokee}|^#(?!character-encoding |player\d |description |rack\d |tile-distribution )/mu,
      );

      if (state.resigned.includes(true)) continue;
      const cgp = formatCgp(state);
      const fromMover = (items) => [...items.slice(toPlay), ...items.slice(0, toPlay)];
      const [rack, ...otherRacks] = fromMover(racks);
      expect(parseCgp(cgp)).toMatchObject({
        tiles: id,
        layout,
        board,
        rack,
        otherRacks,
        scores: fromMover(scores),
      });
      expect(cgp).not.toMatch(/\p{Script=Cherokee}/u);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 3 });
});

describe('the set of a game file', () => {
  test.each([
    ['#tile-distribution French', 'french'],
    ['#tile-set french', 'french'],
    ['#note LetterDistribution: french', 'french'],
    ['#lexicon ODS9', 'french'],
    ['#lexicon RD29', 'german'],
    ['#lexicon CSW24', 'english'],
    ['#lexicon OSPS49\n#tile-distribution french', 'french'],
    ['#lexicon Mine', 'french'],
  ])('with %j is %s, and so is that of its export', (header, tiles) => {
    const imported = read(`${HEAD}${header}\n${KIWI}`);
    expect([imported.tiles, imported.record.setup.tiles ?? 'english']).toEqual([tiles, tiles]);
    expect(read(formatGcg(replay(imported.record))).record).toEqual(imported.record);
  });

  test.each([
    [POLISH, 'polish', 0],
    [POLISH.replaceAll('20', '21'), 'polish', 1],
    [`${HEAD}>a: 8G KIWI +22 22`, 'english', 0],
    [`${HEAD}>a: 8G KIWI +23 23`, 'english', 1],
    // German would give the first score, but that is too little to go on.
    [`${HEAD}>a: 8G CAB +16 16\n>b: 8G ...S +99 99`, 'english', 2],
  ])('that names none is the best fit: %#', (text, tiles, warnings) => {
    expect(read(text)).toMatchObject({ tiles, warnings: { length: warnings } });
  });

  test('is asked for if several fit, and the caller’s wins over the file’s', () => {
    const text = `${HEAD}>a: 8G CAB +12 12`;
    expect(() => read(text)).toThrow(unclearAmong('polish', 'catalan'));
    expect(() => read(text)).toThrow('Its tiles fit Polish and Catalan.');
    const { tiles, warnings, record } = read(`#tile-distribution klingon\n${text}`, { tiles: 'catalan' });
    expect([tiles, warnings, record.setup.lexicon]).toEqual(['catalan', [], 'none']);
    expect(formatGcg(replay(record)).match(/^#tile.*/gm)).toEqual(['#tile-distribution catalan']);
  });

  test.each([
    [`${HEAD}#tile-distribution klingon\n${KIWI}`, /^Line 3: There is no tile set "klingon"/],
    [`${POLISH}>b: 1A ŻAL +8 8`, 'Line 4: The word is not connected'],
    [POLISH.replace('+20', 'x'), 'Line 3: The score must be a whole number'],
    [`#lexicon FILE2017\n${POLISH}`, 'Line 4: The rack "AĄKMŚŹŻ" has "Ą", which is no tile of this set.'],
  ])('refusal %# names the line and the real cause', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test.each([
    ['Windows-1250', { Ą: '\xa5', Ś: '\x8c', Ź: '\x8f', Ż: '\xaf' }],
    ['ISO 8859-2', { Ą: '\xa1', Ś: '\xa6', Ź: '\xac', Ż: '\xaf' }],
  ])('shows that it was saved as %s', (_, bytes) => {
    const file = Buffer.from(
      POLISH.replace(/[ĄŚŹŻ]/g, (letter) => bytes[letter]),
      'latin1',
    );
    expect(parseGcg(file)).toEqual(read(POLISH));
  });
});

test.each(JSON.parse(readFileSync('test/golden/words-records-1-imports.json', 'utf8')))(
  'French game %$, which an earlier release imported as English, stays English and says so',
  ({ record }) => {
    const state = replay(parseRecord(record));
    const text = formatGcg(state);
    expect(state.tiles).toBeUndefined();
    expect(text).not.toMatch(/FRA20|french/);
    expect(read(text).tiles).toBe('english');
    expect(warnOfOtherSets(ruleHeadersIn(state.source.headers), tileSetOf(state))).toMatchObject([
      { code: 'imported-as-english' },
    ]);
  },
);

describe('tiles of several letters', () => {
  const sample = read(SPANISH);

  test('are exported as they were first released', () => {
    expect(sample).toMatchObject({ tiles: 'spanish', warnings: [], players: [{ score: 34 }, { score: 16 }] });
    expect(formatGcg(replay(sample.record))).toBe(SPANISH);
  });

  test.each([
    ['no brackets', SPANISH.replace(/[[\]]/g, '')],
    ['no brackets and no header', SPANISH.replace(/[[\]]|#tile.*/g, '')],
    ['Quackle’s bars', SPANISH.replace(/[[\]]/g, '|')],
  ])('are read the same with %s', (_, text) => {
    expect(read(text)).toEqual(sample);
    expect(createRecord({ gcg: text, tiles: 'spanish' }).setup.gcg).toContain('AC[CH]IÑOO 8G [CH]ICO');
  });

  test.each([
    ['spanish', 'ACHEIOS 8G CHE +16 16', 'ACEHIOS 8G CHE +16'],
    ['spanish', 'CHE 8G CHE +12 12', '[CH]E 8G [CH]E +12'],
    ['spanish', 'ACHEIOST -CH +0 0', 'A[CH]EIOST -[CH] +0'],
    ['spanish', 'AEILLOS -LL +0 0', 'AEILLOS -LL +0'],
    ['spanish', 'RR (RR) -8 -8', '[RR] ([RR]) -8'],
    ['spanish', 'RR (RR) -2 -2', 'RR (RR) -2'],
    ['spanish', 'A (challenge) +5 5', 'A (challenge) +5'],
    ['catalan', 'AEL·LNYQUST 8G ANY +22 22', 'AE[L·L][NY][QU]ST 8G A[NY] +22'],
  ])('in %s, %s is settled by its rack and its score', (tiles, line, standard) => {
    const { record, warnings } = read(`${HEAD}>a: ${line}`, { tiles });
    expect(warnings).toEqual([]);
    expect(record.setup.gcg).toContain(`>a: ${standard}`);
    expect(parseRecord(formatRecord(record))).toEqual(record);
  });

  test('are named by their letters in a warning', () => {
    expect(read(`${HEAD}>a: [CH][CH] - +0 0`).warnings).toEqual([
      'Line 3: The rack [CH][CH] has more of the tile CH than the set has left.',
    ]);
  });
});

describe('a position', () => {
  const spanish = positionWith('6[CH]I[ll]O5', 'AEIO[RR]ST/', 'ld spanish;');

  test.each([
    spanish,
    spanish.replace('ld spanish;', '-lex FILE2017'),
    spanish.replace(' ld spanish;', ''),
    spanish.replace(/[[\]]/g, ''),
    spanish.replace(/[[\]]/g, '|'),
  ])('%s is the same Spanish one', (cgp) => {
    expect(formatCgp(parseCgp(cgp))).toBe(spanish);
    expect(createRecord({ seed: 's', cgp }).setup).toMatchObject({ tiles: 'spanish', lexicon: 'spanish-1' });
  });

  test('keeps two Ls apart on a rack of eight', () => {
    const record = createRecord({
      seed: 's',
      cgp: positionWith('15', 'AEILLOST/'),
      rack: 8,
      tiles: 'spanish',
    });
    const state = replay(parseRecord(formatRecord(record)));
    expect([state.racks[0], parseCgp(formatCgp(state)).rack]).toEqual(['AEILLOST', 'AEILLOST']);
  });

  test('is in the caller’s set, whatever it names', () => {
    const cgp = positionWith('6CAB6', '/', 'ld klingon;');
    expect([
      parseCgp(cgp, { tiles: 'dutch' }).tiles,
      start({ seed: 's', cgp, tiles: 'dutch' }).tiles,
    ]).toEqual(['dutch', 'dutch']);
    expect(formatCgp(parseCgp(cgp, { tiles: OWN_SETS.turkish }))).toMatch(
      / tileturn-tiles A,3,1\/B,3,2\/\S+;$/,
    );
  });

  test('that names no set is in the one that has its tiles, or else the caller is asked', () => {
    expect(parseCgp(positionWith('6BÄR6')).tiles).toBe('german');
    expect(() => parseCgp(positionWith('6BäR6'))).toThrow(unclearAmong('german', 'norwegian'));
    expect(() => parseCgp(positionWith('6ŻAL7'))).toThrow('Line 1: Row 8 must have 15 spaces, not 16.');
  });

  test('with too many of an English tile is not quietly taken for another set', () => {
    const cgp = positionWith('6ZZ7');
    expect(parseCgp(cgp).tiles).toBe('english');
    expect(() => openFile(Buffer.from(cgp))).toThrow('The position has 2 of the tile Z, and the set only 1.');
    expect(openFile(Buffer.from(cgp), { tiles: 'dutch' }).state.tiles).toBe('dutch');
  });
});
