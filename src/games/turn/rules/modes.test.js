import { describe, expect, test } from 'vitest';
import { carefulGame } from '../../../../test/support/games.js';
import { apply, formatBoard, legalMoves, matchingMoves, replay, start } from './index.ts';

test('a Daily ends with its thirtieth turn, and then offers no move', () => {
  const { states, events } = carefulGame({ mode: 'daily', seed: '2026-12-25' }, 40);
  const last = states.at(-1);
  expect([last.turns, last.over, states.at(-2).over]).toEqual([30, true, false]);
  expect(events.at(-1).at(-1)).toEqual({ type: 'end' });
  expect([legalMoves(last), matchingMoves(last)]).toEqual([[], []]);
});

test('only a Blitz can be stopped, which takes no turn and is kept in its record', () => {
  const { record, states } = carefulGame({ mode: 'blitz', seed: 'abc' }, 40);
  const stopped = replay({ ...record, moves: [...record.moves, 'stop'] });
  expect(states.at(-1).over).toBe(false);
  expect(stopped).toEqual({ ...states.at(-1), over: true });
  expect(apply(start({ mode: 'classic', seed: 'abc' }), 'stop').ok).toBe(false);
});

describe('a puzzle', () => {
  const puzzle = (board) => start({ mode: 'puzzle', board });

  test('gets no new tiles, and ends when it is cleared', () => {
    const { state, events } = apply(puzzle('r../ur./ur./ldr'), 'a4');
    expect(formatBoard(state)).toBe('.../.r./.r./rdr');
    expect(events.at(-1)).toMatchObject({ type: 'fall', falls: [{ from: 'a1', to: 'a4' }], arrivals: [] });
    const last = ['b4', 'b4', 'b4'].reduce((before, move) => apply(before, move).state, state);
    expect([formatBoard(last), last.over, last.turns]).toEqual(['.../.../.../...', true, 4]);
  });

  test('locks nothing for a miss, and its gaps neither match nor turn', () => {
    const { state, events } = apply(puzzle('.../.../uud'), 'c3');
    expect([formatBoard(state), state.turns, events.length]).toEqual(['.../.../uul', 1, 1]);
    expect(legalMoves(state)).toEqual(['a3', 'b3', 'c3']);
    expect(apply(state, 'a1')).toMatchObject({ ok: false, reason: 'a1 is empty.' });
  });

  test('ends when only locked tiles are left', () => {
    expect(apply(puzzle('UUlD'), 'c1').state).toMatchObject({ over: true, cleared: 3 });
  });

  test.each([
    [{}, 'board is missing.'],
    [{ board: '.../...' }, 'board has no tiles.'],
    [{ board: 'u../.rd' }, 'board has a floating tile at a1: a2 is empty.'],
    [{ board: '.../uuu' }, 'board starts with a match at a2 b2 c2.'],
    [{ board: 'uul', supply: ['u', '', ''] }, 'supply has no use in a puzzle.'],
    [{ board: 'uul', locks: 5 }, 'locks is always 0 in puzzle mode.'],
  ])('refuses %j', (fields, message) => {
    expect(() => start({ mode: 'puzzle', ...fields })).toThrow(message);
  });
});
