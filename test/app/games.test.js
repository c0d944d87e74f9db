import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { formatBoard, parseRecord, replay } from '../../src/games/turn/rules/index.ts';
import { countUpTo } from '../support/games.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  chooseFile,
  chooseMode,
  downloaded,
  figuresIn,
  hud,
  modeButton,
  pick,
  pictureOf,
  playMatch,
  press,
  read,
  reload,
  sheet,
} from './player.js';
import { plantStorage, storedSaves, withLanguageSetting } from './storage.js';

const readGolden = (name) => JSON.parse(readFileSync(`test/golden/${name}.json`, 'utf8'));
const [first, modes, backup] = ['storage-1', 'storage-1-modes', 'backup-1'].map(readGolden);
const thumbnails = (page) => page.locator('.thumbnails button');

/** What a player would see of the games in the golden samples. */
async function expectGoldenGames(page) {
  await press(page, 'Menu', 'Your games');
  await expect.poll(() => thumbnails(page).count()).toBe(Object.keys(modes.saves).length);
  expect(await figuresIn(sheet(page))).toMatchObject({ Stars: '3' });
  await press(page, 'Close');
  await pick(page, 'Calendar');
  await expect.poll(() => figuresIn(sheet(page))).toMatchObject({ Longest: '1', 'Days played': '1' });
  await press(page, 'Close');
  await chooseMode(page, 'Blitz');
  expect([await read(page, 'paused'), await read(page, 'timeLeft')]).toEqual([true, 60_000]);
  await press(page, 'Menu', 'Your games');
  await page.getByRole('button', { name: 'Resume Race' }).click();
  await expect.poll(() => hud(page)).toHaveProperty('Rival');
}

const importFile = (page, contents) => chooseFile(page, 'Import', 'backup.json', contents);
const exportFile = (page) => downloaded(page, 'Export');

test('saves of every mode in version 1 open whole', async ({ profile, host }) => {
  await plantStorage(profile, host, modes);
  await expectGoldenGames(await profile.openOffline());
});

test('Your games draws each board, resumes or reviews it, and adds the games up', async ({
  profile,
  host,
}) => {
  await profile.launch(PHONE);
  await plantStorage(profile, host, { saves: first.saves });
  const page = await profile.openOffline();
  await press(page, 'Menu', 'Your games');
  const { finished, playing } = first.saves;
  const pictures = () =>
    page.locator('.thumbnails turn-picture').evaluateAll((all) => all.map(({ position }) => position));
  await expect
    .poll(pictures)
    .toEqual([finished, playing].map(({ record }) => formatBoard(replay(parseRecord(record)))));
  const isInked = (canvas) =>
    canvas.width > 80 &&
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator('.thumbnails canvas').first().evaluate(isInked)).toBe(true);
  expect(await figuresIn(sheet(page))).toMatchObject({
    Games: '2',
    Turns: String(finished.turns + playing.turns),
  });

  await page.getByRole('button', { name: 'Review Levels' }).click();
  await page.getByRole('heading', { name: 'Review · Levels' }).waitFor();
  await press(page, 'Back', 'Unfinished');
  await thumbnails(page).click();
  await modeButton(page, 'Classic').waitFor();
  expect(await read(page, 'record')).toBe(playing.record);
});

test('2,000 games cost only the thumbnails that are near the screen', { tags: 'slow' }, async ({
  profile,
  host,
}) => {
  const { finished } = first.saves;
  const saves = countUpTo(2000).map((index) => ({
    ...finished,
    id: `game${index}`,
    began: index,
    saved: index,
    ranked: index + 1,
    score: index + 1,
  }));
  await profile.launch(PHONE);
  await plantStorage(profile, host, { saves: Object.fromEntries(saves.map((save) => [save.id, save])) });
  const page = await profile.openOffline();
  await press(page, 'Menu', 'Your games');
  await expect.poll(() => figuresIn(sheet(page))).toMatchObject({ Games: '2,000' });
  expect(await thumbnails(page).count()).toBeLessThan(100);

  const scrollOn = async () => {
    await sheet(page)
      .locator('.sheet')
      .evaluate((list) => list.scrollTo(0, list.scrollHeight));
    return thumbnails(page).count();
  };
  await expect.poll(scrollOn, { timeout: 60_000, interval: 10 }).toBeGreaterThan(300);
  const drawn = () =>
    page.locator('.thumbnails canvas').evaluateAll((all) => all.filter(({ width }) => width > 0).length);
  await expect.poll(drawn).toBeLessThan(40);
});

describe('a backup', () => {
  test('in format 1 restores everything, after an editor has saved it', async ({ profile }) => {
    const page = await profile.openOffline();
    await press(page, 'Menu', 'Your games', 'Backup');
    await importFile(page, `\uFEFF${JSON.stringify(backup, null, 4).replaceAll('\n', '\r\n')}`);
    await page.getByText(`Imported ${backup.games.length} games.`).waitFor();
    expect(JSON.parse(await exportFile(page))).toEqual(withLanguageSetting(backup));
    await press(page, 'Back', 'Back');
    expect(await button(page, 'Metal').getAttribute('aria-pressed')).toBe('true');
    await reload(page);
    expect(await read(page, 'theme')).toBe('metal');
    await expectGoldenGames(page);
  });

  test('brings a game back after an eviction, and merges without doubling or losing one', {
    tags: 'slow',
  }, async ({ profile, host }) => {
    const page = await profile.open();
    const openBackup = () => press(page, 'Menu', 'Your games', 'Backup');
    await playMatch(page);
    const early = await read(page, 'record');
    await openBackup();
    const file = await exportFile(page);

    const session = await page.context().newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', {
      origin: host.origin,
      storageTypes: 'indexeddb,local_storage',
    });
    await reload(page);
    await openBackup();
    await importFile(page, file);
    await page.getByText('Imported 1 game.').waitFor();
    await press(page, 'Close');
    expect(await read(page, 'record')).toBe(early);

    await playMatch(page);
    const late = await read(page, 'record');
    await openBackup();
    await importFile(page, file);
    await page.getByText('Imported 0 games. You already had 1.').waitFor();
    expect((await storedSaves(profile, host)).map(({ record }) => record)).toEqual([late]);
  });

  test('leaves today’s Daily on screen, and sets no best score from a save that was set aside', {
    tags: 'slow',
  }, async ({ profile }) => {
    const page = await profile.open('#/turn/daily?seed=2027-01-01');
    const aside = [
      { id: 'odd', reason: 'Odd.', value: { ...first.saves.finished, id: 'odd', record: 'junk' } },
    ];
    await press(page, 'Menu', 'Your games', 'Backup');
    await importFile(
      page,
      JSON.stringify({ ...backup, aside, games: [...backup.games, { ...first.saves.finished, score: 9e9 }] }),
    );
    await page.getByText('Imported 5 games.').waitFor();
    expect(await read(page, 'setup')).toMatchObject({ seed: '2027-01-01' });
    await press(page, 'Close');
    await chooseMode(page, 'Levels');
    await page.getByText('New best!').waitFor();
    expect(await read(page, 'score')).toBe(first.saves.finished.score);
  });

  test('that is bad, or finds no room, is refused with its cause and changes nothing', {
    tags: 'slow',
  }, async ({ profile, host }) => {
    const page = await profile.open();
    await playMatch(page);
    const before = await storedSaves(profile, host);
    await press(page, 'Menu', 'Your games', 'Backup');
    const [game] = backup.games;
    const illegal = { ...game, record: game.record.replace('"moves":[', '$&"<img src=x>",') };
    async function expectRefusal(contents, cause) {
      await importFile(page, contents);
      await sheet(page).getByRole('alert').getByText(cause).waitFor();
      expect([await storedSaves(profile, host), await read(page, 'theme')]).toEqual([before, 'auto']);
    }
    await expectRefusal(JSON.stringify(backup).slice(0, -40), 'cut short');
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...entry) {
        if (this.name !== 'current') return put.apply(this, entry);
        IDBObjectStore.prototype.put = put;
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await expectRefusal(JSON.stringify(backup), 'storage is full');
    await expectRefusal(
      JSON.stringify({ ...backup, games: [game, illegal] }),
      'Game 2: Move 1 of the record is illegal. "<img src=x>"',
    );

    await press(page, 'Import the other 1 game');
    await page.getByText('Imported 1 game.').waitFor();
  });
});

test('each theme draws its own tiles and page', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.openOffline('', { webgl: false });
  const looks = [];
  for (const theme of ['Dark', 'Light', 'High contrast', 'Metal']) {
    await press(page, 'Menu', theme, 'Close');
    looks.push(await pictureOf(page), await page.locator('meta[name=theme-color]').getAttribute('content'));
  }
  expect(new Set(looks).size).toBe(8);
  await reload(page);
  await button(page, 'Menu').click();
  expect(await button(page, 'Metal').getAttribute('aria-pressed')).toBe('true');
});
