import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ALL_SETS,
  after,
  allTiles,
  choices,
  OWN_SETS,
  playGame,
  setups,
} from '../../../../../test/support/words.js';
import {
  apply,
  createRecord,
  formatRecord,
  listTiles,
  parseRecord,
  replay,
  start,
  viewFor,
} from '../index.ts';
import { formatLink, parseLink } from '../link.ts';
import { readTileSet, tileSetOf } from './index.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each([
  ['english', 100, 26, 187],
  ['french', 102, 26, 197],
  ['spanish', 100, 28, 192],
  ['german', 102, 29, 202],
  ['dutch', 102, 26, 230],
  ['polish', 100, 32, 190],
  ['catalan', 100, 26, 189],
  ['norwegian', 100, 32, 202],
])('%s has %i tiles of %i letters, worth %i', (name, count, letters, points) => {
  const tiles = listTiles(name);
  expect(sum(tiles.map((tile) => tile.count))).toBe(count);
  expect(tiles).toHaveLength(letters + 1);
  expect(tiles.at(-1)).toEqual({ tile: '?', label: '?', count: 2, value: 0 });
  expect(sum(tiles.map((tile) => tile.count * tile.value))).toBe(points);
});

test.each(ALL_SETS)(
  'a game in %s keeps its tiles, and comes back from its record and its link',
  (_, tiles) => {
    const { all } = tileSetOf({ tiles });
    let plays = 0;
    const property = fc.property(setups, choices, (setup, picks) => {
      const { record, state } = playGame({ ...setup, tiles }, picks);
      expect(allTiles(state)).toBe(all);
      expect(replay(parseRecord(formatRecord(record)))).toEqual(state);
      expect(parseLink(formatLink(record))).toBe(formatRecord(record));
      plays += state.log.filter(({ type }) => type === 'play').length;
    });
    fc.assert(property, { seed: 17, numRuns: 6 });
    expect(plays).toBeGreaterThan(20);
  },
);

test('an English record names no set, and another names its own list', () => {
  expect(createRecord({ seed: 1, tiles: 'English' })).toEqual(createRecord({ seed: 1 }));
  expect(createRecord({ seed: 1, tiles: ' French' }).setup).toMatchObject({
    tiles: 'french',
    lexicon: 'french-1',
  });
  expect(createRecord({ seed: 1, tiles: 'polish' }).setup).toMatchObject({
    tiles: 'polish',
    lexicon: 'none',
  });
  expect(() => start({ seed: 1, tiles: 'klingon' })).toThrow(/no tile set "klingon".* english, french/);
});

describe('a tile of several letters', () => {
  const game = start({ seed: 1, tiles: 'spanish', layout: 'tournament', bag: '[CH]ICOCH? AÑO[LL]SSS' });

  test.each(['8H [CH]ICO', '8H CHICO', '8h chico', '8H ChICO'])('is one tile in %s', (move) => {
    expect(apply(game, move).events).toMatchObject([{ move: '8H [CH]ICO', words: ['CHICO'], score: 20 }]);
  });

  test('can be a blank', () => {
    expect(apply(game, '8H [ll]OC').events).toMatchObject([{ move: '8H [ll]OC', words: ['LLOC'], score: 8 }]);
  });

  test('cannot be made from two, along the play or across it', () => {
    const refusal = { ok: false, code: 'tile-split', reason: 'CH is one tile, and cannot be made from two.' };
    expect(apply(game, '8H [C][H]ICO')).toMatchObject(refusal);
    expect(apply(after(game, '8G OC', '-'), '9H HI')).toMatchObject(refusal);
  });

  test('needs its brackets in an exchange, where others see only a count', () => {
    expect(apply(game, '-HC').move).toBe('-CH');
    const exchanged = after(game, '-O[CH]?');
    expect(exchanged.log[0].move).toBe('-?[CH]O');
    expect(viewFor(exchanged, 1).log[0].move).toBe('-3');
  });

  test('is named by its label', () => {
    expect(apply(game, '8H RRICO').reason).toBe('The rack has no RR.');
    expect(apply(game, '8H KO').reason).toBe('"KO" has "K", which is no tile of this set.');
  });

  test('needs no brackets where its parts are no tiles', () => {
    const catalan = start({ seed: 1, tiles: 'catalan', bag: 'QUL·LNYAAII' });
    expect(apply(catalan, '-QUL·LNY').move).toBe('-[L·L][NY][QU]');
    expect(apply(catalan, '8H IĿLA').move).toBe('8H I[L·L]A');
  });
});

test('an accent may be typed apart from its letter', () => {
  const game = start({ seed: 1, tiles: 'spanish', bag: 'AÑOSSSS' });
  expect(apply(game, '8H AN\u0303O').move).toBe('8H AÑO');
});

test('Norwegian has letters that only a blank can be', () => {
  const game = start({ seed: 1, tiles: 'norwegian', bag: '?OOÆØÅS' });
  expect(apply(game, '8H zOO').move).toBe('8H zOO');
  expect(apply(game, '8H ZOO').reason).toBe('The rack has no Z.');
});

test('a blank is written with ? where there is no lower case, and as Turkish writes its two I’s', () => {
  const hebrew = start({ seed: 1, tiles: OWN_SETS.hebrew, layout: 'tournament', bag: '?אבגדהו' });
  expect(apply(hebrew, '8H ב[?ת]').events).toMatchObject([{ move: '8H ב[?ת]', words: ['בת'], score: 4 }]);
  const turkish = start({ seed: 1, tiles: OWN_SETS.turkish, bag: '??IİKRZ' });
  expect(apply(turkish, '8H KıRi').events).toMatchObject([{ move: '8H KıRi', words: ['KIRİ'] }]);
});

test.each([
  ['french', 'Œuf ça été', 'OEUF CA ETE'],
  ['spanish', 'año pingüino más ça', 'AÑO PINGUINO MAS ÇA'],
  ['german', 'größe café', 'GRÖSSE CAFÉ'],
  ['dutch', 'ĳs zeeën', 'IJS ZEEEN'],
  ['polish', 'żółć', 'ŻÓŁĆ'],
  ['catalan', 'plaça català coŀlegi', 'PLAÇA CATALA COL·LEGI'],
])('%s spells %s as %s', (tiles, text, spelled) => {
  expect(tileSetOf({ tiles }).respell(text)).toBe(spelled);
});

describe('a set’s table', () => {
  const rows = [
    ['A', 20, 1],
    ['CH', 3, 5],
    ['Ж', 9, 10],
  ];
  const join = (separator, lines = rows) => lines.map((row) => row.join(separator)).join('\n');
  const clean = join(',');

  test.each([
    ['commas', clean],
    ['semicolons and CRLF', `\ufeff${join(';').replaceAll('\n', ';;\r\n')}`],
    ['tabs and lower case', join('\t').toLowerCase()],
    ['quotes and decimals', clean.replace(/\d+/g, '"$&.0"')],
    ['a title and a header', `A set of 34 tiles\n\nLetter,Count,Value\n${clean}`],
    ['a spreadsheet’s hint', `sep=;\nLettre;Nombre;Valeur\n${join(';')}`],
    [
      'its values first',
      `Letter,Points,Number of tiles\n${join(
        ',',
        rows.map(([a, b, c]) => [a, c, b]),
      )}`,
    ],
    [
      'its letters last',
      `A set of 34 tiles\nValue,Count,Letter\n${join(
        ',',
        rows.map((row) => row.toReversed()),
      )}`,
    ],
    [
      'its letters in the middle',
      `Anzahl;Buchstabe;Wert\n${join(
        ';',
        rows.map(([a, b, c]) => [b, a, c]),
      )}`,
    ],
    [
      'numbered rows and a total',
      `${join(
        ',',
        rows.map((row, index) => [index + 1, ...row]),
      )}\nTotal,32,`,
    ],
    ['Macondo’s columns', `?,2,0,0\n${clean.replace('CH', '[CH]').replace(/$/gm, ',1')}`],
    [
      'MAGPIE’s columns',
      `?,?,2,0,0\n${join(
        ',',
        rows.map(([a, b, c]) => [a, a.toLowerCase(), b, c, 0]),
      )}`,
    ],
    ['a title with numbers', `Welsh tiles, 2024, 105 tiles\nSet 2\n${clean}`],
    ['a named blank', `${clean}\nJoker,2,0`],
    ['a blank named in another language', `${clean}\nПустышка;2;0`],
    ...['Litera;Punkty;Liczba', 'Letter;Punten;Aantal', 'Bokstav;Poeng;Antall', 'Буква;Очки;Количество'].map(
      (header) => [
        header,
        `${header}\n${join(
          ';',
          rows.map(([a, b, c]) => [a, c, b]),
        )}`,
      ],
    ),
    ['an empty blank', `${clean}\n,2,0`],
  ])('reads the same with %s', (_, tiles) => {
    expect(createRecord({ seed: 1, tiles }).setup.tiles).toBe('A 20 1 / CH 3 5 / Ж 9 10 / ? 2 0');
  });

  test.each([
    [`${clean}\nch,1,1`, 'Line 4: The tile CH is listed twice.'],
    [
      `Letter,Count,Value\nA,x,1\nB,40,1`,
      'Line 2: The count of A must be a whole number from 0 to 99, not "x".',
    ],
    [`CH,x,5\nB,40,1`, 'Line 1: The count of CH must be'],
    [`CH,,5\nB,40,1`, 'Line 1: The tile CH needs a count and a value.'],
    [`A,nine,one\nB,40,1`, 'Line 1: The count of A must be'],
    [`Letter,Count,Value\nA,,\nB,40,1`, 'Line 2: The tile A needs a count and a value.'],
    [`${clean}\nB,-1,1`, 'Line 4: The count of B must be'],
    [`${clean}\nB,1.5,1`, 'Line 4: The count of B must be'],
    [`${clean}\nB;1,5;1`, 'Line 4: The count of B must be'],
    [`${clean}\nB,,1`, 'Line 4: The tile B needs a count and a value.'],
    [`${clean}\nB,,1,0`, 'Line 4: The tile B needs a count and a value.'],
    [`${clean}\nB,1,100`, 'Line 4: The value of B must be'],
    [`${clean}\n?,2,1`, 'Line 4: A blank is worth 0, not "1".'],
    [`${clean}\n?,5,0`, 'Line 4: The count of ? must be a whole number from 0 to 4'],
    [`${clean}\n\ufffd,1,1`, 'Line 4: The letter cannot be read. Save the table as UTF-8'],
    [`${clean}\nABCD,1,1`, 'Line 4: "ABCD" is no tile.'],
    ['A,5,1\nB,5,1\n\n', 'Line 2: The set ends with 12 tiles, and needs 32 to fill the racks.'],
    ['A,99,1\nB,99,1\nC,9,1', 'Line 3: The set ends with 209 tiles, and the limit is 200.'],
    [`${OWN_SETS.largest}\nΩ,1,1`, 'Line 61: A set can have at most 60 different letters.'],
    [`${clean}\n`.repeat(1000), 'The tile set is over the limit of 20 kB.'],
  ])('is refused with its line: %$', (tiles, message) => {
    expect(() => start({ seed: 1, tiles })).toThrow(message);
  });

  test('a spreadsheet’s own file is refused with what to do', () => {
    expect(() => readTileSet('PK\x03\x04\x14\0\x06\0xl/workbook.xml')).toThrow('save it as "CSV UTF-8"');
  });
});
