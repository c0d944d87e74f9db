import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { packs, puzzles } from '../../src/games/turn/search/puzzles/packs.ts';
import { importBundle } from '../../tools/bundle.js';

const { apply, areVariants, countTiles, isClean, prove, RECIPES, solve, start } = await importBundle(
  'test/search/puzzle-bundle-entry.js',
);

const statsById = new Map();

function statsOf({ id, board }) {
  if (!statsById.has(id)) statsById.set(id, prove(board));
  return statsById.get(id);
}

const idsOf = (list) => list.map(({ id }) => id);
const [tutorial, ...laterPacks] = packs;

test('there are at least 120 puzzles, from par 1 to par 8 or more', () => {
  expect(new Set(idsOf(puzzles)).size).toBe(puzzles.length);
  expect(puzzles.length).toBeGreaterThanOrEqual(120);
  expect(puzzles[0].par).toBe(1);
  expect(packs.at(-1).puzzles[0].par).toBeGreaterThanOrEqual(8);
});

test('released ids keep their boards', () => {
  const released = JSON.parse(readFileSync('test/golden/puzzles-1.json', 'utf8'));
  expect(Object.fromEntries(puzzles.map(({ id, board }) => [id, board]))).toMatchObject(released);
});

test('each par is the length of a shortest solution, which clears the board by the plain rules', () => {
  for (const { id, board, par } of puzzles) {
    const state = start({ mode: 'puzzle', board });
    const { moves } = finish(solve(state));
    const last = moves.reduce((before, move) => apply(before, move).state, state);
    expect({ id, turns: last.turns, left: countTiles(last) }).toEqual({ id, turns: par, left: 0 });
  }
});

test('all that play can reach fits the plain search, and searching all of it gives the same par', {
  tags: 'slow',
}, () => {
  expect(idsOf(puzzles.filter((puzzle) => statsOf(puzzle)?.par !== puzzle.par))).toEqual([]);
});

test('boards are from 3 × 3 to 7 × 8, with empty lines only to reach the least size', () => {
  const misfits = puzzles.filter(({ board }) => {
    const rows = board.split('/');
    const [top, bottom] = [rows[0], rows.at(-1)];
    const fits = rows.length >= 3 && rows.length <= 8 && top.length >= 3 && top.length <= 7;
    return !fits || (rows.length > 3 && !/\w/.test(top)) || (top.length > 3 && bottom.includes('.'));
  });
  expect(idsOf(misfits)).toEqual([]);
});

test('every tutorial puzzle has a short lesson, and no lock comes before the one about locks', () => {
  expect(idsOf(tutorial.puzzles.filter(({ lesson }) => !lesson))).toEqual([]);
  expect(idsOf(puzzles.filter(({ lesson }) => lesson?.length > 60))).toEqual([]);
  expect(puzzles.find(({ board }) => /[A-Z]/.test(board)).lesson).toMatch(/^Locked/);
});

test.each([
  ['two or three turns', { spins: 1 }],
  ['cascade', { par: 1, longestCascade: 2 }],
  ['Order matters', { openingTraps: 1 }],
])('the lesson on "%s" has a board that shows it', (words, expected) => {
  expect(statsOf(tutorial.puzzles.find(({ lesson }) => lesson.includes(words)))).toMatchObject(expected);
});

describe.each(laterPacks)('$id', { tags: 'slow' }, (pack) => {
  test('it rises by par, and within a par by difficulty', () => {
    const pars = pack.puzzles.map(({ par }) => par);
    const harder = (first, second) =>
      first.par - second.par || statsOf(first).difficulty - statsOf(second).difficulty;
    expect(idsOf(pack.puzzles)).toEqual(idsOf(pack.puzzles.toSorted(harder)));
    expect(pars.at(-1)).toBeGreaterThan(pars[0]);
  });

  test('every puzzle has the theme, one idea and few solutions', () => {
    const { theme, mostSolutions } = RECIPES.find(({ id }) => id === pack.id);
    const isGood = (each) => theme(each) && isClean(each) && each.solutions <= mostSolutions(each.par);
    expect(idsOf(pack.puzzles.filter((puzzle) => !isGood(statsOf(puzzle))))).toEqual([]);
  });
});

test('no puzzle is a variant of another', { tags: 'slow' }, () => {
  const pairs = puzzles.flatMap((first, index) =>
    puzzles
      .slice(0, index)
      .filter((second) => areVariants(statsOf(first), statsOf(second)))
      .map((second) => [first.id, second.id]),
  );
  expect(pairs).toEqual([]);
});
