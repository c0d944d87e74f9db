import { readFileSync, statSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './fixtures.js';
import { modeButton, notices, read } from './player.js';

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));

test('Chromium reads the whole manifest, and its screenshots are as it says', async ({ profile, host }) => {
  const page = await profile.open();
  const session = await page.context().newCDPSession(page);
  const { errors, manifest: parsed } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(parsed.shareTarget).toMatchObject({ action: `${host.url}share-target`, method: 'kPost' });
  expect(parsed.shortcuts).toHaveLength(manifest.shortcuts.length);
  expect(parsed.screenshots.map(({ label }) => label)).toEqual(
    manifest.screenshots.map(({ label }) => label),
  );
  expect(new Set(parsed.screenshots.map(({ formFactor }) => formFactor))).toEqual(
    new Set(['kNarrow', 'kWide']),
  );

  async function measure(src) {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  }
  for (const { src, sizes } of manifest.screenshots) {
    expect(await page.evaluate(measure, src)).toBe(sizes);
    expect(statSync(`dist/${src}`).size).toBeLessThan(100_000);
  }
});

const TODAY = '2027-03-09';
const SHORTCUTS = {
  Journey: { game: 'turn', setup: { mode: 'journey' } },
  Daily: { game: 'turn', setup: { mode: 'daily', seed: TODAY } },
  'Daily puzzle': { game: 'turn', setup: { mode: 'puzzle' } },
  Words: { game: 'words' },
};

test.for(manifest.shortcuts)('the shortcut $name opens it', async ({ name, url }, { profile }) => {
  await (await profile.launch()).clock.setFixedTime(`${TODAY}T12:00`);
  const page = await profile.open(url);
  expect(JSON.parse(await read(page, 'record'))).toMatchObject(SHORTCUTS[name]);
  expect(await notices(page)).toEqual([]);
  await modeButton(page).waitFor();
  if (name === 'Daily puzzle') expect(page.url()).toContain(`seed=${TODAY}`);
});
