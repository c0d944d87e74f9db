import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const words = await importBundle('test/support/words-search.js');
const {
  apply,
  computer,
  findPlays,
  finish,
  GRADES,
  gradeOf,
  playGame,
  searchJobs,
  start,
  topScorer,
  viewFor,
} = words;
const lexicon = await words.standardLexicon();
const english = words.tileSetOf({});

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const [easy, medium, hard, expert] = LEVELS.map(computer);
const viewOf = (state) => viewFor(state, state.toPlay);
const review = (view, move) => finish(searchJobs.review({ view, lexicon, move }));
const until = (seed, isDone) => playGame({ seed }, [hard, hard], lexicon, isDone).at(-1);
const dealt = (rack) => viewOf(start({ seed: 1, bag: rack, layout: 'tournament' }));

test('each easier level keeps to its words, and scores less than the next', () => {
  const [low, middle, high] = [
    [easy, GRADES.everyday],
    [medium, GRADES.common],
    [hard, GRADES.known],
  ].map(([player, vocabulary]) => {
    const lines = Array.from(
      { length: 12 },
      (_, seed) => playGame({ seed }, [player, medium], lexicon).at(-1).log,
    )
      .flat()
      .filter(({ seat }) => seat === 0);
    expect(lines.flatMap((line) => line.words).filter((word) => gradeOf(lexicon, word) > vocabulary)).toEqual(
      [],
    );
    return lines.reduce((sum, { score }) => sum + score, 0) / 12;
  });
  expect(Math.abs(low - 200)).toBeLessThan(25);
  expect(middle).toBeGreaterThan(low + 50);
  expect(high).toBeGreaterThan(middle + 50);
});

test.each([
  [{ layout: 'islands', rack: 8 }, [expert, easy]],
  [{ layout: 'jackpot' }, [medium, expert, hard]],
  [{ layout: 'pebbles', rack: 8 }, [expert, () => 'resign', easy, medium]],
  [{}, [() => 'resign', expert, hard]],
])('games end by legal moves (%#)', (setup, players) => {
  const last = playGame({ seed: 'legal', ...setup }, players, lexicon).at(-1);
  expect([last.over, last.bag]).toEqual([true, '']);
});

test('every level plays from a player’s own short list, and gives up where it has no word', () => {
  const own = words.buildLexicon(['ZA', 'QAT', 'QATS']);
  for (const player of [easy, medium, hard, expert]) {
    expect(player(dealt('QATDEIL'), own, 'seed')).toMatch(/ QAT$/);
    expect(player(dealt('CCVVWWU'), own, 'seed')).toMatch(/^-[A-Z]+$/);
    expect(playGame({ seed: 1 }, [player, player], own).at(-1).ending).toBe('scoreless');
  }
});

test('the view that an opponent is given is the same wherever the hidden tiles are', () => {
  for (const inBag of [60, 7]) {
    const state = until('hidden', ({ bag }) => bag.length <= inBag);
    const other = 1 - state.toPlay;
    const hidden = [...state.racks[other], ...state.bag].reverse();
    const racks = state.racks.with(other, hidden.splice(0, 7).sort().join(''));
    const redealt = { ...state, racks, bag: hidden.join('') };
    expect(redealt.racks).not.toEqual(state.racks);
    expect(viewOf(redealt)).toEqual(viewOf(state));
  }
});

test('the expert keeps a blank, exchanges a bad rack though it could play, and is polite', () => {
  expect(topScorer(dealt('?FHOWVV'), lexicon)).toMatch(/ .*[a-z]/);
  expect(expert(dealt('?FHOWVV'), lexicon)).toMatch(/ [A-Z]+$/);
  expect(findPlays(dealt('IIIUUUN'), lexicon)).not.toEqual([]);
  expect(expert(dealt('IIIUUUN'), lexicon)).toMatch(/^-I+U+$/);
  expect(topScorer(dealt('BITCHES'), lexicon)).toMatch(/BITCHES/);
  expect(expert(dealt('BITCHES'), lexicon)).not.toMatch(/BITCH/);
});

/** What the mover gains by a move and perfect play after it, found by trying everything through the rules. */
function gainBy(state, move, list, followsPass = false) {
  const [mover, other] = [state.toPlay, 1 - state.toPlay];
  if (move === '-' && followsPass)
    return english.totalValue(state.racks[other]) - english.totalValue(state.racks[mover]);
  const next = apply(state, move).state;
  const gain = next.scores[mover] - state.scores[mover] - (next.scores[other] - state.scores[other]);
  return next.over ? gain : gain - bestGain(next, list, move === '-');
}

function bestGain(state, list, followsPass) {
  const moves = [...findPlays(viewOf(state), list).map(({ move }) => move), '-'];
  return Math.max(...moves.map((move) => gainBy(state, move, list, followsPass)));
}

test('small endgames are played and reviewed perfectly, which the top score does not do', () => {
  const list = words.buildLexicon(
    words.publishedWords().filter((word, index) => word.length < 5 && index % 9 === 0),
  );
  let beaten = 0;
  for (let seed = 0; seed < 8; seed++) {
    const late = until(seed, ({ bag }) => bag === '');
    const racks = late.racks.map((rack) => rack.replaceAll('?', '').slice(0, 3));
    const state = { ...late, racks };
    const view = { ...viewOf(state), unseen: racks[1 - state.toPlay] };
    const [best, greedy] = [bestGain(state, list), topScorer(view, list)];
    expect(gainBy(state, expert(view, list), list)).toBe(best);
    const { made, loss } = finish(searchJobs.review({ view, lexicon: list, move: greedy }));
    expect([made.worth, loss]).toEqual([gainBy(state, greedy, list), best - made.worth]);
    if (loss > 0) beaten++;
  }
  expect(beaten).toBeGreaterThan(0);
});

test('a review lists the best moves, and what the move made gave up', () => {
  const view = dealt('QUIZERS');
  const { best, made, loss } = review(view, '8H IS');
  expect(made).toMatchObject({ move: '8H IS', word: 'IS', score: 4, leave: 'EQRUZ' });
  expect(best.map(({ worth }) => worth)).toEqual(
    best.map(({ worth }) => worth).sort((one, other) => other - one),
  );
  expect(new Set(best.map(({ word, score }) => word + score)).size).toBe(5);
  expect(loss).toBeCloseTo(best[0].worth - made.worth);
  expect(loss).toBeGreaterThan(20);
  expect(review(view, finish(searchJobs.hint({ view, lexicon })).move).loss).toBe(0);
  expect(review(view, '-QZ').made).toMatchObject({ move: '-QZ', word: '', leave: 'EIRSU' });
  expect(review(view, '-').made).toMatchObject({ move: '-', leave: view.rack });
});

test('a review copes with what imported games hold, at any stage', () => {
  for (const inBag of [50, 7, 0]) {
    const view = viewOf(until('hidden', ({ bag }) => bag.length <= inBag));
    const move = topScorer(view, lexicon);
    const unknown = { ...view, rack: '', unseen: [...view.unseen, ...view.rack].sort().join('') };
    expect(review(unknown, move).made).toMatchObject({ move, leave: '' });
    expect(review(unknown, '-4')).toEqual({ best: [], loss: 0 });
    expect(review(view, move).made.move).toBe(move);
    expect(Object.keys(review(view, 'resign'))).toEqual(['best', 'loss']);
  }
  expect(review(dealt('QUIZERS'), '8H ZQ').made).toMatchObject({ word: 'ZQ', score: 40 });
});

test('a few games of self-play already order leaves as the shipped weights do', () => {
  const codes = words.codesOf(english);
  const learned = words.improve(lexicon, words.zeroWeights(codes), 'test', 4);
  expect(words.weightsFor(codes)).toHaveLength(learned.length);
  for (const weights of [learned, words.weightsFor(codes), words.deriveWeights(codes)]) {
    const racks = ['?ES', 'ER', 'IIUV'].map((leave) => new words.Rack(leave, codes));
    const [blank, plain, clumsy] = racks.map((rack) => words.leavesOf(rack, weights)(rack.whole));
    expect(blank).toBeGreaterThan(plain + 5);
    expect(plain).toBeGreaterThan(clumsy + 5);
  }
});
