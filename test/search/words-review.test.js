// A review's reasons, checked against the rules and the ratings on the positions of seeded games.
import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const words = await importBundle('test/support/words-search.js');
const { apply, computer, findPlays, finish, playGame, Rack, searchJobs, viewFor } = words;

const count = (tiles, tile) => [...tiles].filter((other) => other === tile).length;

/** What the rules say of a move, and what the weights say of its leave. */
function factsOf(state, rated) {
  const set = words.tileSetOf(state);
  const codes = words.codesOf(set);
  const { state: after, events } = apply(state, rated.move);
  const [{ type, score, tiles }] = events;
  const kept = set.parse(rated.leave, { others: '?' }).tiles;
  const rack = new Rack(kept, codes);
  const letters = [...kept].filter((tile) => tile !== '?');
  return {
    after,
    type,
    score,
    isBingo: tiles.length >= 7,
    kept: [...kept].map((tile) => set.labelOf(tile)),
    leaveWorth: words.leavesOf(rack, words.weightsFor(codes))(rack.whole),
    leftovers: set.totalValue(kept),
    skew: Math.abs(letters.length - 2 * letters.filter((tile) => set.isVowel(tile)).length),
  };
}

const GAINS = {
  blank: (best, made) => count(best.kept, '?') > count(made.kept, '?'),
  saves: (best, made, tile) => best.kept.includes(tile) && !made.kept.includes(tile),
  sheds: (best, made, tile) => !best.kept.includes(tile) && made.kept.includes(tile),
  'sheds-repeat': (best, made, tile) => count(best.kept, tile) < 2 && count(made.kept, tile) > 1,
  balance: (best, made) => best.skew < made.skew,
  'fresh-rack': (best, made) => best.kept.length === 0 && made.leaveWorth < 0,
  'better-tiles': (best) => best.kept.length > 0,
};

const hasGain = (best, made, { kind, tile }) =>
  best.leaveWorth > made.leaveWorth && GAINS[kind](best, made, tile);

/** The states after each play of a word that the side to move can make. */
function statesAfter(state, word, lexicon) {
  const outcomes = findPlays(viewFor(state, state.toPlay), lexicon).map(({ move }) => apply(state, move));
  return outcomes.filter(({ events }) => events[0].words[0] === word).map((outcome) => outcome.state);
}

function goesOutInTwo({ state, best, worth, lexicon }, { reply, finish: last }) {
  const leadIn = ({ scores }) => scores[state.toPlay] - scores[1 - state.toPlay];
  const ends = statesAfter(best.after, reply, lexicon).flatMap((next) => statesAfter(next, last, lexicon));
  return ends.some((end) => end.ending === 'out' && leadIn(end) - leadIn(state) === worth);
}

/** Whether the rules allow the line, with its scores, and it ends in the gain that the best move is rated at. */
function endsInWorth({ state, best, worth, lexicon }, { moves }) {
  const leadIn = ({ scores }) => scores[state.toPlay] - scores[1 - state.toPlay];
  const follow = (from, { word, score }) =>
    word
      ? statesAfter(from, word, lexicon).filter(({ log }) => log[from.log.length].score === score)
      : [apply(from, '-').state];
  const passOut = (from) => (from.over ? from : passOut(apply(from, '-').state));
  const ends = moves.reduce(
    (states, move) => states.flatMap((from) => (from.over ? [] : follow(from, move))),
    [best.after],
  );
  return ends.some((end) => leadIn(passOut(end)) - leadIn(state) === worth);
}

const REASONS = {
  bingo: ({ best, made }, { points }) => points > 0 && best.isBingo && !made.isBingo,
  points: (_, { points }) => points > 0,
  'points-over-leave': ({ best, made }, { points }) => points > 0 && best.leaveWorth < made.leaveWorth,
  leave: ({ best, made }, { gain }) => hasGain(best, made, gain),
  exchange: ({ best, made }, { gain }) => best.type === 'exchange' && hasGain(best, made, gain),
  out: ({ best, made }) => best.after.ending === 'out' && made.after.ending !== 'out',
  'out-in-two': goesOutInTwo,
  line: endsInWorth,
  leftovers: ({ state, best, made }) => state.bag === '' && best.leftovers < made.leftovers,
  'possible-endings': ({ state, best }, { leave }) =>
    state.bag.length > 0 && state.bag.length <= 7 && [...leave].sort().join() === best.kept.toSorted().join(),
  ending: ({ state }) => state.bag === '',
};

/** Checks a review of one move, and gives the kinds of its reason. */
function checkReview(state, move, lexicon) {
  const review = finish(searchJobs.review({ view: viewFor(state, state.toPlay), lexicon, move }));
  const { loss, reason } = review;
  const where = `${state.seed}, ${move}: ${JSON.stringify(review)}`;
  const [best, made] = [review.best[0], review.made].map((rated) => {
    const facts = factsOf(state, rated);
    expect([rated.score, rated.isBingo], where).toEqual([facts.score, facts.isBingo]);
    if (state.bag.length > 7 || rated.leaveWorth !== undefined) {
      expect(rated.leaveWorth, where).toBeCloseTo(facts.leaveWorth);
      expect(rated.score + rated.leaveWorth, where).toBeCloseTo(rated.worth);
    }
    return facts;
  });
  expect(reason !== undefined, where).toBe(loss >= 0.5);
  if (!reason) return [];
  if ('points' in reason) expect(reason.points, where).toBe(best.score - made.score);
  expect(
    REASONS[reason.kind]({ state, best, made, worth: review.best[0].worth, lexicon }, reason),
    where,
  ).toBe(true);
  return [reason.kind, reason.gain?.kind];
}

function checkGames(setups, lexicon, isWanted) {
  const kinds = setups.flatMap(({ levels, ...setup }) => {
    const states = playGame(setup, levels.map(computer), lexicon);
    return states.slice(0, -1).flatMap((state, turn) => {
      const { move } = states[turn + 1].log[state.log.length];
      const moves = new Set([move, words.topScorer(viewFor(state, state.toPlay), lexicon)]);
      return isWanted(state) ? [...moves].flatMap((text) => checkReview(state, text, lexicon)) : [];
    });
  });
  return new Set(kinds);
}

const seeded = (games, setup) => Array.from({ length: games }, (_, seed) => ({ seed, ...setup }));

test('with a full bag, every reason is true of the two moves', async () => {
  const kinds = checkGames(
    [
      ...seeded(20, { levels: ['easy', 'hard'] }),
      ...seeded(3, { levels: ['medium', 'hard', 'easy'], rack: 8 }),
    ],
    await words.standardLexicon(),
    ({ bag }) => bag.length > 7,
  );
  const gains = ['blank', 'saves', 'sheds', 'sheds-repeat', 'balance', 'better-tiles'];
  const expected = ['bingo', 'points', 'points-over-leave', 'leave', 'exchange', ...gains];
  expect(expected.filter((kind) => !kinds.has(kind))).toEqual([]);
});

test('so it is with tiles such as CH', async () => {
  const lexicon = await words.standardLexicon('spanish');
  expect(checkGames(seeded(3, { levels: ['easy', 'hard'] }), lexicon, ({ bag }) => bag.length > 7)).toContain(
    'sheds',
  );
});

test('near the end, every reason is true of how the game goes on', async () => {
  const kinds = checkGames(
    [...seeded(5, { levels: ['medium', 'hard'] }), ...seeded(1, { levels: ['easy', 'medium', 'easy'] })],
    await words.standardLexicon(),
    ({ bag }) => bag.length <= 2,
  );
  expect(['out', 'out-in-two', 'line', 'points'].filter((kind) => !kinds.has(kind))).toEqual([]);
});
