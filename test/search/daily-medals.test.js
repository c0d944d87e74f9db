// The players here are not those that set the medals: they play by the plain rules, and make their own choices.
import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';
import { dailyDates, playHints } from '../bench/players.js';

const turn = await importBundle('test/bench/bundle-entry.js');
const { apply, findMedalScores, finish, legalMoves, matchingMoves, roll, start, streamKey } = turn;

const MEDALS = ['bronze', 'silver', 'gold'];

/** What a move scores if gaps fall in for new tiles, as they do in a puzzle. */
const foreseenScore = (state, move) => apply({ ...state, mode: 'puzzle' }, move).state.score;

/** Misses in `misses` percent of its turns. Otherwise it takes the best cascade of `compares` matches. */
function simulatedPlayer(misses, compares) {
  return (first, date) => {
    const key = streamKey(date, 'test player');
    let rolls = 0;
    const takeAny = (moves) => moves.splice(roll(key, rolls++, moves.length), 1)[0];
    let state = first;
    while (!state.over) {
      const matches = matchingMoves(state);
      const others = legalMoves(state).filter((move) => !matches.includes(move));
      const isMiss = matches.length === 0 || (others.length > 0 && roll(key, rolls++, 100) < misses);
      const noticed = Array.from({ length: Math.min(compares, matches.length) }, () => takeAny(matches));
      const [best] = noticed
        .map((move) => ({ move, score: foreseenScore(state, move) }))
        .sort((one, other) => other.score - one.score);
      state = apply(state, isMiss ? takeAny(others) : best.move).state;
    }
    return state.score;
  };
}

const scoresByDate = new Map();

/** The percentage of dates on which a player earns at least each medal. */
function medalRates(play, dates) {
  const games = dailyDates(dates).map((date) => {
    const first = start({ mode: 'daily', seed: date });
    if (!scoresByDate.has(date)) scoresByDate.set(date, finish(findMedalScores(first)));
    return { score: play(first, date), needed: scoresByDate.get(date) };
  });
  return MEDALS.map((medal) =>
    Math.round((100 * games.filter(({ score, needed }) => score >= needed[medal]).length) / dates),
  );
}

// docs/internals/turn-search.md has these figures.
test.for([
  ['misses seven turns in ten', simulatedPlayer(70, 1), [6, 0, 0]],
  ['takes any match and misses one turn in ten', simulatedPlayer(10, 1), [88, 7, 0]],
  ['takes any match', simulatedPlayer(0, 1), [95, 11, 1]],
  ['compares three matches and misses one turn in twenty', simulatedPlayer(5, 3), [100, 63, 2]],
  ['compares every match', simulatedPlayer(0, Infinity), [100, 98, 63]],
])('in a year, the medals of a player who %s', { tags: 'slow' }, ([, play, rates]) => {
  expect(medalRates(play, 365)).toEqual(rates);
});

test('following the hints earns gold on each of 20 days', { tags: 'slow', timeout: 300_000 }, () => {
  expect(medalRates((first) => playHints(turn, first).score, 20)).toEqual([100, 100, 100]);
});

test('a fair first try earns bronze on most days of a month, and gold on none', () => {
  const [bronze, , gold] = medalRates(simulatedPlayer(10, 1), 31);
  expect(bronze).toBeGreaterThan(70);
  expect(gold).toBe(0);
});

test('the medals rise, and need some points, even on a board with one move', () => {
  const first = start({ mode: 'daily', seed: 'locked', board: 'RDL/DLR/RDu' });
  const { bronze, silver, gold } = finish(findMedalScores(first));
  expect([bronze > 0, silver > bronze, gold > silver]).toEqual([true, true, true]);
});
