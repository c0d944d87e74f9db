// Files from other apps, through the real service worker and the real launch queue.
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished } from 'vitest';
import { formatCgp, start } from '../../src/games/words/rules/index.ts';
import { violations } from './axe.js';
import { test } from './fixtures.js';
import {
  button,
  cutOff,
  notices,
  playMatch,
  press,
  read,
  ready,
  reload,
  sheet,
  waitForServiceWorker,
} from './player.js';
import { share } from './share.js';
import { storedSaves } from './storage.js';
import { wordsCached } from './words-player.js';

const GCG_PATH = resolve('test/golden/words-game-1.gcg');
const BACKUP_PATH = resolve('test/golden/backup-2.json');
const GCG = readFileSync(GCG_PATH, 'utf8');
const BACKUP = readFileSync(BACKUP_PATH, 'utf8');
const CONTENTS = '3 games and 1 word list';
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const says = (page, text) => sheet(page).getByText(text).waitFor();
const replayShown = (page) => page.locator('dialog[open] words-replay').waitFor();
const countWordsGames = async (profile, host) =>
  (await storedSaves(profile, host)).filter(({ game }) => game === 'words').length;

/** A game of Turn in progress, with the host stopped. */
async function playOffline(profile, host, options) {
  const page = await profile.open('', options);
  await waitForServiceWorker(page);
  await playMatch(page);
  await wordsCached(page);
  host.stop();
  return { page, record: await read(page, 'record') };
}

describe('a share', () => {
  test('of a GCG file is imported offline, once, and the game in progress stays', async ({
    profile,
    host,
  }) => {
    const { page, record } = await playOffline(profile, host);
    await share(page, host.url, { files: { 'document.bin': GCG }, text: 'Look at this!' });
    await replayShown(page);
    await page.goBack();
    await says(page, 'It is now in Your games.');
    await page.goBack();
    await sheet(page).waitFor({ state: 'hidden' });
    await page.goForward();
    await expect.poll(() => page.evaluate(() => history.state.sheets)).toEqual([]);
    await reload(page);
    expect([await read(page, 'record'), await sheet(page).count()]).toEqual([record, 0]);
    expect(await countWordsGames(profile, host)).toBe(1);
  });

  test('of a backup is imported only if the player agrees', async ({ profile, host }) => {
    const { page, record } = await playOffline(profile, host, SMALL_PHONE);
    const offer = async () => {
      await share(page, host.url, { files: { 'backup.txt': BACKUP }, type: 'text/plain' });
      await says(page, `It holds ${CONTENTS}.`);
    };
    await offer();
    expect([await violations(page), await cutOff(page)]).toEqual([[], []]);
    await press(page, 'Not now');
    await offer();
    await reload(page);
    expect([await sheet(page).count(), await countWordsGames(profile, host)]).toEqual([0, 0]);

    await offer();
    await press(page, 'Import');
    await says(page, `Imported ${CONTENTS}.`);
    expect([await read(page, 'record'), await countWordsGames(profile, host)]).toEqual([record, 3]);
  });

  test('of several files lists them, and each can be opened in turn', async ({ profile, host }) => {
    const { page } = await playOffline(profile, host, SMALL_PHONE);
    const longName = `${'game'.repeat(20)}.json`;
    const files = {
      [longName]: Buffer.from(`\ufeff${GCG}`, 'utf16le'),
      'backup.gcg': gzipSync(BACKUP),
      'empty.gcg': '',
      'photo.png': readFileSync('public/icon-192.png'),
    };
    await share(page, host.url, { files });
    await says(page, 'Back returns to this list');
    expect(await page.locator('.refusal').allInnerTexts()).toEqual([
      'empty.gcg is empty.',
      'photo.png is neither a game nor a backup.',
    ]);
    expect([await violations(page), await cutOff(page)]).toEqual([[], []]);

    await press(page, 'backup.gcg A backup', 'Import');
    await says(page, `Imported ${CONTENTS}.`);
    await press(page, 'Back');
    await button(page, 'backup.gcg Opened A backup').waitFor();
    await press(page, `${longName} A game of Words`);
    await replayShown(page);
    expect(await countWordsGames(profile, host)).toBe(4);
  });

  test('of a game or a position as text opens it', { tags: 'slow' }, async ({ profile, host }) => {
    const { page } = await playOffline(profile, host);
    await share(page, host.url, { text: GCG });
    await replayShown(page);
    await share(page, host.url, { text: formatCgp(start({ seed: 'shared' })) });
    await page.locator('dialog[open] words-position-sheet').waitFor();
    expect(await countWordsGames(profile, host)).toBe(1);
  });

  test('that cannot be imported says why, and changes nothing', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), 'tileturn-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    function padded(name, text, bytes) {
      writeFileSync(join(folder, name), text);
      truncateSync(join(folder, name), bytes);
      return [join(folder, name)];
    }
    const { page, record } = await playOffline(profile, host);
    for (const [shared, message] of [
      [{}, 'No file came with the share.'],
      [{ text: 'See you at six' }, 'You shared the text "See you at six", with no file.'],
      [{ files: { 'notes.txt': 'Milk' } }, 'notes.txt is neither a game nor a backup.'],
      [{ files: { 'notes.gcg': 'Milk' } }, 'Line 1: A line must begin with # or >'],
      [{ files: { 'package.json': '{"name":"x"}' } }, 'The file is not a Tileturn backup.'],
      [{ files: { pasted: `Here it is: ${BACKUP}` } }, 'it begins with "Here it is'],
      [{ files: { cut: BACKUP.slice(0, 500) } }, 'The file is cut short or damaged'],
      [{ files: padded('long.gcg', GCG, 1_000_001) }, 'over the limit of 1 MB'],
      [{ files: padded('long.json', BACKUP, 50_000_001) }, 'over the limit of 50 MB'],
      [{ files: padded('film', '', 1_000_000_000) }, 'over the limit of 100 MB'],
    ]) {
      await share(page, host.url, shared);
      await says(page, message);
      await says(page, 'Nothing was changed.');
    }
    expect([await read(page, 'record'), await countWordsGames(profile, host)]).toEqual([record, 0]);
  });

  test('of a partly damaged backup waits for the player to take the rest', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    const { page } = await playOffline(profile, host);
    await share(page, host.url, { files: { 'backup.json': BACKUP.replace('8H HOH', '8H ZZZ') } });
    await says(page, 'Game 1:');
    expect(await countWordsGames(profile, host)).toBe(0);
    await press(page, 'Import the other 2 games');
    await says(page, 'Imported 2 games');
  });

  test('is handed over once, so its address then asks for it again', async ({ profile, host }) => {
    const page = await profile.openOffline();
    const addresses = [];
    page.on('framenavigated', (frame) => addresses.push(frame.url()));
    await share(page, host.url, { text: 'Hello' });
    await says(page, 'with no file');
    await page.goto(addresses.find((address) => address.includes('#/received/')));
    await says(page, 'Please share it again.');
  });

  test('says so if Words is needed, and was never downloaded', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    const page = await profile.openOffline();
    await share(page, host.url, { files: { 'game.gcg': GCG } });
    await expect.poll(() => notices(page)).toEqual([expect.stringContaining('Words could not be loaded')]);
  });
});

// Elsewhere, installing would leave an app on the machine.
test.runIf(process.platform === 'linux')(
  'the installed app opens the files that it is launched with',
  async ({ profile, host }) => {
    const { page, session } = await profile.install();
    await playMatch(page);
    const record = await read(page, 'record');
    await wordsCached(page);
    host.stop();
    async function launch(...files) {
      const opening = page.context().waitForEvent('page');
      await session.send('PWA.launchFilesInApp', { manifestId: host.url, files });
      const window = await opening;
      await ready(window);
      return window;
    }

    const withGame = await launch(GCG_PATH);
    await replayShown(withGame);
    await reload(withGame);
    expect([await read(withGame, 'record'), await sheet(withGame).count()]).toEqual([record, 0]);

    const withBoth = await launch(GCG_PATH, BACKUP_PATH);
    await press(withBoth, 'backup-2.json A backup');
    await says(withBoth, `It holds ${CONTENTS}.`);
    expect(await countWordsGames(profile, host)).toBe(1);
    await press(withBoth, 'Import');
    await says(withBoth, `Imported ${CONTENTS}.`);
  },
);
