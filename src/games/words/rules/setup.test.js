import { describe, expect, test } from 'vitest';
import { after, allTiles, ENGLISH_TILES } from '../../../../test/support/words.js';
import { createRecord, formatCgp, parseCgp, start, viewFor } from './index.ts';
import { LAYOUTS } from './layouts.ts';
import { without } from './tiles.ts';

const BOARD = '15/15/15/15/15/15/15/7CaB5/15/15/15/15/15/15/15';
const CGP = `${BOARD} ?AE/XZ 12/-3 1`;

describe('a setup', () => {
  test('is put in its standard spelling', () => {
    const layout = LAYOUTS.islands.replace(/.{15}/g, '$&\r\n');
    expect(
      createRecord({ seed: 5, players: ' Zoe\u0308\n\x85Li ,you, Computer : HARD', rack: '8', layout }).setup,
    ).toEqual({
      seed: '5',
      players: [{ name: 'Zoë Li' }, {}, { level: 'hard' }],
      rack: 8,
      layout: 'islands',
      lexicon: 'standard-1',
    });
  });

  test.each([
    [{ seed: undefined }, 'seed is missing.'],
    [{ colour: 'red' }, 'A setup has no field "colour".'],
    [{ players: 'a' }, 'players must list two to four, not 1.'],
    [{ players: 'a,b,c,d,e' }, 'players must list two to four, not 5.'],
    [{ players: 'a, computer:god' }, /level must be one of easy, medium, hard, expert, master, not "god"/],
    [{ players: ['a', 'b'.repeat(41)] }, /is over 40 characters/],
    [{ rack: 9 }, 'rack must be 7 or 8, not 9.'],
    [{ layout: 'lawn' }, /layout must be one of meadow, .* not "lawn"/],
    [{ layout: '_'.repeat(224) }, 'layout must have 225 spaces, not 224.'],
    [{ layout: '_'.repeat(225) }, 'layout needs a start space, written m.'],
    [{ layout: `m${'_'.repeat(223)}z` }, /layout has "z" at O15/],
    [{ bag: 'QQ' }, 'bag has more of "Q" than are left to draw.'],
    [{ cgp: CGP, bag: 'Z' }, 'bag has more of "Z" than are left to draw.'],
    [{ cgp: 'nonsense' }, 'cgp is refused. Line 1: The board must have 15 rows, not 1.'],
    [{ cgp: `${BOARD} ??/ 0/0 0` }, 'The position has 3 of the tile blank, and the set only 2.'],
    [{ cgp: CGP, players: 'a,b,c' }, 'The position has 2 racks, for 3 players.'],
    [{ cgp: `${BOARD} AAAAAAAA/ 0/0 0`, rack: 7 }, 'The rack AAAAAAAA has over 7 tiles.'],
    [{ cgp: CGP.replace('15', 'A14'), layout: 'islands' }, 'There is a tile on A1, which is blocked.'],
    [{ gcg: '#player1 a' }, 'gcg is refused. Line 1: The header #player2 is missing.'],
    [{ gcg: '#player1 a\n#player2 b', cgp: CGP }, 'A setup with gcg takes neither cgp nor bag.'],
  ])('%j is refused', (fields, message) => {
    expect(() => start({ seed: 's', ...fields })).toThrow(message);
  });
});

describe('CGP', () => {
  test('is read', () => {
    expect(parseCgp(CGP)).toEqual({
      tiles: 'english',
      layout: LAYOUTS.tournament,
      board: `${'.'.repeat(112)}CaB${'.'.repeat(110)}`,
      rack: '?AE',
      otherRacks: ['XZ'],
      scores: [12, -3],
      scoreless: 1,
    });
  });

  test.each([
    `\ufeff\r\n ${CGP}\t\r\n\r\n`,
    CGP.replaceAll(' ', '\u00a0 ').replace('-', '−'),
    CGP.replace('?AE', 'ea?'),
    `${CGP} lex CSW21; bdn CrosswordGame; lm 8H CaB; tmr 1000/2000;`,
    `${CGP} -lex CSW24;`,
    `${CGP} note var x; id lex RD28;`,
    `${CGP} -note var x`,
    `${CGP} lex RD28; ld english;`,
    `${CGP} lex DISCOVER;`,
    `${CGP} -lex NWL23 -ld english -bdn standard15 -var classic -bb 50 -wmp false`,
    `${CGP} lm -LD; ld English; mcnz 4;`,
  ])('%j is the same position', (text) => {
    expect(formatCgp(parseCgp(text))).toBe(CGP);
  });

  test.each([
    ['', 'Line 1: The position is empty.'],
    [`\n${CGP.replace('CaB5', 'CaB6')}`, 'Line 2: Row 8 must have 15 spaces, not 16.'],
    [CGP.replace('CaB', 'CÉB'), 'Line 1: Row 8 has "É". Use only A to Z and numbers.'],
    [BOARD, 'Line 1: The racks are missing after the board.'],
    [`${BOARD} ABC 0/0 0`, 'Line 1: There must be two to four racks, joined by "/", not "ABC".'],
    [`${BOARD} A1/ 0/0 0`, 'Line 1: The rack "A1" must have only A to Z and "?".'],
    [`${BOARD} AAAAAAAAA/ 0/0 0`, 'Line 1: The rack "AAAAAAAAA" has over 8 tiles.'],
    [`${BOARD} /`, 'Line 1: The scores are missing after the racks.'],
    [`${BOARD} / 0/x 0`, 'Line 1: The scores must be 2 whole numbers, joined by "/", not "0/x".'],
    [`${BOARD} / 0/0`, 'Line 1: The number of scoreless turns is missing after the scores.'],
    [`${BOARD} / 0/0 -1`, 'Line 1: The number of scoreless turns cannot be "-1".'],
    [`${CGP} ld klingon;`, /^Line 1: There is no tile set "klingon"/],
    [
      `${CGP.replace('CaB', '[CH]aB')} lex OSPS49;`,
      'Line 1: Row 8 has "[CH]", which is no tile of this set.',
    ],
    [`${CGP} -lex CSW24 -var wordsmog`, 'uses the variant "wordsmog"'],
    [`${CGP} lex CSW24; BB 35`, 'uses a bonus of "35" for seven tiles'],
    [`${CGP} bdn Crossplay;`, 'uses the board "Crossplay"'],
    [`${CGP} bdn SuperCrosswordGame;`, 'This is a 21 × 21 game'],
    [`${Array(21).fill(21).join('/')} / 0/0 0`, 'This is a 21 × 21 game'],
    [CGP.replace('/7CaB5', '/ 7CaB5'), 'Line 1: The board must have 15 rows, not 8.'],
    [`${CGP} 7`, 'Line 1: "7" is no opcode.'],
    [`${CGP}\n${CGP}`, /^Line 2: A position is one line/],
    [CGP.padEnd(1_000_001), 'The position is over the limit of 1 MB.'],
  ])('refusal %# names the cause', (text, message) => {
    expect(() => parseCgp(text)).toThrow(message);
  });

  test('of a view has the side to move first, no other rack, and its layout', () => {
    const state = after(
      start({ seed: 's', bag: 'C?BAAAAEEEEEEE', players: 'a,b,c', layout: 'pebbles' }),
      '8H CaB',
    );
    const cgp = `${BOARD} EEEEEEE// 0/0/${state.scores[0]} 0 tileturn-layout pebbles;`;
    expect(formatCgp(viewFor(state, 1))).toBe(cgp);
    expect(formatCgp(viewFor(start({ seed: 'other', cgp }), 0))).toBe(cgp);
    expect(formatCgp(parseCgp(cgp.replace('tileturn-layout', 'bdn')))).toBe(cgp);
  });
});

describe('a game from a position', () => {
  test('keeps what is given, and fills the racks from the seed', () => {
    const [one, other] = ['a', 'b'].map((seed) => start({ seed, cgp: CGP }));
    expect(one).toMatchObject({
      players: [{}, { level: 'medium' }],
      layout: LAYOUTS.tournament,
      scores: [12, -3],
      scoreless: 1,
    });
    expect([without(one.racks[0], '?AE').length, without(one.racks[1], 'XZ').length]).toEqual([4, 5]);
    expect(allTiles(one)).toBe(ENGLISH_TILES);
    expect(one.racks).not.toEqual(other.racks);
  });

  test.each([
    ['AB/', 'ABEEE', [2, 3]],
    ['/', 'ABEEE', [3, 2]],
    ['AB/E', 'ABEEE', [2, 3]],
    ['AB/', 'ABEEEEEEEEE', [4, 7]],
    ['AB//', 'ABEEEE', [2, 2, 2]],
    ['AB/', 'AB', [2, 0]],
  ])('in an endgame, racks %s share %s as %j', (racks, left, sizes) => {
    const down = without(ENGLISH_TILES, left).replaceAll('?', 'e').padEnd(225, '1');
    const rows = down.match(/.{15}/g).map((row) => row.replace(/1+/, (gap) => gap.length));
    const state = start({ seed: 's', cgp: `${rows.join('/')} ${racks} ${sizes.join('/')} 0` });
    expect(state.racks.map((rack) => rack.length)).toEqual(sizes);
    expect([allTiles(state), state.over]).toEqual([ENGLISH_TILES, sizes.includes(0)]);
  });
});
