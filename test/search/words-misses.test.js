// Which turns of a game Train sets again.
import { expect, test } from 'vitest';
import { createRecord, parseGcg } from '../../src/games/words/rules/index.ts';
import { playIn } from '../../src/games/words/rules/parse-move.ts';
import { isNearEnough, viewOfPosition } from '../../src/games/words/search/training-position.ts';
import { importBundle } from '../../tools/bundle.js';
import { OWN_SETS } from '../support/words.js';

const { buildLexicon, computer, finish, GRADES, gradeOf, playGame, searchJobs, standardLexicon } =
  await importBundle('test/support/words-search.js');

const english = await standardLexicon();
const missesOf = (record, lexicon, seat = 0) => finish(searchJobs.findMisses({ record, seat, lexicon }));
const recordOf = (setup, moves) => ({ ...createRecord({ seed: 'a', players: 'Ada, Bo', ...setup }), moves });
const importOf = (...lines) =>
  parseGcg(Buffer.from(['#player1 a Ada', '#player2 b Bo', ...lines].join('\n'))).record;
const answerOf = (miss) => playIn(viewOfPosition(miss), miss.answer);
const mainWordOf = (miss) => answerOf(miss).words[0].word;

function selfPlay(setup, level, lexicon) {
  const states = playGame(setup, [computer(level), computer('medium')], lexicon);
  const moves = states.at(-1).log.flatMap(({ type, move }) => (type === 'leftovers' ? [] : move));
  return { states, record: recordOf({ ...setup, tiles: lexicon.tiles }, moves) };
}

test.each([
  ['english', { seed: 'one' }],
  ['english', { seed: 'two', rack: 8, layout: 'tournament' }],
  ['spanish', { seed: 'three' }],
])('a weak player’s game in %s, %j, gives three of their own turns', async (tiles, setup) => {
  const lexicon = await standardLexicon(tiles);
  const { states, record } = selfPlay(setup, 'easy', lexicon);
  const misses = missesOf(record, lexicon);
  expect(misses).toHaveLength(3);
  for (const miss of misses) {
    const view = viewOfPosition(miss);
    const before = states.findLast(({ board, toPlay }) => board === view.board && toPlay === 0);
    expect(view).toMatchObject({ rack: before.racks[0], layout: before.layout, inBag: before.bag.length });
    expect(miss.played).toBe(record.moves[before.turn]);
    const lossOf = (move) => finish(searchJobs.review({ view, lexicon, move })).loss;
    expect(miss.gain).toBe(Math.round(lossOf(miss.played) - lossOf(miss.answer)));
    expect(miss.gain).toBeGreaterThanOrEqual(10);
    expect(answerOf(miss).score - playIn(view, miss.played).score).toBeGreaterThanOrEqual(10);
    expect(isNearEnough(miss, miss.gain)).toBe(false);
    for (const { word } of answerOf(miss).words) expect(gradeOf(lexicon, word)).toBeOneOf([1, GRADES.common]);
  }
});

test('a player who found every best play has nothing to train, whatever the opponent missed', () => {
  const { record } = selfPlay({ seed: 'one' }, 'expert', english);
  expect(missesOf(record, english)).toEqual([]);
  expect(missesOf(record, english, 1)).not.toEqual([]);
});

test('a casual player who missed no familiar word is set just one new word', () => {
  const [miss, ...others] = missesOf(selfPlay({ seed: 'd' }, 'medium', english).record, english);
  expect(answerOf(miss).words.some(({ word }) => gradeOf(english, word) > GRADES.common)).toBe(true);
  expect(others).toEqual([]);
});

test('a strong player is set the best play, familiar or not', () => {
  const { record } = selfPlay({ seed: 'one', bag: 'AEINRST' }, 'expert', english);
  // Two passes change nothing of what follows.
  const [miss, ...others] = missesOf({ ...record, moves: ['-', '-', ...record.moves] }, english);
  const { best } = finish(searchJobs.review({ view: viewOfPosition(miss), lexicon: english, move: '-' }));
  expect(miss).toMatchObject({ played: '-', answer: best[0].move });
  expect(gradeOf(english, mainWordOf(miss))).toBeGreaterThan(GRADES.common);
  expect(others).toEqual([]);
});

test('a bingo that was missed twice is set once', () => {
  const lexicon = buildLexicon(['RETAINS', 'AT']);
  const misses = missesOf(recordOf({ bag: 'RETAINSQUVVWWC' }, ['-', '-', '-', 'resign']), lexicon);
  expect(misses.map(mainWordOf)).toEqual(['RETAINS']);
});

test('a position keeps a player’s own tiles and list, and a third player', () => {
  const tiles = OWN_SETS.hebrew;
  const lexicon = buildLexicon(['אבגדהוז'], 'own', { tiles });
  const record = recordOf({ tiles, bag: 'אבגדהוז', players: 'Ada, Bo, Cy' }, ['-']);
  const [miss] = missesOf(record, lexicon);
  expect(mainWordOf(miss)).toBe('אבגדהוז');
  expect(viewOfPosition(miss)).toMatchObject({
    tiles: record.setup.tiles,
    lexicon: lexicon.id,
    held: [7, 7, 7],
  });
});

test('a missed bingo comes before a larger gain', () => {
  const lexicon = buildLexicon(['RETAINS', 'QUIZ']);
  // A word of four tiles is worth more than the bingo only on a board made for it.
  const layout = `${'_'.repeat(112)}mFF${'_'.repeat(110)}`;
  const record = importOf(
    `#tileturn-layout ${layout}`,
    '>a: EEIQUUZ - +0 0',
    '>b: - +0 0',
    '>a: AEINRST - +0 0',
  );
  const misses = missesOf(record, lexicon);
  expect(misses.map(mainWordOf)).toEqual(['RETAINS', 'QUIZ']);
  expect(misses[1].gain).toBeGreaterThan(misses[0].gain);
});

test('a file’s withdrawn play counts as nothing, and a turn with part of a rack is left out', () => {
  const lexicon = buildLexicon(['RETAINS', 'QUIZ']);
  const record = importOf('>a: AEINRST 8B STAINER +66 66', '>a: AEINRST -- -66 0', '>b: IQUZ - +0 0');
  expect(missesOf(record, lexicon)).toMatchObject([{ played: '8B STAINER', isWithdrawn: true }]);
  expect(missesOf(record, lexicon, 1)).toEqual([]);
});

test.each([
  [10, 3, true],
  [10, 3.1, false],
  [60, 12, true],
  [60, 13, false],
  [60, -20, true],
])('where the answer gains %i, a play that is %d short of it is right: %s', (gain, shortfall, isRight) =>
  expect(isNearEnough({ gain }, shortfall)).toBe(isRight),
);

test('in a game with challenges, an acceptance is no turn, and a phony that came off is a miss', () => {
  const lexicon = buildLexicon(['RETAINS', 'DO']);
  const moves = ['8B STAINER', 'challenge won', '8H DO', 'accept', 'resign'];
  const record = recordOf({ bag: 'AEINRSTDOVVWWC', challenge: 'double' }, moves);
  expect(missesOf(record, lexicon)).toMatchObject([{ played: '8B STAINER', isWithdrawn: true }]);
  expect(missesOf(record, lexicon, 1)).toEqual([]);
});
