import { expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { puzzles } from '../../src/games/turn/search/puzzles/packs.ts';
import { importBundle } from '../../tools/bundle.js';
import { dailyDates } from '../bench/players.js';

const { makeDailyPuzzle, prove, puzzleParOn } = await importBundle('test/search/puzzle-bundle-entry.js');

const boards = new Map();

function boardOn(date) {
  if (!boards.has(date)) boards.set(date, finish(makeDailyPuzzle({ date, par: puzzleParOn(date) })));
  return boards.get(date);
}

/** By the packs' proof, which prunes nothing and needs every position within the app's plain search. */
function expectGoodPuzzle(date) {
  const { par, tiles, longestCascade, trappedTurns, greedyClears } = prove(boardOn(date)) ?? {};
  const hasDepth = tiles >= 12 && longestCascade >= 2 && trappedTurns > 0 && !greedyClears;
  expect({ date, par, hasDepth }).toEqual({ date, par: puzzleParOn(date), hasDepth: true });
}

test('from Monday to Sunday the par rises, and each puzzle has it, with a cascade and a trap', () => {
  const week = dailyDates(10).slice(3);
  expect(week.map(puzzleParOn)).toEqual([3, 4, 4, 5, 5, 6, 7]);
  for (const date of week) expectGoodPuzzle(date);
});

const LONG = { tags: 'slow', timeout: 400_000 };

test('every puzzle of eight weeks has its par, a cascade and a trap', LONG, () => {
  for (const date of dailyDates(56)) expectGoodPuzzle(date);
});

test('every date of half a year has a puzzle, which no other date and no pack has', LONG, () => {
  const all = [...dailyDates(182).map(boardOn), ...puzzles.map(({ board }) => board)];
  expect(new Set(all).size).toBe(all.length);
});
