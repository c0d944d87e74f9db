// The Node versions that package.json allows are those that every package of the toolchain allows.
import { readFileSync } from 'node:fs';
import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const supported = readJson('package.json').engines.node;
// npm passes over an optional package that does not fit.
const required = Object.entries(readJson('package-lock.json').packages)
  .filter(([path, { engines, optional }]) => path !== '' && engines?.node && !optional)
  .map(([path, { engines }]) => ({ path, range: engines.node }));

test('every package in the lock file runs on every supported Node', () => {
  expect(required).not.toHaveLength(0);
  expect(required.filter(({ range }) => !subset(supported, range))).toEqual([]);
});

test('no Node that they all run on is left out', () => {
  const versions = Array.from({ length: 40 * 40 }, (_, index) => `${Math.floor(index / 40)}.${index % 40}.0`);
  const leftOut = versions.filter((version) => !satisfies(version, supported));
  expect(leftOut.filter((version) => required.every(({ range }) => satisfies(version, range)))).toEqual([]);
});

test('the docs give the same range', () => {
  expect(readFileSync('docs/reference/compatibility.md', 'utf8')).toContain(`\`${supported}\``);
});
