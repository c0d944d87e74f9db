import { expect, test } from 'vitest';
import { createRecord, replay } from '../rules/index.ts';
import { walkMoves } from './game-moves.ts';

function movesOf(players, moves) {
  const record = {
    ...createRecord({ seed: 's', players, challenge: 'double', bag: 'AEINRVWAEHMOQU' }),
    moves,
  };
  return [...walkMoves(record, replay(record).log)];
}

test('a turn lost to a challenge is no choice, and nor is an acceptance', () => {
  expect(movesOf('Ann, Bo', ['8G AN', 'challenge lost', '7G VW', 'accept', '-Q'])).toMatchObject([
    { line: { seat: 0 }, view: { rack: 'AEINRVW' }, isChoice: true, isWithdrawn: false },
    { isChoice: false, isAcceptance: false },
    { line: { seat: 0 }, isChoice: true, isWithdrawn: false },
    { isChoice: false, isAcceptance: true },
    { line: { seat: 1 }, view: { rack: 'AEHMOQU' }, isChoice: true },
  ]);
});

test('a play is withdrawn even if someone resigns before the challenge', () => {
  const moves = movesOf('Ann, Bo, Cy', ['8G VW', 'resign', 'challenge won']);
  expect(moves.map(({ isWithdrawn }) => isWithdrawn)).toEqual([true, false, false]);
});
