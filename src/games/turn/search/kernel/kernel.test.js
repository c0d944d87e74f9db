import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, countUpTo, SEEDED, supplied } from '../../../../../test/support/games.js';
import { countTiles, freeCells } from '../../rules/grid.ts';
import { apply, formatBoard, legalMoves, matchingMoves, start } from '../../rules/index.ts';
import { matchedCells } from '../../rules/matches.ts';
import { levelAfter, turnLimit } from '../../rules/modes.ts';
import { parseMove } from '../../rules/parse-move.ts';
import { MODE_IDS } from '../../rules/state.ts';
import { EMPTY, FACE_LETTERS, locked } from '../../rules/tile.ts';
import {
  copyBoard,
  countFilled,
  countFree,
  createBoard,
  createMoveList,
  encodeMove,
  listLegal,
  listMatching,
  loadBoard,
  moveAt,
  nameMove,
  play,
  toGrid,
} from './index.ts';

const seeds = fc.string({ maxLength: 12 });
const list = createMoveList();

// Used again by every game, so that whatever one size leaves behind would show in the next.
const loaded = createBoard();
const board = createBoard();

function listed(fill) {
  const names = countUpTo(fill(board, list)).map((index) => nameMove(board, moveAt(list, index)));
  return names.sort().join();
}

/** Plays one game on both engines with the same new tiles, comparing them after every move, and returns its last state. */
function playBoth(opening, picks) {
  const first = supplied(opening);
  copyBoard(board, loadBoard(first, loaded));
  let state = first;
  for (const pick of picks) {
    if (state.over) break;
    const matching = matchingMoves(state);
    const legal = state.action === 'swap' ? matching : legalMoves(state);
    expect([listed(listMatching), listed(listLegal)]).toEqual([
      matching.toSorted().join(),
      legal.toSorted().join(),
    ]);

    const moves = pick % 5 === 0 || matching.length === 0 ? legal : matching;
    const move = moves[pick % moves.length];
    const points = play(board, encodeMove(state, parseMove(state, move).move));
    const before = state;
    state = apply(state, move).state;
    expect({
      board: formatBoard(toGrid(board)),
      score: before.score + points,
      turns: board.turns,
      level: levelAfter(board.mode, board.cleared),
      counts: [board.cleared, countFree(board), countFilled(board)],
      over: board.turns >= turnLimit(board) || listLegal(board, list) === 0,
    }).toEqual({
      board: formatBoard(state),
      score: state.score,
      turns: state.turns,
      level: state.level,
      counts: [state.cleared, freeCells(state).length, countTiles(state)],
      over: state.over,
    });
  }
  expect(toGrid(loaded).tiles.join()).toBe(first.tiles.join());
  return state;
}

const sides = countUpTo(14).map((index) => index + 3);
const variants = [3, 4, 5, 6].flatMap((faces) => ['turn', 'swap'].map((action) => ({ faces, action })));

test.each(variants)('every size plays as the plain rules do, with $faces faces and $action', (variant) => {
  const picks = fc.array(fc.nat(), { minLength: 3, maxLength: 3 });
  for (const rows of sides) {
    for (const columns of sides) {
      const property = fc.property(seeds, fc.nat(9), picks, (seed, locks, moves) => {
        playBoth(start({ mode: 'custom', seed, rows, columns, locks, ...variant }), moves);
      });
      fc.assert(property, { seed: SEEDED.seed + rows * 17 + columns, numRuns: 1 });
    }
  }
});

// A puzzle needs a board, and has a test of its own. Journey's search has its own board.
test.each(MODE_IDS.filter((mode) => mode !== 'puzzle' && mode !== 'journey'))(
  '%s plays as the plain rules do, from any move',
  (mode) => {
    const property = fc.property(seeds, choices, choices, (seed, opening, rest) => {
      playBoth(playBoth(start({ mode, seed }), opening), rest);
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
  },
);

test('Levels agrees through its levels', () => {
  const picks = countUpTo(100).map((index) => 5 * index + 1);
  expect(playBoth(start({ mode: 'levels', seed: 'a' }), picks).level).toBeGreaterThan(5);
});

test('custom games agree through locks and endings', () => {
  const setups = fc.record({
    mode: fc.constant('custom'),
    seed: seeds,
    rows: fc.integer({ min: 3, max: 16 }),
    columns: fc.integer({ min: 3, max: 9 }),
    faces: fc.integer({ min: 3, max: FACE_LETTERS.length }),
    locks: fc.nat(9),
    action: fc.constantFrom('turn', 'swap'),
  });
  const property = fc.property(setups, choices, (setup, picks) => {
    playBoth(start(setup), picks);
  });
  fc.assert(property, { ...SEEDED, numRuns: 80 });
});

/** Stacks the tiles in columns, ending a column early where the next tile would start a match. */
function puzzleFrom(rows, stacks) {
  const grid = { rows, columns: stacks.length, tiles: Array(rows * stacks.length).fill(EMPTY) };
  for (const [column, stack] of stacks.entries()) {
    for (const [height, { face, lock }] of stack.slice(0, rows).entries()) {
      const cell = (rows - 1 - height) * grid.columns + column;
      grid.tiles[cell] = lock ? locked(face) : face;
      if (matchedCells(grid).length === 0) continue;
      grid.tiles[cell] = EMPTY;
      break;
    }
  }
  return grid;
}

test('puzzles agree, with gaps and sides from 1', () => {
  const tiles = fc.record({ face: fc.nat(3), lock: fc.constantFrom(false, false, true) });
  const upTo16 = (item) => fc.array(item, { minLength: 1, maxLength: 16, size: 'max' });
  const grids = fc.tuple(fc.integer({ min: 1, max: 16 }), upTo16(upTo16(tiles)));
  const property = fc.property(grids, choices, ([rows, stacks], picks) => {
    playBoth(start({ mode: 'puzzle', board: formatBoard(puzzleFrom(rows, stacks)) }), picks);
  });
  fc.assert(property, { ...SEEDED, numRuns: 80 });

  const solved = playBoth(start({ mode: 'puzzle', board: 'UlU' }), [1]);
  expect([formatBoard(solved), solved.over]).toEqual(['...', true]);
});
