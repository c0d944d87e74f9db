// Other people's games have stored saves and seeds like these. When one fails, mend the code: never the file.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Match3 } from '../src/match3/index.ts';

const read = (name) => JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), 'utf8'));

test('a format 1 save restores, and goes on as it did', () => {
  const { saved, later } = read('match3-save-1');
  const game = Match3.restore(saved);
  expect(game.save((tile) => tile.data)).toEqual(saved);
  game.lockRandom();
  Array.from(game.cascade());
  game.shuffle();
  expect(game.save((tile) => tile.data)).toEqual(later);
});

test.each(read('match3-deals-1'))('a seed keeps its deal: $options', ({ options, board }) => {
  expect(new Match3(options).toArray()).toEqual(board);
});
