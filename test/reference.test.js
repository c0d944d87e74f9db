import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../tools/build/entries.js';
import { analyseElements } from '../tools/manifest/analyse.js';
import { formatReference } from '../tools/manifest/reference.js';

test('the elements’ reference is what `npm run generate -- docs` writes', async () => {
  expect(readFileSync('docs/reference/elements.md', 'utf8')).toBe(await formatReference());
});

test.each(GAMES)('everything public in %s is described', (game) => {
  const entries = analyseElements(game).flatMap((element) =>
    Object.values(element).filter(Array.isArray).flat(),
  );
  expect(entries.length).toBeGreaterThan(80);
  expect(entries.filter(({ description }) => !description)).toEqual([]);
});
