import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const words = await importBundle('test/support/words-search.js');
const { apply, bestMoves, buildLexicon, findPlays, playGame, standardLexicon, start, topScorer, viewFor } =
  words;
const english = await standardLexicon();

const viewOf = (state) => viewFor(state, state.toPlay);
const dealt = (bag) => viewOf(start({ seed: 1, bag, layout: 'tournament' }));
const isPlay = ({ move }) => !move.startsWith('-');

/** Every play and exchange with its equity, from the list of all plays and with no bound. */
function everyMove(view, lexicon) {
  const set = words.tileSetOf(view);
  const rack = new words.Rack(view.rack, words.codesOf(set));
  const evaluate = words.evaluatorFor(view, rack);
  const plays = findPlays(view, lexicon).map(({ move, score }) => {
    const laid = set.parse(move.split(' ')[1].replaceAll('.', '')).tiles.replace(/\p{Ll}/gu, '?');
    return [move, evaluate(score, rack.without(laid))];
  });
  const exchanges = Array.from({ length: rack.whole }, (_, kept) => kept)
    .filter((kept) => Math.max(7, rack.tilesIn(rack.whole ^ kept).length) <= view.inBag)
    .map((kept) => [`-${rack.format(rack.whole ^ kept)}`, evaluate(0, kept)]);
  return new Map([...plays, ...exchanges].map(([move, equity]) => [move, Math.round(10 * equity) / 10 || 0]));
}

function expectBestOfAll(view, lexicon) {
  const all = everyMove(view, lexicon);
  if (all.size === 0) return;
  const equities = [...all.values()].sort((one, other) => other - one);
  for (const count of [1, 12]) {
    const best = bestMoves(view, lexicon, count);
    const where = `${view.rack} on turn ${view.turn}`;
    expect(
      best.map(({ equity }) => equity),
      where,
    ).toEqual(equities.slice(0, count));
    expect(
      best.map(({ move }) => all.get(move)),
      where,
    ).toEqual(equities.slice(0, count));
    expect(new Set(best.map(({ move }) => move)).size).toBe(best.length);
  }
}

/** Each turn of a game, and every third one again with blanks in place of some tiles. */
function viewsOfGame(setup, lexicon) {
  const views = playGame(setup, [topScorer, words.computer('medium')], lexicon)
    .slice(0, -1)
    .map(viewOf);
  const withBlanks = views
    .filter(({ turn, rack }) => turn % 3 === 0 && !rack.includes('?'))
    .map((view) => ({
      ...view,
      rack: view.rack.replace(view.turn % 12 ? /./ : /../, (tiles) => '?'.repeat(tiles.length)),
    }));
  return [...views, ...withBlanks];
}

test.each([
  ...Object.keys(words.LAYOUTS).map((layout) => ['english', layout, 7]),
  ['english', 'jackpot', 8],
  ['french', 'tournament', 7],
  ['spanish', 'meadow', 7],
])('the best moves are the best of all: %s tiles, %s, racks of %i', async (tiles, layout, rack) => {
  const lexicon = await standardLexicon(tiles);
  for (const view of viewsOfGame({ seed: `best ${layout}`, layout, rack }, lexicon))
    expectBestOfAll(view, lexicon);
});

test('they are the best of all in a set with more than 26 letters that are all in use', () => {
  // English words, with the commonest letters moved to the end of the Polish alphabet.
  const moved = { E: 'Ż', A: 'Ź', S: 'Z', Z: 'S', T: 'Y', Y: 'T', Q: 'Ą', V: 'Ę', X: 'Ó' };
  const list = words.publishedWords().filter((word) => word.length < 9);
  const respelled = list.map((word) => word.replace(/./g, (letter) => moved[letter] ?? letter));
  const lexicon = buildLexicon(respelled, 'moved', { tiles: 'polish' });
  for (const view of viewsOfGame({ seed: 'pages' }, lexicon)) expectBestOfAll(view, lexicon);
});

test('a large count gives every play, with the score that the rules give it', () => {
  const state = playGame({ seed: 'all' }, [topScorer, topScorer], english, ({ turn }) => turn === 6).at(-1);
  const plays = bestMoves(viewOf(state), english, Infinity).filter(isPlay);
  expect(plays).toHaveLength(findPlays(viewOf(state), english).length);
  for (const { move, score } of plays) expect(apply(state, move, english).events[0].score).toBe(score);
});

test('an exchange can be the best move, and a pass is given only if nothing else is legal', () => {
  expect(bestMoves(dealt('IIUUVVS'), english, 1)).toMatchObject([{ move: '-IIUUVV', score: 0 }]);
  const stuck = { ...dealt('CCVVWWQ'), inBag: 3 };
  expect(bestMoves(stuck, english, 5)).toMatchObject([{ move: '-', score: 0 }]);
});

test('the table of leaves holds the sum of each leave’s features', () => {
  const codes = words.codesOf(words.tileSetOf({}));
  const weights = words.weightsFor(codes);
  for (const tiles of ['??AEEQSU', 'IIIIIVV', 'BCDFGHJ']) {
    const rack = new words.Rack(tiles, codes);
    const leave = words.leavesOf(rack, weights);
    for (let kept = 0; kept <= rack.whole; kept++)
      expect(leave(kept)).toBe(
        words.featuresOf(rack, kept).reduce((sum, index) => sum + weights[index], 0) / 10,
      );
  }
});

test('bad arguments are refused with their cause', () => {
  const state = start({ seed: 1 });
  const view = viewOf(state);
  expect(() => bestMoves(state, english, 1)).toThrow(
    'view must come from viewFor(state, seat), not be a state.',
  );
  expect(() => bestMoves(viewFor(state), english, 1)).toThrow('has no rack');
  expect(() => bestMoves(view, standardLexicon(), 1)).toThrow('Await it first');
  expect(() => bestMoves(viewFor(apply(state, 'resign').state, 1), english, 1)).toThrow('The game is over.');
  for (const count of [0, 1.5, '3', undefined, Number.NaN])
    expect(() => bestMoves(view, english, count)).toThrow('count must be a whole number of 1 or more');
});
