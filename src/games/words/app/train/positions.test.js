import { expect, test } from 'vitest';
import { listExercises } from './positions.ts';
import { mergeGames } from './store.ts';

const NEW = { played: '8G AT', interval: 0, due: '2027-01-01', answered: 0 };
const LEARNT = { interval: 50, due: '2027-03-01', answered: 5 };

const positionOf = (rack, scores, fields) => ({
  cgp: `${'15/'.repeat(14)}15 ${rack}/ ${scores} 0`,
  ...NEW,
  ...fields,
});
const gameOf = (saved, ...positions) => ({ id: `saved ${saved}`, time: 1, player: 'Ada', saved, positions });
const shownOf = (...games) => listExercises(games, () => true).map(({ game, ...position }) => position);

const first = gameOf(
  1,
  positionOf('AEINRST', '0/0', LEARNT),
  positionOf('AEGNRST', '4/0', { isRemoved: true }),
);

test('a corrected score or move shows, and keeps the schedules and the removals', () => {
  const changed = positionOf('AEINRST', '1/0', { played: '8G IT' });
  const corrected = gameOf(2, changed, positionOf('AEGNRST', '5/0'));
  expect(shownOf(first, corrected)).toEqual([{ ...changed, ...LEARNT }]);
  expect(shownOf(corrected, first)).toEqual([{ ...changed, ...LEARNT }]);
});

test('a correction takes a position away, and undoing it brings that back as it was', () => {
  const corrected = gameOf(2, positionOf('DEGILNO', '0/0'));
  expect(shownOf(first, corrected)).toEqual(corrected.positions);
  expect(shownOf(first, gameOf(2))).toEqual([]);
  const undone = mergeGames(first, { ...gameOf(3, positionOf('AEINRST', '0/0')), id: first.id });
  expect(shownOf(undone, corrected)).toEqual([first.positions[0]]);
  expect(shownOf(mergeGames(undone, first), corrected)).toEqual([first.positions[0]]);
});

test('part of a game takes the place of nothing', () => {
  expect(shownOf(first, gameOf(undefined))).toEqual([first.positions[0]]);
});

test('a position that two games share is set once, from a game that is wanted', () => {
  const other = { id: 'other', time: 2, positions: [positionOf('AEINRST', '0/0')] };
  expect(listExercises([first, other], () => true)).toMatchObject([{ ...LEARNT, game: other }]);
  expect(listExercises([first, other], (game) => game === first)).toMatchObject([{ game: first }]);
});
