// Every relative link in the docs leads to a file that exists, and to a heading that it has.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const DOCS = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const withoutCodeBlocks = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function anchorsIn(page) {
  return [...withoutCodeBlocks(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchorOf(heading));
}

function relativeLinksIn(page) {
  const links = withoutCodeBlocks(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g);
  return [...links].map(([, path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));
}

const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));

test.each(['README.md', 'CHANGELOG.md', ...DOCS])('%s has no broken link', (page) => {
  expect(relativeLinksIn(page).filter(isBroken)).toEqual([]);
});

test('the README links to every page', () => {
  const linked = relativeLinksIn('README.md').map(({ file }) => file);
  expect(DOCS.filter((page) => !linked.includes(page))).toEqual([]);
});
