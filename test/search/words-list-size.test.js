import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { DOWNLOAD_KILOBYTES } from '../../src/games/words/rules/lexicon/list-size.ts';
import { withBundle } from '../../tools/bundle.js';

const lexicon = await standardLexicon();

test('a bundle with the English list is under 550 kB before compression, and has both notices beside it', async () => {
  const [script, notices] = await withBundle('src/games/words/lexicon.ts', (url) =>
    [url, 'word-list-notices.txt'].map((name) => readFileSync(new URL(name, url), 'utf8')),
  );
  expect(script.length).toBeGreaterThan(lexicon.size);
  // This bundle is one file, so it also holds the lists that other builds keep apart.
  const otherLists = 1000 * (DOWNLOAD_KILOBYTES.french + DOWNLOAD_KILOBYTES.spanish);
  expect(script.length - otherLists).toBeLessThan(550_000);
  for (const text of [script, notices]) {
    for (const part of ['no tournament list', 'Sindre Sorhus', 'Kevin Atkinson'])
      expect(text.includes(part), part).toBe(true);
  }
});
