import { describe, expect, test } from 'vitest';
import { after, allTiles, ENGLISH_TILES } from '../../../../test/support/words.js';
import { apply, buildLexicon, start, winners } from './index.ts';
import { parseStart } from './parse-move.ts';
import { without } from './tiles.ts';

/** A plain layout with its start at H8, and any other spaces as `{ I8: 'd' }`. */
function layoutWith(spaces = {}) {
  const layout = Array(225).fill('_');
  for (const [name, space] of Object.entries({ H8: 'm', ...spaces })) layout[parseStart(name).cell] = space;
  return layout.join('');
}

const deal = (bag, more) => start({ seed: 's', bag, layout: layoutWith(), ...more });
const lastScore = (state) => state.log.findLast(({ type }) => type === 'play').score;

/** A game with only these racks and `bag` off the board, which is full from the top and ends in a row of tiles. */
function endgame(racks, { bag = '', scores = racks.map(() => 0), scoreless = 0 } = {}) {
  const down = without(ENGLISH_TILES, racks.join('') + bag)
    .replaceAll('?', 'e')
    .padEnd(225, '.');
  const rows = down.match(/.{15}/g).map((row) => row.replace(/\.+/g, (gap) => gap.length));
  const cgp = `${rows.join('/')} ${racks.join('/')} ${scores.join('/')} ${scoreless}`;
  return start({ seed: 's', cgp, layout: layoutWith(), ...(bag && { bag }) });
}

describe('scoring', () => {
  // CAB is 3 + 1 + 3, and the start doubles it. Its B lies on the space.
  test.each([
    ['_', 2 * 7],
    ['d', 2 * 10],
    ['t', 2 * 13],
    ['q', 2 * 16],
    ['F', 2 * 19],
    ['D', 4 * 7],
    ['m', 4 * 7],
    ['T', 6 * 7],
    ['Q', 8 * 7],
  ])('over the space %s, CAB scores %i', (space, score) => {
    expect(lastScore(after(deal('CAB', { layout: layoutWith({ J8: space }) }), '8H CAB'))).toBe(score);
  });

  test('a blank is worth nothing on a letter premium, but takes a word premium', () => {
    const layout = layoutWith({ I8: 'F', J8: 'T' });
    expect(lastScore(after(deal('C??', { layout }), '8H Cab'))).toBe(3 * 2 * 3);
  });

  test('premiums count under new tiles only', () => {
    const state = after(deal('CABEEEES', { layout: layoutWith({ I8: 'T', J8: 't' }) }), '8H CAB', '8H ...S');
    expect(state.scores).toEqual([(3 + 1 + 9) * 6, 3 + 1 + 3 + 1]);
  });

  test('a premium counts in both words through its tile', () => {
    const state = after(deal('CABEEEEXI', { layout: layoutWith({ I9: 't', J9: 'D' }) }), '8H CAB', '9I XI');
    expect(state.log[1]).toMatchObject({
      words: ['XI', 'AX', 'BI'],
      score: (24 + 1) * 2 + (1 + 24) + (3 + 1) * 2,
    });
  });

  test.each([
    [7, 'RETAIN', 12],
    [7, 'RETAINS', 14 + 50],
    [8, 'RETAINS', 14 + 50],
    [8, 'RETAINED', 18 + 50],
  ])('from a rack of %i, %s scores %i', (rack, word, score) => {
    expect(lastScore(after(deal(word, { rack }), `8H ${word}`))).toBe(score);
  });

  test('the tournament layout gives QUIZ from F8 44, and a triple-triple nine times its letters', () => {
    expect(lastScore(after(deal('QUIZ', { layout: 'tournament' }), '8F QUIZ'))).toBe(44);
    const cgp = `4A10/${'15/'.repeat(13)}15 EINRSTT/ 0/0 0`;
    expect(lastScore(after(start({ seed: 's', cgp }), '1A INTE.RST'))).toBe((8 + 1) * 9 + 50);
  });
});

describe('spelling', () => {
  const state = after(deal('CABEEEE?AERSTT'), '8H CAB');

  test.each([
    ['8H CABS', '8H ...S'],
    ['8h (CAB)S', '8H ...S'],
    ['8K S', '8H ...S'],
    ['K8 S', '8H ...S'],
    [' ８Ｈ\u00a0…S ', '8H ...S'],
    ['i7 rate', 'I7 R.TE'],
    ['I7 RAtE', 'I7 R.tE'],
    ['8H CABs', '8H ...s'],
    ['pass', '-'],
    ['–', '-'],
    ['-ta?', '-?AT'],
    ['Resign', 'resign'],
  ])('%j is %j', (typed, move) => {
    expect(apply(state, typed).move).toBe(move);
  });
});

describe('a refusal says why', () => {
  const first = deal('CABEEEEAERSTTX', { layout: layoutWith({ L8: 'x' }) });
  const second = after(first, '8H CAB');

  test.each([
    [first, '1A CAB', 'The first word must cover the start space, H8.'],
    [first, '8H C', 'A word needs at least two letters.'],
    [first, '8H C.B', 'There is a gap at I8.'],
    [first, '8H CAT', 'The rack has no T.'],
    [first, '8H BAB', 'The rack has no other B.'],
    [first, '8H CAb', 'The rack has no blank.'],
    [first, '-Z', 'The rack has no Z.'],
    [first, '8N CAB', '"CAB" runs off the board.'],
    [first, '16A CAB', '"16A" is no space. Columns run from A to O, and rows from 1 to 15.'],
    [first, 'P1 CAB', '"P1" is no space. Columns run from A to O, and rows from 1 to 15.'],
    [first, '8H CAFÉ', '"CAFÉ" must have only the letters A to Z.'],
    [first, 'CAB', '"CAB" is no move. Write 8H WORD across, H8 WORD down, - to pass or -ABC to exchange.'],
    [first, 7, 'A move must be a short text, such as "8H WORD", not 7.'],
    [second, '1A RAT', 'The word is not connected to a tile on the board.'],
    [second, '8H RAT', 'H8 already has the letter C.'],
    [second, '8H CAB', 'A play needs at least one new tile.'],
    [second, '8H CABER', 'L8 is blocked.'],
    [after(first, 'resign'), '-', 'The game is over.'],
  ])('%#: $1', (state, move, reason) => {
    const before = structuredClone(state);
    expect(apply(state, move)).toMatchObject({ ok: false, reason });
    expect(state).toEqual(before);
  });

  test.each([
    [['RA', 'AR'], 'BA is not in the word list.'],
    [['AR'], 'RA and BA are not in the word list.'],
    [['CAB'], 'RA, AR and BA are not in the word list.'],
    [['RA', 'AR', 'BA'], undefined],
  ])('with only %j listed: %s', (words, reason) => {
    expect(apply(second, '9I RA', buildLexicon(words)).reason).toBe(reason);
  });
});

describe('the bag', () => {
  test('an exchange draws before it returns its tiles', () => {
    const state = after(deal('QZAAAAAEEEEEEEXJ'), '-QZ');
    expect(state.racks[0]).toBe('AAAAAJX');
    expect(allTiles(state)).toBe(ENGLISH_TILES);
  });

  test('an exchange needs seven tiles in it', () => {
    const racks = ['AAAAAAQ', 'EEEEEEZ'];
    expect(apply(endgame(racks, { bag: 'IIIIIII' }), '-Q').ok).toBe(true);
    expect(apply(endgame(racks, { bag: 'IIIIII' }), '-Q').reason).toBe(
      'That exchange needs 7 tiles in the bag, and it has 6.',
    );
  });

  test('when it runs short, the rack is left short and every tile is accounted for', () => {
    const state = after(endgame(['AAAAAAQ', 'EEEEEEZ'], { bag: 'IO' }), 'A7 AAAA');
    expect(state).toMatchObject({ racks: ['AAIOQ', 'EEEEEEZ'], bag: '', over: false });
    expect(allTiles(state)).toBe(ENGLISH_TILES);
  });
});

describe('the end', () => {
  const settled = (state) =>
    state.log.filter(({ type }) => type === 'leftovers').map(({ seat, move, score }) => [seat, move, score]);

  test('of four players, one goes out and gains all leftovers, once', () => {
    const state = after(endgame(['A', 'Q', 'KZ', '?E'], { scores: [100, 200, 300, 400] }), 'A8 A');
    expect(settled(state)).toEqual([
      [0, '(?EKQZ)', 26],
      [1, '(Q)', -10],
      [2, '(KZ)', -15],
      [3, '(?E)', -1],
    ]);
    expect(state).toMatchObject({ ending: 'out', scores: [100 + lastScore(state) + 26, 190, 285, 399] });
    expect(winners(state)).toEqual([3]);
    expect(apply(state, '-').ok).toBe(false);
  });

  test('three scoreless turns each end it, and equal scores draw', () => {
    const nearly = after(endgame(['A', 'Q', 'K', 'D'], { scores: [51, 60, 20, 52] }), ...Array(11).fill('-'));
    expect([nearly.over, winners(nearly)]).toEqual([false, []]);
    const state = after(nearly, '-');
    expect(state).toMatchObject({ ending: 'scoreless', scores: [50, 50, 15, 50] });
    expect(winners(state)).toEqual([0, 1, 3]);
  });

  test('exchanges and plays worth nothing are scoreless too, and a score starts the count again', () => {
    expect(after(deal('??AAAAAE'), '8H ab', '-E', '-').scoreless).toBe(3);
    expect(after(deal('CAB'), '-', '-', '8H CAB').scoreless).toBe(0);
  });

  test('who resigns loses, whatever the score', () => {
    const state = after(deal('CAB'), '8H CAB', '-', 'resign');
    expect(state).toMatchObject({ ending: 'resigned', scores: [14, 0] });
    expect(winners(state)).toEqual([1]);
  });

  test('a player may resign out of turn, and the side to move keeps the turn', () => {
    const first = deal('CAB', { players: 'a, b, c' });
    const { state, move, events } = apply(first, ' Resign 3 ');
    expect(move).toBe('resign 3');
    expect(events).toMatchObject([{ type: 'resign', seat: 2, rack: first.racks[2] }]);
    expect(state).toMatchObject({ toPlay: 0, turn: 1, resigned: [false, false, true], over: false });
    expect(apply(state, 'resign 1').move).toBe('resign');
    expect(winners(after(state, 'resign 2'))).toEqual([0]);
    expect(apply(state, 'resign 3').reason).toBe('Player 3 has already resigned.');
    for (const player of [0, 4])
      expect(apply(state, `resign ${player}`).reason).toBe(`There is no player ${player}.`);
  });

  test('the others play on without one who resigned', () => {
    const state = after(deal('CAB', { players: 'a, b, c' }), '-', 'resign', '-', '-');
    expect(state).toMatchObject({ over: false, toPlay: 2 });
    expect(after(state, '-', '-', '-', '-').ending).toBe('scoreless');
  });
});

test('exchanged tiles go back where `returns` says, and then where the seed does', () => {
  const first = deal('ABCDEFGHIJKLMN', { returns: [0, 2, 99] });
  const second = after(first, '-BA');
  const kept = first.bag.slice(2);
  expect(second.bag).toBe(`A${kept[0]}B${kept.slice(1)}`);
  const third = after(second, '-J');
  expect(third.bag).toBe(`${second.bag.slice(1)}J`);
  expect(after(third, '-C').bag).toBe(after({ ...third, returns: undefined }, '-C').bag);
  for (const returns of ['1 2', [1.5], [-1], [100], [null]])
    expect(() => deal('A', { returns })).toThrow('returns must be a list of whole numbers from 0 to 99.');
});
