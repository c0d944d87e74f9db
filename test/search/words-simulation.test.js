import { describe, expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const words = await importBundle('test/support/words-search.js');
const { apply, bestMoves, chooseMove, finish, playGame, searchJobs, simulate, start, viewFor, winChance } =
  words;
const lexicon = await words.standardLexicon();

const viewOf = (state) => viewFor(state, state.toPlay);
const greedy = (view) => bestMoves(view, lexicon, 1)[0].move;
const until = (seed, isDone, players = [greedy, greedy]) =>
  playGame({ seed, layout: 'tournament' }, players, lexicon, isDone).at(-1);
const middle = until('middle', ({ turn }) => turn === 8);
const view = viewOf(middle);
const moves = bestMoves(view, lexicon, 4).map(({ move }) => move);

describe('simulate', () => {
  test('rates each move, the best first, and repeats for a seed', () => {
    const results = simulate(view, lexicon, { moves, iterations: 48, seed: 'a' });
    expect(results.map(({ move }) => move).sort()).toEqual(moves.toSorted());
    const chances = results.map(({ winChance }) => winChance);
    expect(chances).toEqual(chances.toSorted((one, other) => other - one));
    expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
    expect(simulate(view, lexicon, { moves, iterations: 48, seed: 'a' })).toEqual(results);
    expect(simulate(view, lexicon, { moves, iterations: 48, seed: 'b' })).not.toEqual(results);
  });

  test('gives every move the same deals, so a move fares alike in any company', () => {
    const [alone] = simulate(view, lexicon, { moves: [moves[1]], iterations: 20, seed: 'a' });
    expect(simulate(view, lexicon, { moves, iterations: 20, seed: 'a' })).toContainEqual(alone);
  });

  test('gives the same outcomes however its deals are shared out', () => {
    const play = (from, to) => finish(searchJobs.playDeals({ view, lexicon, seed: 's', moves, from, to }));
    expect([...play(0, 3), ...play(3, 8)]).toEqual(play(0, 8));
  });

  test('drops a clear loser early, and goes on with the best', () => {
    const [best, pass] = simulate(view, lexicon, { moves: ['-', moves[0]], iterations: 150, seed: 'a' });
    expect([best.move, best.iterations, pass.move]).toEqual([moves[0], 150, '-']);
    expect(pass.iterations).toBeLessThan(50);
    expect(pass.equity).toBeLessThan(best.equity - 10);
  });

  test('sees what equity cannot: a play that leaves an S hook to a triple word is worse', () => {
    // Both lay the same tiles for the same score, but only one ends beside O8.
    const layout = `${'_'.repeat(7 * 15 + 11)}m__Q${'_'.repeat(7 * 15)}`;
    const opening = viewOf(start({ seed: 1, bag: 'JAZBIIU', layout }));
    const [safe, risky] = simulate(opening, lexicon, {
      moves: ['8L JAB', '8J JAB'],
      iterations: 200,
      seed: 'a',
    });
    expect([safe.move, risky.move]).toEqual(['8J JAB', '8L JAB']);
    expect(safe.equity).toBeGreaterThan(risky.equity + 3);
  });

  test('gives a larger lead a better chance for the same equity', () => {
    const [behind, ahead] = [-80, 80].map(
      (lead) =>
        simulate({ ...view, scores: [200 + lead, 200] }, lexicon, { moves: [moves[0]], iterations: 20 })[0],
    );
    expect(ahead.equity).toBe(behind.equity);
    expect(ahead.winChance).toBeGreaterThan(behind.winChance + 0.3);
  });

  test('searches an endgame to its end, since nothing is left to chance', () => {
    const state = until('ending', ({ bag, racks }) => !bag && racks.join('').length < 11);
    const results = simulate(viewOf(state), lexicon, { iterations: 50 });
    const lead = state.scores[state.toPlay] - state.scores[1 - state.toPlay];
    for (const { winChance, equity } of results) expect(winChance).toBe((1 + Math.sign(lead + equity)) / 2);
    const { scores } = playGame(
      { seed: 'ending', layout: 'tournament' },
      [0, 1].map(() => (seen) => {
        if (seen.turn < state.turn) return greedy(seen);
        return seen.turn === state.turn ? results[0].move : chooseMove(seen, lexicon, 'master');
      }),
      lexicon,
    ).at(-1);
    expect(scores[state.toPlay] - scores[1 - state.toPlay]).toBe(lead + results[0].equity);
  });

  test('takes moves as bestMoves gives them, unlisted words, a partial rack and three players', () => {
    const opening = viewOf(start({ seed: 1, bag: 'QZXAEIN', players: ['', '', ''] }));
    const partial = { ...opening, rack: 'QZX', unseen: `${opening.unseen}AEIN` };
    const results = simulate(partial, lexicon, {
      moves: ['8h zqx', { move: '-Q' }, '8H ZQX'],
      iterations: 10,
    });
    expect(results.map(({ move }) => move)).toEqual(['8H ZQX', '-Q']);
  });

  test('takes many moves in the costliest real position: racks of eight, a short bag and both blanks unseen', () => {
    const late = viewOf(
      playGame({ seed: 'late', rack: 8 }, [greedy, greedy], lexicon, ({ bag }) => bag.length <= 12).at(-1),
    );
    const withBlanks = { ...late, unseen: `??${late.unseen.slice(2)}` };
    const many = bestMoves(withBlanks, lexicon, 60);
    expect(simulate(withBlanks, lexicon, { moves: many, iterations: 3 })).toHaveLength(60);
  });

  test('refuses to move on from a play that went out and is not yet accepted', () => {
    const waiting = playGame({ seed: 'out', challenge: 'five' }, [greedy, greedy], lexicon, ({ racks }) =>
      racks.includes(''),
    ).at(-1);
    expect(() => bestMoves(viewOf(waiting), lexicon, 1)).toThrow('Accept it or challenge it.');
    expect(() => simulate(viewOf(waiting), lexicon, { moves: ['-'] })).toThrow('Accept it or challenge it.');
  });

  test('refuses bad arguments with their cause', () => {
    const opening = viewOf(start({ seed: 1, bag: 'QZXAEIN' }));
    const refusal = (options) => expect(() => simulate(opening, lexicon, options));
    refusal({ moves: ['8H CAT'] }).toThrow('The rack has no C.');
    refusal({ moves: ['resign'] }).toThrow('"resign" is not a play, an exchange or a pass.');
    refusal({ moves: [] }).toThrow('moves must be an array of 1 to 200 moves');
    refusal({ iterations: 0 }).toThrow('iterations must be a whole number from 1 to 100,000, not 0.');
    refusal({ iterations: 1e9 }).toThrow('iterations must be');
  });
});

test('the chances of winning come true in games that the table was not learned from', () => {
  const forecasts = Array.from({ length: 150 }, (_, game) => {
    const states = playGame({ seed: `held out ${game}` }, [greedy, greedy], lexicon);
    const { scores } = states.pop();
    const won = (1 + Math.sign(scores[0] - scores[1])) / 2;
    return states.map((state) => ({ chance: winChance(viewOf(state), 0), won }));
  }).flat();
  for (const from of [0, 0.25, 0.5, 0.75]) {
    const band = forecasts.filter(({ chance }) => chance >= from && chance < from + 0.25);
    const error = band.reduce((sum, { chance, won }) => sum + chance - won, 0) / band.length;
    expect(Math.abs(error), `chances from ${from}`).toBeLessThan(0.08);
  }
});

describe('master', () => {
  test('makes a legal move, and the same one each time', () => {
    const move = chooseMove(view, lexicon, 'master', 'seed');
    expect(apply(middle, move, lexicon).ok).toBe(true);
    expect(chooseMove(view, lexicon, 'master', 'seed')).toBe(move);
  });

  test('finishes a game of three from a short bag', { tags: 'slow' }, () => {
    const late = (seen) => (seen.inBag > 4 ? greedy(seen) : chooseMove(seen, lexicon, 'master'));
    expect(until('three', () => false, [late, greedy, late]).over).toBe(true);
  });

  test('an unknown level is refused', () => {
    expect(() => chooseMove(view, lexicon, 'grand')).toThrow(
      'level must be one of easy, medium, hard, expert, master, not "grand".',
    );
  });
});

describe('the computer, under a challenge rule', () => {
  const after = (move, challenge, seed = 1) =>
    viewOf(apply(start({ seed, challenge, bag: move.slice(3).padEnd(7, 'E') }), move, lexicon).state);
  const shareChallenged = (move, challenge, level) =>
    Array.from({ length: 40 }, (_, seed) => chooseMove(after(move, challenge), lexicon, level, seed)).filter(
      (answer) => answer === 'challenge',
    ).length / 40;

  test.each(['easy', 'medium', 'hard', 'expert', 'master'])('%s challenges a phony', (level) => {
    expect(chooseMove(after('8H ZQX', 'double'), lexicon, level)).toBe('challenge');
  });

  test('never challenges a word that its level knows', () => {
    expect(shareChallenged('8H HOUSE', 'single', 'easy')).toBe(0);
    expect(shareChallenged('8H QAID', 'single', 'expert')).toBe(0);
  });

  test('doubts a good word that it does not know, and less where that costs more', () => {
    const [free, dear] = ['single', 'double'].map((rule) => shareChallenged('8H QAID', rule, 'medium'));
    expect(free).toBeGreaterThan(0.4);
    expect(dear).toBeLessThan(0.25);
  });

  test('plays whole games with no phony of its own, and accepts the last play', () => {
    const players = ['easy', 'expert'].map(words.computer);
    const { log, ending } = playGame({ seed: 'club', challenge: 'five' }, players, lexicon).at(-1);
    expect(ending).toBe('out');
    expect(log.flatMap((line) => line.words).filter((word) => !words.gradeOf(lexicon, word))).toEqual([]);
    expect(new Set(log.filter(({ type }) => type === 'challenge').map(({ seat }) => seat))).toEqual(
      new Set([1]),
    );
  });
});
