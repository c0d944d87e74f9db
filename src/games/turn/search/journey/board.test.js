import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, stageTexts } from '../../../../../test/support/games.js';
import { roll } from '../../../../core/random.ts';
import { formatCell, parseCell } from '../../rules/grid.ts';
import { matchingMoves } from '../../rules/index.ts';
import { newTile, nextTiles } from '../../rules/new-tiles.ts';
import { StageBoard } from './board.ts';

/** The tiles and locks that the game itself will deal, after those that it shows. */
function realChance(state) {
  const dealt = [...state.dealt];
  let rolls = state.lockRolls;
  return {
    tile: (column) => newTile(state, column, ++dealt[column]),
    lock: (count) => roll(state.source.lockKey, rolls++, count),
  };
}

test('the search’s board agrees with the plain rules, move by move', () => {
  const seen = new Set();
  fc.assert(
    fc.property(stageTexts, choices, (stage, picks) => {
      const { record, states, events } = playGame({ mode: 'journey', stage, seed: 'agree' }, picks);
      for (const [turn, move] of record.moves.entries()) {
        const [before, after] = states.slice(turn);
        const board = new StageBoard(before, before.stage);
        const matching = [...before.tiles.keys()].filter((cell) => board.wouldMatch(board.places[cell]));
        expect(matching.map((cell) => formatCell(before, cell))).toEqual(matchingMoves(before));

        board.play(board.places[parseCell(before, move)], realChance(before));
        const expected = new StageBoard(after, after.stage);
        for (const field of ['goalsLeft', 'pieces', 'lamps']) expect(board[field]).toEqual(expected[field]);
        if (after.won) break;
        expect(board.tiles).toEqual(expected.tiles);
        expect([...board.next]).toEqual(nextTiles(after));

        for (const { type, flights = [] } of events[turn]) {
          seen.add(type);
          for (const { end, breaks } of flights) seen.add(breaks.length > 0 ? 'break' : end);
        }
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['gear', 'flip', 'lock', 'lamp', 'shield', 'break']));
});
