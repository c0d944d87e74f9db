import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { importBundle } from '../../tools/bundle.js';

const {
  apply,
  SOLVER_LIMITS,
  countTiles,
  SeededRandom,
  formatBoard,
  freeCells,
  legalMoves,
  solve,
  start,
  toGrid,
  reverseMove,
} = await importBundle('test/search/puzzle-bundle-entry.js');

/** With no room for the plain search, every board goes to the guided one. */
const GUIDED = { ...SOLVER_LIMITS, plainPositions: 1 };

const puzzle = (board) => start({ mode: 'puzzle', board });
const playAll = (state, moves) => moves.reduce((before, move) => apply(before, move).state, state);
const dealt = (rows, columns) => formatBoard(start({ mode: 'custom', seed: 'large', rows, columns }));

/** The par by trying everything on the plain rules, or undefined if the board cannot be cleared. */
function bruteForce(first) {
  const seen = new Set([formatBoard(first)]);
  for (let layer = [first], turns = 0; layer.length > 0; turns++) {
    if (layer.some((state) => countTiles(state) === 0)) return turns;
    layer = layer
      .flatMap((state) => legalMoves(state).map((move) => apply(state, move).state))
      .filter((state) => !seen.has(formatBoard(state)) && seen.add(formatBoard(state)));
  }
  return undefined;
}

function expectVerdict(state, par, budget) {
  const verdict = finish(solve(state, budget));
  expect({ board: formatBoard(state), kind: verdict.kind, par: verdict.moves?.length }).toEqual({
    board: formatBoard(state),
    kind: par === undefined ? 'unsolvable' : 'solved',
    par,
  });
  if (verdict.moves) expect(countTiles(playAll(state, verdict.moves))).toBe(0);
}

/** Random tiles. Two faces make many crossings and cascades. */
function scatter(random) {
  const letters = random.pick(['ur', 'ud', 'urd', 'urdl']);
  const heights = Array.from({ length: random.between(1, 5) }, () => random.between(0, 4));
  const tile = () => (random.chance(55) ? random.pick(letters) : random.pick(letters).toUpperCase());
  return [3, 2, 1, 0].map((row) => heights.map((height) => (row < height ? tile() : '.')).join('')).join('/');
}

/** Solvable boards, some of them spoiled by a stray move. */
function built(random) {
  const style = { mostRows: 6, cascades: 35, misses: 25, decoys: 25 };
  let grid = toGrid(Array.from({ length: random.between(3, 5) }, () => []));
  for (let moves = random.between(2, 5); moves > 0; moves--) grid = reverseMove(grid, style, random) ?? grid;
  const state = puzzle(formatBoard(grid));
  return formatBoard(random.chance(50) ? state : playAll(state, [random.pick(legalMoves(state))]));
}

function sample(makeBoard, count) {
  const random = new SeededRandom('solver tests', makeBoard.name);
  const states = [];
  while (states.length < count) {
    try {
      const state = puzzle(makeBoard(random));
      if (freeCells(state).length <= 5) states.push(state);
    } catch (error) {
      // The rules refuse a board that is empty or starts with a match.
      if (!error.message.startsWith('board')) throw error;
    }
  }
  return states;
}

describe.each([
  ['random', scatter],
  ['built', built],
])('on %s boards', (_, makeBoard) => {
  test('both searches agree with brute force on the plain rules', () => {
    const cases = sample(makeBoard, 250).map((state) => ({ state, par: bruteForce(state) }));
    for (const { state, par } of cases) {
      expectVerdict(state, par, SOLVER_LIMITS);
      expectVerdict(state, par, GUIDED);
    }
    expect(cases.filter(({ par }) => par === undefined).length).toBeGreaterThan(15);
    expect(cases.filter(({ par }) => par >= 3).length).toBeGreaterThan(15);
  });
});

// The last wave of each has the named shape, and its tiles cannot be cleared in any other way.
test.each([
  ['a row that crosses a column', '.U./.U./UlU'],
  ['two rows that cross one column', 'U../U.U/DUU/rDD/DUU'],
])('the lower bound allows for %s', (_, board) => {
  expectVerdict(puzzle(board), 1, GUIDED);
});

test('a cleared board needs no moves', () => {
  expect(finish(solve(playAll(puzzle('rur'), ['b1'])))).toEqual({ kind: 'solved', moves: [] });
});

test('a board sixteen tiles high and wide is read whole', () => {
  const tower = [...'rDDLLRRDUUlUDDRL'].map((tile) => `${'.'.repeat(15)}${tile}`);
  const state = puzzle(tower.join('/'));
  expect(bruteForce(state)).toBe(2);
  expectVerdict(state, 2, SOLVER_LIMITS);
  expectVerdict(state, 2, GUIDED);
});

test('the guided search proves a board without locks that the plain one cannot', () => {
  const state = puzzle(dealt(4, 4));
  expect(finish(solve(state, { ...SOLVER_LIMITS, guidedSteps: 0 }))).toEqual({ kind: 'too-large' });
  expect(countTiles(playAll(state, finish(solve(state)).moves))).toBe(0);
});

test('a stranded tile refutes a board of any size at once', () => {
  const rows = dealt(16, 14).split('/');
  const board = rows.map((row, index) => `${row}.${index === 15 ? 'u' : '.'}`).join('/');
  expect(solve(puzzle(board)).next()).toEqual({ done: true, value: { kind: 'unsolvable' } });
});

test('a huge board is too large, and the search pauses often on the way to saying so', {
  tags: 'slow',
}, () => {
  const work = solve(puzzle(dealt(16, 16)));
  let pauses = 0;
  let step = work.next();
  for (; !step.done; step = work.next()) pauses++;
  expect(step.value).toEqual({ kind: 'too-large' });
  expect(pauses).toBeGreaterThan(100);
});

test('searches that take turns give the answers that they give alone', () => {
  const searches = () => [
    solve(puzzle(dealt(3, 4))),
    solve(puzzle(dealt(4, 3)), GUIDED),
    solve(puzzle(dealt(3, 4)), GUIDED),
  ];
  const works = searches();
  const verdicts = works.map(() => undefined);
  let rounds = 0;
  for (; verdicts.includes(undefined); rounds++) {
    for (const [index, work] of works.entries()) verdicts[index] ??= work.next().value;
  }
  expect(rounds).toBeGreaterThan(3);
  expect(verdicts).toEqual(searches().map(finish));
});

test('only a puzzle can be solved', () => {
  expect(() => finish(solve(start({ mode: 'classic', seed: 'a' })))).toThrow('not a game in classic mode');
});
