// A third game is a new folder and an entry in the list. This builds a copy of the project with only those added.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect } from 'vitest';
import { test } from './fixtures.js';
import { button, chooseFile, chooseMode, downloaded, figuresIn, playMatch, press, sheet } from './player.js';

const PROJECT = [
  'src',
  'tools',
  'public',
  'index.html',
  'manifest.webmanifest',
  'vite.config.ts',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const copy = mkdtempSync(join(tmpdir(), 'tileturn-'));

beforeAll(async () => {
  for (const path of PROJECT) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');

  cpSync('test/app/toy', join(copy, 'src/games/toy'), { recursive: true });
  const list = readFileSync('src/games/index.ts', 'utf8').replace('];', ', createToy];');
  writeFileSync(join(copy, 'src/games/index.ts'), `import { createToy } from './toy/game.ts';\n${list}`);

  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: copy, env });
});

afterAll(() => rmSync(copy, { recursive: true }));

const taps = (page, count) => page.getByText(`Taps: ${count}`).waitFor();

test('a third game is opened, saved, listed and backed up', async ({ profile, host }) => {
  host.folder = join(copy, 'dist');
  const page = await profile.open();
  await playMatch(page);
  await chooseMode(page, 'Tapping');
  await press(page, 'Tap', 'Tap');
  await taps(page, 2);

  // Both its own address and a bare one resume it.
  for (const hash of ['#/toy', '']) {
    const tab = await profile.context.newPage();
    await tab.goto(host.url + hash);
    await taps(tab, 2);
    await tab.close();
  }

  await press(page, 'Menu', 'Your games');
  await button(page, 'Toy at 2').waitFor();
  expect(await figuresIn(sheet(page))).toMatchObject({ Games: '2', Turns: '3' });
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('Tapping');
  await expect.poll(() => page.locator('.thumbnails li').allInnerTexts()).toEqual(['Toy at 2']);
  await press(page, 'Backup');
  const backup = await downloaded(page, 'Export');
  expect(JSON.parse(backup).games.map(({ game }) => game)).toEqual(['toy', undefined]);

  await profile.quit();
  const other = await profile.open();
  await press(other, 'Menu', 'Your games', 'Backup');
  await chooseFile(other, 'Import', 'backup.json', backup);
  await other.getByText('Imported 2 games.').waitFor();
  await press(other, 'Back', 'Toy at 2', 'Tap');
  await taps(other, 3);

  // The app without the toy names the cause, and still takes the other game.
  await profile.quit();
  host.folder = 'dist';
  const without = await profile.open();
  await press(without, 'Menu', 'Your games', 'Backup');
  await chooseFile(without, 'Import', 'backup.json', backup);
  await without.getByText('Game 1: It is of a game that this version of Tileturn does not have.').waitFor();
  await button(without, 'Import the other 1 game').waitFor();
});
