import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyseElements } from '../tools/manifest/analyse.js';
import { formatReference } from '../tools/manifest/reference.js';

test('the elements’ reference is what `npm run docs` writes', async () => {
  expect(readFileSync('docs/elements.md', 'utf8')).toBe(await formatReference());
});

test('everything public is described', () => {
  const entries = analyseElements().flatMap((element) => Object.values(element).filter(Array.isArray).flat());
  expect(entries.length).toBeGreaterThan(100);
  expect(entries.filter(({ description }) => !description)).toEqual([]);
});
