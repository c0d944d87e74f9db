import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { formatBoard, start } from '../../src/games/turn/rules/index.ts';
import { test } from './fixtures.js';
import {
  button,
  chooseMode,
  movesOf,
  notices,
  playMatch,
  playToTheEnd,
  press,
  read,
  ready,
  reload,
  returnToTab,
} from './player.js';
import { plantStorage, recordsIn, storedSaves } from './storage.js';
import { playTurn } from './words-player.js';

const golden = JSON.parse(readFileSync(new URL('../golden/storage-1.json', import.meta.url), 'utf8'));
const { playing } = golden.saves;
const unwritten = JSON.parse(golden.localStorage['tileturn.v1.unwritten.waiting']);

test('a stray New can be taken back at once, or from the menu after a reload', async ({ profile, host }) => {
  const page = await profile.open();
  await playMatch(page);
  const record = await read(page, 'record');
  await button(page, 'New').dblclick();
  await button(page, 'Bring back').click();
  expect(await read(page, 'record')).toBe(record);
  expect(await recordsIn(profile, host)).toEqual([record]);

  await button(page, 'New').click();
  await playMatch(page);
  await reload(page);
  await press(page, 'Menu', 'Your games');
  await page.getByRole('button', { name: 'Resume Levels' }).last().click();
  await expect.poll(() => read(page, 'record')).toBe(record);
});

describe('a link', () => {
  test('opens its game, resumes it after a reload, and keeps the game it replaced', async ({
    profile,
    host,
  }) => {
    const page = await profile.open('#/turn/classic');
    await playMatch(page);
    const replaced = await read(page, 'record');
    await page.goto(`${host.url}#/turn/Classic?seed=abc&utm_source=chat`);
    await expect
      .poll(() => read(page, 'position'))
      .toBe(formatBoard(start({ mode: 'classic', seed: 'abc' })));
    await playMatch(page);
    await reload(page);
    expect(await movesOf(page)).toHaveLength(1);
    expect(await recordsIn(profile, host)).toContain(replaced);

    await page.goto(`${host.url}#/turn/classic?seed=other`);
    await expect.poll(() => movesOf(page)).toHaveLength(0);
    await page.goBack();
    await expect.poll(() => movesOf(page)).toHaveLength(1);
  });

  test('that is bad names the cause, and leaves the game as it was', async ({ profile, host }) => {
    const page = await profile.open();
    await playMatch(page);
    const record = await read(page, 'record');
    await page.goto(`${host.url}#/turn/custom?faces=2`);
    const other = await profile.open('#/turn/custom?faces=2');
    for (const tab of [page, other]) {
      expect(await tab.getByRole('alert').innerText()).toContain('faces must be a whole number from 3 to 6');
      expect(await read(tab, 'record')).toBe(record);
    }
  });
});

describe('best scores', () => {
  test('are set by a game, shown at its end and kept, even if its last move is undone', async ({
    profile,
  }) => {
    const page = await profile.open('#/turn/levels?seed=best');
    await playMatch(page);
    await playToTheEnd(page);
    const score = (await read(page, 'score')).toLocaleString('en');
    await page.getByText('New best!').waitFor();
    await button(page, 'Undo').click();
    await button(page, 'New').click();
    await page.getByText(`best ${score}`).waitFor();
    await reload(page);
    await press(page, 'Menu', 'Your games');
    expect(await page.locator('.scores b').first().innerText()).toBe(score);
  });

  test.for(['Undo', 'Hint'])('are not set after %s', { tags: 'slow' }, async (help, { profile }) => {
    const page = await profile.open('#/turn/levels?seed=best');
    await playMatch(page);
    await playMatch(page);
    await press(page, help, help === 'Undo' ? 'Undo it' : 'Show a hint');
    await expect.poll(() => read(page, 'assisted')).toBe(true);
    await reload(page);
    await playToTheEnd(page);
    await page.getByText('Assisted games set no best score').waitFor();
    await press(page, 'Menu', 'Your games');
    await page.locator('.scores').waitFor();
    expect(await page.locator('.scores b').count()).toBe(0);
  });
});

describe('without storage, play goes on with one notice', () => {
  async function expectOneNotice(page, text) {
    await playMatch(page);
    await expect.poll(() => notices(page)).toEqual([expect.stringContaining(text)]);
    const box = await page.locator('canvas').boundingBox();
    await button(page, 'OK').click();
    expect(await page.locator('canvas').boundingBox()).toEqual(box);
    await playMatch(page);
    await chooseMode(page, 'Classic');
    await chooseMode(page, 'Levels');
    expect(await movesOf(page)).toHaveLength(2);
    expect(await notices(page)).toEqual([]);
  }

  test('when it is blocked', async ({ profile }) => {
    profile.setPreferences({ profile: { default_content_setting_values: { cookies: 2 } } });
    await expectOneNotice(await profile.open('', { onDisk: true }), 'Storage is blocked');
  });

  test('when it is full', { tags: 'slow' }, async ({ profile, host }) => {
    const context = await profile.launch({ onDisk: true });
    const session = await context.newCDPSession(context.pages()[0]);
    await session.send('Storage.overrideQuotaForOrigin', { origin: host.origin, quotaSize: 1 });
    await expectOneNotice(await profile.open(), 'Storage is full');
  });

  test('when the database is a newer version’s, which is left alone', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    await plantStorage(profile, host, { saves: golden.saves, current: golden.current, version: 2 });
    await expectOneNotice(await profile.open('#/turn/levels'), 'newer version');
    expect(await storedSaves(profile, host)).toEqual(Object.values(golden.saves));
  });
});

test.for([
  ['no save at all', 'junk', 'damaged'],
  ['a save from a newer version', { ...playing, version: 2 }, 'newer version'],
  [
    'a record from a newer version',
    { ...playing, record: playing.record.replace('"format":1', '"format":2') },
    'newer version',
  ],
  ['a cut record', { ...playing, record: playing.record.slice(0, 150) }, 'cut short'],
  ['an illegal move', { ...playing, record: playing.record.replace('"moves":["', '$&z') }, 'Move 1'],
])(
  '%s is set aside, unchanged, and the app starts',
  { tags: 'slow' },
  async ([, value, reason], { profile, host }) => {
    await plantStorage(profile, host, { saves: { playing: value }, current: golden.current });
    const page = await profile.open();
    await expect.poll(() => notices(page)).toEqual([expect.stringContaining('set aside')]);
    await chooseMode(page, 'Classic');
    await playMatch(page);
    await reload(page);
    expect([await movesOf(page), await notices(page)]).toEqual([[expect.any(String)], []]);
    expect(await storedSaves(profile, host)).toContainEqual(value);

    await button(page, 'Menu').click();
    expect(await page.locator('.aside').innerText()).toContain(reason);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(value);
  },
);

test('an unfinished write that is damaged or newer is left as it is, and the app starts', async ({
  profile,
  host,
}) => {
  const notes = {
    'tileturn.v1.unwritten.cut': JSON.stringify(unwritten).slice(0, 50),
    'tileturn.v1.unwritten.null': 'null',
    'tileturn.v1.unwritten.newer': JSON.stringify({ ...unwritten, save: { ...unwritten.save, version: 2 } }),
    'tileturn.v1.unwritten.waiting': JSON.stringify({ ...unwritten, supersedes: [null] }),
  };
  await plantStorage(profile, host, { saves: { playing }, current: golden.current, localStorage: notes });
  const page = await profile.open();
  expect([await recordsIn(profile, host), await notices(page)]).toEqual([[playing.record], []]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(notes);
});

describe('two tabs', () => {
  test('keep both their games when both play on from one', async ({ profile, host }) => {
    const first = await profile.open('#/turn/levels?seed=tabs');
    await playMatch(first);
    const second = await profile.open();
    await playMatch(first, 0);
    await playMatch(second, -1);
    await playMatch(first, 0);
    const records = [await read(first, 'record'), await read(second, 'record')];
    expect((await recordsIn(profile, host)).sort()).toEqual(records.toSorted());

    await returnToTab(second);
    for (const tab of [second, first]) await reload(tab);
    expect([await read(first, 'record'), await read(second, 'record')]).toEqual(records);
  });

  test('let an idle one catch up when it is shown again', { tags: 'slow' }, async ({ profile, host }) => {
    const idle = await profile.open();
    const busy = await profile.open();
    await button(busy, 'New').click();
    await playMatch(busy);
    const record = await read(busy, 'record');
    expect(await recordsIn(profile, host)).toEqual([record]);
    await returnToTab(idle);
    await expect.poll(() => read(idle, 'record')).toBe(record);
  });
});

test('persistence is requested at the first move, and an eviction mid-game loses no game', {
  tags: 'slow',
}, async ({ profile, host }) => {
  await (await profile.launch()).addInitScript(() => {
    if (!isSecureContext) return;
    const { persist } = StorageManager.prototype;
    window.requests = 0;
    StorageManager.prototype.persist = function () {
      window.requests++;
      return persist.call(this);
    };
  });
  const page = await profile.open();
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await playMatch(page);
  expect(await page.evaluate(() => window.requests)).toBe(1);

  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: host.origin, storageTypes: 'indexeddb' });
  await playMatch(page);
  await button(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
  await reload(page);
  expect(await movesOf(page)).toHaveLength(2);
});

describe('a database that is slow to open', { tags: 'slow' }, () => {
  /** Opens the app, which hears that its database is open only once `finishOpening` is called. */
  async function openSlowly(profile, host, hash = '') {
    const page = await (profile.context ?? (await profile.launch())).newPage();
    await page.addInitScript(() => {
      const { addEventListener } = IDBOpenDBRequest.prototype;
      IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        const hold = () => Object.assign(window, { finishOpening: listener });
        addEventListener.call(this, type, type === 'success' ? hold : listener);
      };
    });
    await page.goto(host.url + hash);
    await ready(page);
    expect(await notices(page)).toEqual([expect.stringContaining('slow to open')]);
    return page;
  }

  test.for(['#/turn/classic', '#/words'])(
    'gives back the saved game once it has: %s',
    async (hash, { profile, host }) => {
      const earlier = await profile.open(hash);
      await (hash === '#/words' ? playTurn(earlier) : playMatch(earlier));
      const records = await recordsIn(profile, host);
      await earlier.close();

      const page = await openSlowly(profile, host, hash);
      await press(page, 'Menu', 'Your games');
      await page.getByText('Your saved games could not be read').waitFor();
      await press(page, 'Close');
      await page.evaluate(() => window.finishOpening());
      await expect.poll(async () => [await read(page, 'record')]).toEqual(records);
      expect([await notices(page), await recordsIn(profile, host)]).toEqual([[], records]);
    },
  );

  test('gets the moves that were made meanwhile', async ({ profile, host }) => {
    const page = await openSlowly(profile, host);
    await playMatch(page);
    const record = await read(page, 'record');
    await page.evaluate(() => window.finishOpening());
    await expect.poll(() => recordsIn(profile, host)).toEqual([record]);
    expect(await read(page, 'record')).toBe(record);
  });
});

test('settings are kept', async ({ profile }) => {
  const page = await profile.open('', { colorScheme: 'light' });
  await button(page, 'Menu').click();
  await button(page, 'Dark').click();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await reload(page);
  expect([await read(page, 'theme'), await read(page, 'muted')]).toEqual(['dark', true]);
  expect(await page.locator('meta[name=theme-color]').getAttribute('content')).toBe('rgb(18, 20, 31)');
});

test('storage in version 1 opens whole', async ({ profile, host }) => {
  await plantStorage(profile, host, golden);
  const page = await profile.open();
  expect(await read(page, 'record')).toBe(playing.record);
  for (const [property, value] of Object.entries({
    theme: 'light',
    muted: true,
    noVibration: true,
    canRedo: true,
  })) {
    expect(await read(page, property)).toBe(value);
  }
  await chooseMode(page, 'Levels');
  expect(await read(page, 'score')).toBe(golden.saves.finished.score);
  await press(page, 'Menu', 'Your games');
  expect(await page.locator('.scores b').innerText()).toBe(golden.saves.finished.score.toLocaleString('en'));
  await page.goto(`${host.url}#/turn/custom`);
  await expect.poll(() => read(page, 'record')).toBe(unwritten.save.record);
});

test('a set-aside save’s reason is shown whether it has a code or not, and is backed up as text', {
  tags: 'slow',
}, async ({ profile, host }) => {
  const stored = JSON.parse(readFileSync(new URL('../golden/storage-1-aside.json', import.meta.url), 'utf8'));
  const reasons = [stored.aside.coded.message, stored.aside.plain];
  await plantStorage(profile, host, stored);
  const page = await profile.open();
  await press(page, 'Menu');
  await expect.poll(() => page.locator('.aside small').allInnerTexts()).toEqual(reasons);

  await press(page, 'Your games', 'Backup');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const { aside } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(aside.map(({ reason }) => reason)).toEqual(reasons);
});
