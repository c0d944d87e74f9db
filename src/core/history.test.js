import { expect, test } from 'vitest';
import { replayInputForUndo, stepHistory } from './history.ts';
import { finish } from './pausable-work.ts';
import { addMove, emptyRecord, undo } from './record.ts';
import { openHistory, playMoves } from './replay.ts';

/** A game whose state is the number of moves made, and which counts the work asked of it. */
function counting() {
  const rules = {
    applied: 0,
    start: () => 0,
    apply(state) {
      rules.applied++;
      return { ok: true, state: state + 1 };
    },
  };
  return rules;
}

const recordOf = (length) => ({ ...emptyRecord('count', 1, {}), moves: Array(length).fill('m') });

test('opening a record plays each move once', () => {
  const rules = counting();
  const record = { ...recordOf(100_000), undone: ['m', 'm'] };
  expect(finish(openHistory(rules, record)).state).toBe(100_000);
  expect(rules.applied).toBe(100_002);
});

test('a history built move by move equals one opened from its record', () => {
  let history = finish(openHistory(counting(), recordOf(0)));
  for (let length = 1; length <= 100; length++) {
    history = stepHistory(history, addMove(history.record, 'm'), length);
    expect(history).toEqual(finish(openHistory(counting(), recordOf(length))));
  }
});

test('undo reaches every earlier state, by a short replay', () => {
  let history = finish(openHistory(counting(), recordOf(100)));
  for (let length = 99; length >= 0; length--) {
    const { state, moves } = replayInputForUndo(history);
    expect(moves.length).toBeLessThan(32);
    history = stepHistory(history, undo(history.record), finish(playMoves(counting(), state, moves)));
    expect(history.state).toBe(length);
    expect(history.checkpoints).toEqual(finish(openHistory(counting(), recordOf(length))).checkpoints);
  }
});
