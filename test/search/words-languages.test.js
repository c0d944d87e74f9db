import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const words = await importBundle('test/support/words-search.js');
const {
  buildLexicon,
  codesOf,
  computer,
  leavesOf,
  playGame,
  Rack,
  standardLexicon,
  start,
  tileSetOf,
  viewFor,
} = words;

const [easy, medium, hard, expert] = ['easy', 'medium', 'hard', 'expert'].map(computer);

/** The first player's lines of the score sheet, in each of some games. */
const linesOf = (players, lexicon, games) =>
  Array.from({ length: games }, (_, seed) => playGame({ seed }, players, lexicon).at(-1).log)
    .flat()
    .filter(({ seat }) => seat === 0);

test.each(['english', 'french', 'spanish'])(
  'each level outscores the one below it in %s',
  { tags: 'slow' },
  async (tiles) => {
    const lexicon = await standardLexicon(tiles);
    const games = 4;
    const scores = [easy, medium, hard, expert].map(
      (player) => linesOf([player, easy], lexicon, games).reduce((sum, { score }) => sum + score, 0) / games,
    );
    for (const level of [1, 2, 3]) expect(scores[level]).toBeGreaterThan(scores[level - 1] + 40);
  },
);

test.each(['french', 'spanish'])('Easy keeps to short words in %s', async (tiles) => {
  const set = tileSetOf({ tiles });
  const formed = linesOf([easy, easy], await standardLexicon(tiles), 3).flatMap((line) => line.words);
  expect(formed.length).toBeGreaterThan(40);
  expect(formed.filter((word) => set.tilesOfWord(word).length > 6)).toEqual([]);
  expect(formed.filter((word) => set.tilesOfWord(word).length > 5).length).toBeLessThan(formed.length / 20);
});

test('only the Expert plays an odd two-letter word with a heavy tile', async () => {
  const lexicon = await standardLexicon('french');
  const view = { ...viewFor(start({ seed: 1, tiles: 'french' }), 0), rack: 'UW', inBag: 0 };
  expect(expert(view, lexicon)).toMatch(/ WU$/);
  for (const player of [easy, medium, hard]) expect(player(view, lexicon, 'seed')).toBe('-');
});

test('in a list without grades, Easy prefers a short word, and plays a long one if it has no other', () => {
  const view = viewFor(start({ seed: 1, tiles: 'german', bag: 'GRÜNDEN' }), 0);
  const play = (list) => easy(view, buildLexicon(list, 'own', { tiles: 'german' }), 'seed');
  expect(play(['GRÜNDE', 'GRÜN'])).toMatch(/ GRÜN$/);
  expect(play(['GRÜNDE'])).toMatch(/ GRÜNDE$/);
});

test.each(['french', 'spanish', 'german', 'polish'])(
  '%s leave weights prefer a blank, and then a balanced leave',
  (tiles) => {
    const codes = codesOf(tileSetOf({ tiles }));
    const weights = words.weightsFor(codes);
    expect(weights).toHaveLength(words.zeroWeights(codes).length);
    const racks = ['?ERS', 'AERS', 'IIOU', 'BBGP'].map((leave) => new Rack(leave, codes));
    const [blank, balanced, ...clumsy] = racks.map((rack) => leavesOf(rack, weights)(rack.whole));
    expect(blank).toBeGreaterThan(balanced + 5);
    expect(balanced).toBeGreaterThan(Math.max(...clumsy) + 10);
  },
);
