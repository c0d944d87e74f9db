import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { checkMiss } from '../../search/training-position.ts';
import { mergeGames, TrainedGame } from './store.ts';

const { training } = JSON.parse(readFileSync('test/golden/backup-2-training.json', 'utf8'));
const [game] = training;
const [answered, removed] = game.positions;
const having = (...positions) => ({ ...game, positions });

test.each(training)('version 1 of a game’s training opens whole: $id', (stored) => {
  expect(v.parse(TrainedGame, stored)).toEqual(stored);
  for (const position of stored.positions) expect(() => checkMiss(position)).not.toThrow();
});

test('in either order, a merge keeps the later answer, and a removal outlasts a later answer', () => {
  const later = { interval: 1, due: '2027-01-05', answered: answered.answered + 1 };
  const other = having({ ...answered, ...later }, { ...removed, ...later, isRemoved: undefined });
  const merged = having({ ...answered, ...later }, { ...removed, ...later });
  expect(mergeGames(game, other)).toEqual(merged);
  expect(mergeGames(other, game)).toEqual(merged);
});

test('no interval is longer than a year', () => {
  const isValid = (interval) => v.is(TrainedGame, having({ ...answered, interval }));
  expect([365, 366, 1e9].map(isValid)).toEqual([true, false, false]);
});

test('a merge keeps the positions that only one side has', () => {
  expect(mergeGames(having(answered), having(removed))).toEqual(game);
  expect(mergeGames(game, having())).toEqual(game);
});
