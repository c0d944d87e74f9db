import { expect, test } from 'vitest';
import { countUpTo } from '../../../../../test/support/games.js';
import { start } from '../../rules/index.ts';
import { faceOf, formatTile, isLocked } from '../../rules/tile.ts';
import { createMoveList, listLegal, listMatching, loadBoard, moveAt, play, toGrid } from './index.ts';
import { ALL_EMPTY, offsetOf, placeOf, QUEUE, readTile, UNROLLED } from './planes.ts';
import { fillEmptyQueues } from './tile-queues.ts';

/** The first column's next tiles, a whole lane at a time. */
function deal(board, lanes) {
  return countUpTo(lanes).flatMap(() => {
    board.planes[offsetOf(0) + UNROLLED] = ALL_EMPTY;
    fillEmptyQueues(board);
    return countUpTo(board.lane).map((height) =>
      readTile(board.planes.subarray(QUEUE), placeOf(board, 0, height)),
    );
  });
}

const shareOf = (items, fits) => items.filter(fits).length / items.length;

test.each([3, 4, 5, 6].flatMap((faces) => [8, 16].map((rows) => [faces, rows])))(
  'with %i faces and %i rows, every pair of new tiles is as likely as another',
  (faces, rows) => {
    const tiles = deal(loadBoard(start({ mode: 'custom', seed: 'odds', faces, rows })), 4000);
    const pairs = tiles.slice(1).map((tile, index) => tiles[index] * faces + tile);
    expect(Math.max(...new Set(tiles))).toBe(faces - 1);
    for (const pair of countUpTo(faces * faces)) {
      expect(Math.abs(shareOf(pairs, (other) => other === pair) * faces * faces - 1)).toBeLessThan(0.13);
    }
  },
);

test.each([
  [1, 0],
  [2, 0.05],
  [11, 0.5],
  [21, 1],
])('at level %i the share of new tiles that are locked is %d, whatever their face', (level, share) => {
  const tiles = deal(loadBoard({ ...start({ seed: 'odds' }), level }), 8000);
  for (const face of countUpTo(4)) {
    const alike = tiles.filter((tile) => faceOf(tile) === face);
    expect(Math.abs(shareOf(alike, isLocked) - share)).toBeLessThan(0.012);
  }
});

test('a supply comes first, however long it is', () => {
  const supply = 'uRdllDurrUl';
  const tiles = deal(loadBoard(start({ seed: 'a', supply: [supply, '', '', '', '', '', ''] })), 2);
  expect(tiles.map(formatTile).join('')).toMatch(new RegExp(`^${supply}[urdl]{5}$`));
});

test('tiles that were queued before a new level arrive by its odds', () => {
  const board = loadBoard({ ...start({ seed: 'rise' }), cleared: 60 * 20 - 1 });
  const list = createMoveList();
  const playMatch = () => listMatching(board, list) && play(board, moveAt(list, 0));
  playMatch();
  expect(listLegal(board, list)).toBe(56);
  playMatch();
  expect(toGrid(board).tiles.filter(isLocked).length).toBeGreaterThanOrEqual(3);
});
