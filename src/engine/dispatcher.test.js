import { expect, test } from 'vitest';
import { createDispatcher } from './dispatcher.ts';

function setUp() {
  const replies = [];
  const progress = { steps: 0 };
  const jobs = {
    *endless() {
      for (;;) {
        progress.steps++;
        yield;
      }
    },
    *halfDone() {
      yield 0.5;
      for (;;) yield;
    },
    *double(value) {
      yield;
      if (value < 0) throw new Error('Too small.');
      return 2 * value;
    },
  };
  const dispatch = createDispatcher(jobs, (reply) => replies.push(reply));
  const answerTo = async (id, job, input) => {
    dispatch({ type: 'run', id, job, input });
    await expect.poll(() => replies.some((reply) => reply.id === id)).toBe(true);
    return replies.find((reply) => reply.id === id);
  };
  return { dispatch, answerTo, replies, progress };
}

test('a long job holds up no other, keeps a heartbeat, and stops when cancelled', async () => {
  const { dispatch, answerTo, replies, progress } = setUp();
  dispatch({ type: 'run', id: 1, job: 'endless' });
  expect(await answerTo(2, 'double', 21)).toEqual({ type: 'done', id: 2, result: 42 });
  await expect.poll(() => replies, { timeout: 10_000 }).toContainEqual({ type: 'alive' });

  dispatch({ type: 'cancel', id: 1 });
  const steps = progress.steps;
  await answerTo(3, 'double', 1);
  expect(progress.steps).toBe(steps);
  expect(replies.filter((reply) => reply.id === 1)).toEqual([]);
});

test('a job’s progress is told when it changes', async () => {
  const { dispatch, answerTo, replies } = setUp();
  await answerTo(1, 'halfDone');
  await answerTo(2, 'double', 1);
  dispatch({ type: 'cancel', id: 1 });
  expect(replies.filter(({ id }) => id === 1)).toEqual([{ type: 'progress', id: 1, done: 0.5 }]);
});

test('a job that throws is answered with its message', async () => {
  expect(await setUp().answerTo(1, 'double', -1)).toEqual({ type: 'refused', id: 1, cause: 'Too small.' });
});
