import { expect, test } from 'vitest';
import { roll, streamKey } from '../../src/core/random.ts';
import { formatCell } from '../../src/games/words/rules/grid.ts';
import { importBundle } from '../../tools/bundle.js';
import { ALL_SETS, OWN_SETS } from '../support/words.js';

const {
  apply,
  buildLexicon,
  computer,
  findPlays,
  finish,
  playGame,
  searchJobs,
  start,
  tileSetOf,
  topScorer,
  viewFor,
} = await importBundle('test/support/words-search.js');

const [easy, medium, hard, expert] = ['easy', 'medium', 'hard', 'expert'].map(computer);
const viewOf = (state) => viewFor(state, state.toPlay);

/** Made-up words of 2 to 7 tiles, as people spell them. Every letter turns up, even one that has no tile. */
function madeUpWords(tiles, count) {
  const set = tileSetOf({ tiles });
  const pool = set.all.replaceAll('?', '') + set.letters;
  const key = streamKey('words', 'letters');
  let rolls = 0;
  return Array.from({ length: count }, (_, index) => {
    const length = [2, 2, 3, 3, 3, 4, 4, 5, 7][index % 9];
    return set.spell(Array.from({ length }, () => pool[roll(key, rolls++, pool.length)]).join(''));
  });
}

/** Every way for a rack to write some letters on their cells, in notation. */
function writings(set, board, [first, ...rest], rack) {
  if (!first) return [''];
  const down = board[first.cell].toUpperCase();
  const held = [
    [first.tile, first.tile],
    ['?', first.tile.toLowerCase()],
  ].filter(([tile]) => rack.includes(tile));
  const ways = down === '.' ? held : down === first.tile ? [['', '.']] : [];
  return ways.flatMap(([tile, letter]) =>
    writings(set, board, rest, rack.replace(tile, '')).map((text) => set.format(letter) + text),
  );
}

/** Writes every word from every cell, and keeps the moves that the rules accept. It reads no word graph. */
function bruteForce(state, words) {
  const set = tileSetOf(state);
  const listed = new Set(words);
  const found = new Set();
  for (const tiles of [...listed].map((word) => [...set.tilesOfWord(word)])) {
    for (let first = 0; first < 225; first++) {
      for (const step of [1, 15]) {
        if ((Math.floor(first / step) % 15) + tiles.length > 15) continue;
        const letters = tiles.map((tile, index) => ({ cell: first + index * step, tile }));
        for (const text of writings(set, state.board, letters, state.racks[state.toPlay])) {
          const { ok, move, events } = apply(state, `${formatCell(first, step)} ${text}`);
          if (ok && events[0].words.every((word) => listed.has(word)))
            found.add(`${move} ${events[0].score}`);
        }
      }
    }
  }
  return [...found].sort();
}

const HEAVY = 'A 40 99 / B 40 98 / C 40 0 / D 40 1 / E 36 50 / ? 4 0';

test.each([
  ['Spanish', 'spanish', '[CH][LL][RR]ÑZA?', ['CHA', 'LLAÑA', 'ARRAZ', 'CHAÑARRA'], /\[ch\]/],
  ['Spanish, with halves of tiles', 'spanish', 'CHLLRRA', ['CHA', 'HALL', 'ARR', 'CAL', 'LAR'], /CAL/],
  ['Polish', 'polish', 'ŻŹŁWYĄ?', ['ŻĄŁ', 'WYŹŁY', 'ŹŻ'], /ż/],
  ['Norwegian', 'norwegian', 'ÆØÅSE?', ['SEX', 'ÖÅ', 'ÜØ'], /ö/],
  ['Hebrew', OWN_SETS.hebrew, 'אבשת?', ['שבת'], /\[\?ש\]/],
  ['60 letters', OWN_SETS.largest, 'AБЩЯ[DZS]𐐀?', ['ЯDZS𐐀', 'A𐐀Б', 'ЩЮЯ'], /\[dzs\]𐐀/u],
  ['values to 99 and four blanks', HEAVY, 'A????', [], /[a-e]{4}/],
])('it finds what brute force does in %s', { tags: 'slow' }, (_, tiles, rack, extraWords, expectedPlay) => {
  const words = [...extraWords, ...madeUpWords(tiles, tiles === HEAVY ? 18 : 220)];
  const lexicon = buildLexicon(words, 'made up', { tiles });
  const states = playGame({ seed: 'brute', tiles }, [medium, medium], lexicon, ({ turn }) => turn === 12);
  const moves = [states[0], states.findLast(({ over }) => !over)].flatMap((state) => {
    const racks = state.racks.with(state.toPlay, tileSetOf(state).parse(rack, { others: '?' }).tiles);
    const holding = { ...state, racks };
    const plays = findPlays(viewOf(holding), lexicon).map(({ move, score }) => `${move} ${score}`);
    expect(plays.length).toBeGreaterThan(5);
    expect(plays.sort()).toEqual(bruteForce(holding, words));
    return plays;
  });
  expect(moves).toContainEqual(expect.stringMatching(expectedPlay));
});

test('C and H are not CH, even as blanks', () => {
  const lexicon = buildLexicon(['CHA'], 'one word', { tiles: 'spanish' });
  const wordsOf = (bag) => {
    const plays = findPlays(viewOf(start({ seed: 1, tiles: 'spanish', bag })), lexicon);
    return [...new Set(plays.map(({ move }) => move.split(' ')[1]))].sort();
  };
  expect(wordsOf('CAHEEEE')).toEqual([]);
  expect(wordsOf('CAH?EEE')).toEqual(['[ch]A']);
});

test.each([...ALL_SETS, ['heavy', HEAVY]])(
  'every level plays a whole game in %s, which can be reviewed',
  (_, tiles) => {
    const lexicon = buildLexicon(madeUpWords(tiles, tiles === HEAVY ? 40 : 1500), 'made up', { tiles });
    for (const players of [
      [easy, medium],
      [hard, expert],
    ]) {
      const states = playGame({ seed: 'whole', tiles }, players, lexicon);
      const { over, log } = states.at(-1);
      expect(over).toBe(true);
      expect(log.filter(({ type }) => type === 'play').length).toBeGreaterThan(8);
      if (players.includes(easy)) {
        const idle = states.filter((state) => !state.over && log[state.log.length].type !== 'play');
        expect(idle.flatMap((state) => findPlays(viewOf(state), lexicon))).toEqual([]);
      }
      for (const state of [states[2], states.at(-2)]) {
        const { move, score } = log[state.log.length];
        const { best, made } = finish(searchJobs.review({ view: viewOf(state), lexicon, move }));
        expect(made).toMatchObject({ move, score });
        for (const option of best)
          expect(apply(state, option.move, lexicon).events[0].score).toBe(option.score);
      }
    }
  },
);

test('an exchange and a leave are in notation', () => {
  const lexicon = buildLexicon(['AS'], 'one word', { tiles: 'spanish' });
  const view = viewOf(start({ seed: 1, tiles: 'spanish', bag: '[CH][LL][RR]LLQÑ' }));
  expect(expert(view, lexicon)).toMatch(/^-(\[(CH|LL|RR)\]|[LÑQ])+$/);
  const { made } = finish(searchJobs.review({ view, lexicon, move: '-[CH]LL' }));
  expect(made).toMatchObject({ move: '-[CH]LL', leave: '[LL]ÑQ[RR]' });
});

test('a list must have the game’s letters, and lends its tiles to a position that names none', () => {
  const [french, spanish] = ['french', 'spanish'].map((tiles) =>
    buildLexicon(['KA', 'AÑO'], tiles, { tiles }),
  );
  const view = viewOf(start({ seed: 1, layout: 'tournament', bag: 'KAEEEEE' }));
  const { layout, board } = view;
  expect(findPlays(view, french)[0].score).toBe(12);
  expect(findPlays({ layout, board, rack: 'KA' }, french)[0].score).toBe(22);
  expect(topScorer({ layout, board, rack: 'año' }, spanish)).toMatch(/ AÑO$/);
  expect(() => findPlays({ layout, board, rack: 'KA' }, spanish)).toThrow('rack must be at most 8 letters');

  const refusal = expect.objectContaining({
    code: 'list-other-letters',
    message: 'The word list is for another tile set (Spanish) than the game (English).',
  });
  for (const search of [findPlays, easy, hard, expert])
    expect(() => search(view, spanish, 's')).toThrow(refusal);
});
