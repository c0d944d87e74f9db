import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { CASCADE } from '../support/boards.js';
import { violations } from './axe.js';
import { FULL_GRAPHICS, test } from './fixtures.js';
import {
  button,
  cachedFiles,
  cell,
  chooseMode,
  linkTo,
  modeButton,
  movesOf,
  notices,
  playMatch,
  playToTheEnd,
  press,
  read,
  ready,
  reload,
  returnToTab,
  waitForServiceWorker,
} from './player.js';
import { playTurn, wordsCached } from './words-player.js';

const TURN_FILES = readdirSync('dist', { recursive: true, withFileTypes: true })
  // The standalone scripts are for other people's pages, and the screenshots for the browser's offer to install.
  .filter((entry) => entry.isFile() && !/(embed|optional|screenshots|words)$/.test(entry.parentPath))
  .map(({ name }) => name)
  .sort();

test('the app is installable, and plays a resumed game to its end with the server stopped', async ({
  profile,
  host,
}) => {
  const page = await profile.open('', { ...FULL_GRAPHICS, onDisk: true });
  await waitForServiceWorker(page);
  const session = await page.context().newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await playMatch(page);
  const record = await read(page, 'record');

  host.stop();
  await reload(page);
  expect(await read(page, 'record')).toBe(record);
  await playToTheEnd(page);
  await button(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
});

test('Turn is precached, and nothing of Words is downloaded before a move', async ({ profile, host }) => {
  const page = await profile.open('#/turn/daily');
  await waitForServiceWorker(page);
  await press(page, 'Menu', 'Your games');
  await button(page, 'Backup').waitFor();
  await press(page, 'Close');
  await modeButton(page).click();
  await page.getByRole('button', { name: /^Words/ }).waitFor();
  expect([...(await cachedFiles(page)), 'sw.js'].sort()).toEqual(TURN_FILES);
  const served = host.served.filter(([, body]) => /words-arrange|tournament:/.test(body));
  expect(served.map(([file]) => file)).toEqual([]);

  await press(page, 'Close');
  await playMatch(page);
  await wordsCached(page);
  host.stop();
  await chooseMode(page, 'Words');
  await playTurn(page);
  expect(await movesOf(page)).toHaveLength(2);
});

test('the icons are the sizes that they claim', () => {
  const { icons } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));
  const apple = { src: readFileSync('dist/index.html', 'utf8').match(/apple-touch-icon" href="(.+?)"/)[1] };
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes = '180x180' } of [...icons, apple]) {
    const png = readFileSync(`dist/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

// The target is 55 kB, which docs/internals/performance.md reports as missed. This limit stops further growth.
test.for([
  { visit: 'a first visit', hash: '', move: 'b2' },
  { visit: 'a link', hash: linkTo(CASCADE), move: 'b4' },
])('at most 64 kB are loaded before the first move of $visit', async ({ hash, move }, { profile, host }) => {
  // Without a service worker, the host hears only from the page. The browser fetches app icons for itself.
  host.edit = (file, body) => (file === 'sw.js' || file.endsWith('.png') ? undefined : body);
  host.cachesAssets = true;
  const page = await profile.open(hash, { ...FULL_GRAPHICS, firstVisit: true });
  const files = host.served.map(([file]) => file);
  const bytes = host.served.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
  console.log(`${bytes} bytes gzipped before the first move: ${files.join(' ')}`);
  expect(bytes).toBeLessThanOrEqual(64_000);
  // Any other script or style sheet would cost a round trip.
  expect(files.filter((file) => /\.(js|css)$/.test(file))).toEqual([
    expect.stringContaining('/move-worker-'),
  ]);

  host.stop();
  await cell(page, move).click();
  expect(await read(page, 'score')).toBeGreaterThanOrEqual(30);
});

test('a screen that loads later shares the page’s code, and runs none of it again', async ({ profile }) => {
  const page = await profile.open();
  await press(page, 'Menu', 'Your games');
  await button(page, 'Backup').waitFor();
  expect(await page.evaluate(() => window.litHtmlVersions)).toHaveLength(1);
});

test('a card that loads late takes the focus that it is owed', async ({ profile }) => {
  const context = await profile.launch({ serviceWorkers: 'block' });
  const requested = new Promise((resolve) => context.route('**/feedback-*', resolve));
  const page = await profile.open('#/turn/blitz');
  await cell(page, 'a1').click();
  await read(page, 'record');
  await page.keyboard.press('p');
  await cell(page, 'a1').waitFor({ state: 'hidden' });
  await page.waitForFunction(() => document.activeElement === document.body);
  await (await requested).continue();
  await page.locator('.ending:focus').waitFor();
});

test('the install button opens the browser’s prompt', async ({ profile }) => {
  const page = await profile.open();
  // A headless browser never offers to install.
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

describe('an update', () => {
  const UPDATE_WAIT = { timeout: 45_000 };
  test.beforeEach(({ profile }) => profile.enableUpdates());

  async function publishUpdate(host, page, edit = (body) => body) {
    await waitForServiceWorker(page);
    host.edit = (file, original) => {
      const body = /\.(js|html)$/.test(file) ? edit(String(original)) : original;
      if (file === 'index.html') return String(body).replace('<title>Tileturn', '<title>Newer');
      return file === 'sw.js' ? String(body).replace(/(?=","url":"index\.html")/, 'newer') : body;
    };
    await expect
      .poll(async () => {
        await returnToTab(page);
        return notices(page);
      }, UPDATE_WAIT)
      .toEqual([expect.stringContaining('A new version is ready')]);
  }

  async function accept(page) {
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await ready(page);
  }

  test('waits for the player in every tab, and the game survives it', async ({ profile, host }) => {
    const page = await profile.open();
    await playMatch(page);
    await publishUpdate(host, page);
    expect(await violations(page)).toEqual([]);
    const other = await profile.open('#/turn/classic');
    await playMatch(page);
    const record = await read(page, 'record');
    expect(await page.title()).toBe('Tileturn');

    await button(other, 'Update').waitFor();
    await accept(page);
    expect([await page.title(), await read(page, 'record')]).toEqual(['Newer', record]);
    await playMatch(other);
    const otherRecord = await read(other, 'record');
    expect(await other.title()).toBe('Tileturn');
    await accept(other);
    expect([await other.title(), await read(other, 'record')]).toEqual(['Newer', otherRecord]);
  });

  test('brings all of Words, which then plays offline in the tabs of both versions', {
    tags: 'slow',
  }, async ({ profile, host }) => {
    const page = await profile.open('#/words');
    await playTurn(page);
    const record = await read(page, 'record');
    await wordsCached(page);
    const older = await profile.open('#/turn/classic');
    // The new version's files of Words have other names, as they would have other hashes.
    const [entry] = readdirSync('dist/assets/words').filter((name) => name.startsWith('app-'));
    host.aliases.set(`assets/words/newer-${entry}`, `assets/words/${entry}`);
    const renames = (body) =>
      body.replaceAll(entry, `newer-${entry}`).replaceAll('"revision":null', '"revision":"newer"');
    await publishUpdate(host, page, renames);
    await button(older, 'Update').waitFor();

    host.stop();
    await accept(page);
    expect([await page.title(), await read(page, 'record')]).toEqual(['Newer', record]);
    expect(await cachedFiles(page)).toContain(`newer-${entry}`);
    await playTurn(page);
    await chooseMode(older, 'Words');
    await playTurn(older);
    expect(await movesOf(older)).toHaveLength(6);
  });

  test('is held back while the game in progress cannot be saved', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    const page = await profile.open();
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await playMatch(page);
    await button(page, 'OK').click();
    await publishUpdate(host, page);
    await button(page, 'Update').click();
    await page.getByText('finish it before you update').waitFor();
    await playToTheEnd(page);
    await accept(page);
    expect(await page.title()).toBe('Newer');
  });
});
