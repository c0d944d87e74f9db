import { expect, test } from 'vitest';
import { finish } from '../../../core/pausable-work.ts';
import { apply, matchingMoves, start } from '../rules/index.ts';
import { hint, puzzles } from './index.ts';
import { reviewMove } from './review.ts';

const puzzle = (board) => start({ mode: 'puzzle', board });
const review = (state, move) => finish(reviewMove({ state, move }))[0];

test('hints solve a puzzle in par, and there is none at its end or at a dead end', () => {
  const { board, par } = puzzles.at(-1);
  let state = puzzle(board);
  for (let next = hint(state); next; next = hint(state)) state = apply(state, next.move).state;
  expect([state.over, state.turns]).toEqual([true, par]);
  expect(hint(puzzle('UUlD'))).toBeUndefined();
});

test('a puzzle’s review counts the turns that a move wasted', () => {
  expect(review(puzzle('uul'), 'c1')).toMatchObject({ best: 'c1', wasted: 0 });
  expect(review(puzzle('uul'), 'a1')).toMatchObject({ best: 'c1', wasted: 3 });
  expect(review(puzzle('UUlL'), 'c1').wasted).toBeUndefined();
  expect(review(puzzle('UlUl'), 'b1')).toMatchObject({ best: 'd1', wasted: Infinity, value: 0 });
});

test('unseen tiles change a move’s luck, and not its worth', () => {
  const lucky = start({ mode: 'classic', seed: 'a', board: 'uul/dru/rdl', supply: ['ddl', 'ddr', 'ddd'] });
  const plain = start({ mode: 'classic', seed: 'a', board: 'uul/dru/rdl', supply: ['l', 'd', 'r'] });
  const [move] = matchingMoves(plain);
  const [good, bad] = [review(lucky, move), review(plain, move)];
  expect({ ...good, luck: 0 }).toEqual({ ...bad, luck: 0 });
  expect(good.luck).toBeGreaterThan(0);
  expect(bad.luck).toBeLessThan(0);
});
