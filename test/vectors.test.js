import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apply, formatBoard, start } from '../src/games/turn/rules/index.ts';

const vectors = readFileSync(new URL('vectors.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('there are 400 vectors', () => {
  expect(vectors).toHaveLength(400);
});

test.each(vectors)(
  'vector %$: $action $move',
  ({ faces, action, board, supply, move, waves, after, locks }) => {
    const { state, events } = apply(start({ mode: 'custom', seed: 'v', faces, action, board, supply }), move);

    const cleared = events.filter((event) => event.type === 'clear').map((event) => event.cells);
    expect(cleared.map((cells) => cells.join(' '))).toEqual(waves);
    expect(state.score).toBe(cleared.reduce((sum, cells, index) => sum + 10 * cells.length * (index + 1), 0));

    const result = formatBoard(state);
    const newlyLocked = [...result].filter((letter, index) => letter !== after[index]);
    expect(result.toLowerCase()).toBe(after.toLowerCase());
    expect(newlyLocked.join('')).toMatch(new RegExp(`^[A-Z]{${locks}}$`));
  },
);
