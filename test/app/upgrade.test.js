/** @module-tag slow */
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect } from 'vitest';
import { test } from './fixtures.js';
import {
  button,
  cachedFiles,
  movesOf,
  notices,
  playMatch,
  read,
  ready,
  reload,
  returnToTab,
  waitForServiceWorker,
} from './player.js';
import { buildReleasedApp, hasReleasedCommit, RELEASED_COMMIT } from './released-app.js';
import { playTurn } from './words-player.js';

const GAMES = {
  Turn: { hash: '#/turn/classic', board: 'turn-board', play: playMatch },
  Words: { hash: '#/words', board: 'words-board', play: playTurn },
};
const BUILD_WITHIN = 600_000;
const UPDATE_WAIT = { timeout: 45_000 };

let released;
beforeAll(() => {
  if (hasReleasedCommit()) released = buildReleasedApp();
}, BUILD_WITHIN);

async function show(page, game) {
  await page.evaluate((hash) => location.assign(hash), GAMES[game].hash);
  await page.locator(`${GAMES[game].board}#board`).waitFor();
  await ready(page);
}

async function expectWordsCached(page, folder) {
  const files = readdirSync(`${folder}/assets/words`);
  await expect.poll(() => cachedFiles(page)).toEqual(expect.arrayContaining(files));
}

async function waitForUpdate(page) {
  const noticesOnReturn = () => returnToTab(page).then(() => notices(page));
  await expect
    .poll(noticesOnReturn, UPDATE_WAIT)
    .toEqual([expect.stringContaining('A new version is ready')]);
}

test.for([
  ['Turn', 'Words'],
  ['Words', 'Turn'],
])(
  'the released app, installed, updates in the middle of a game of %s, and plays on offline in %s too',
  async ([current, other], { profile, host, skip }) => {
    skip(!released, `The git history lacks the released commit, ${RELEASED_COMMIT}.`);
    host.folder = released;
    await profile.enableUpdates();
    const page = await profile.open(GAMES[other].hash);
    await waitForServiceWorker(page);
    const records = {};
    for (const game of [other, current]) {
      await show(page, game);
      await GAMES[game].play(page);
      records[game] = await read(page, 'record');
    }
    await expectWordsCached(page, released);

    host.folder = 'dist';
    await waitForUpdate(page);
    await expectWordsCached(page, 'dist');
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await ready(page);
    expect(await read(page, 'record')).toBe(records[current]);

    host.stop();
    await reload(page);
    const script = await page.locator('script').evaluate((element) => element.outerHTML);
    expect(readFileSync('dist/index.html', 'utf8').includes(script), 'today’s page is running').toBe(true);
    for (const game of [current, other]) {
      await show(page, game);
      expect(await read(page, 'record')).toBe(records[game]);
      const before = await movesOf(page);
      await GAMES[game].play(page);
      expect((await movesOf(page)).length).toBeGreaterThan(before.length);
    }
  },
);
