import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { violations } from './axe.js';
import { test } from './fixtures.js';
import { button, chooseMode, cutOff, modeButton, pick, press, sharedBy, sheet } from './player.js';
import { plantStorage } from './storage.js';

const storage = JSON.parse(readFileSync('test/golden/storage-1-modes.json', 'utf8'));

test.for([
  ['light', 320, 568],
  ['metal', 1280, 720],
])(
  'no mode’s screen has an axe finding or a cut-off control: %s at %i × %i',
  { tags: 'slow' },
  async ([theme, width, height], { profile, host }) => {
    await profile.launch({ viewport: { width, height } });
    await plantStorage(profile, host, { ...storage, localStorage: { 'tileturn.v1.theme': theme } });
    const page = await profile.open('#/turn/daily?seed=2026-12-25');
    const check = async (awaited) => {
      await button(page, awaited).last().waitFor();
      expect([await violations(page), await cutOff(page)], awaited).toEqual([[], []]);
    };

    await check('Share result');
    await press(page, 'Review');
    await page.getByRole('group', { name: 'Costliest moves' }).waitFor();
    await check('Try again from here');
    await press(page, 'Share');
    await check('Copy');
    await page.goto((await sharedBy(page)).link);
    await check('Race it');
    await press(page, 'Close');
    await modeButton(page).click();
    await check('Calendar');
    await press(page, 'Calendar');
    await check('Previous month');
    await press(page, 'Back', 'Custom options');
    await check('Start');
    await press(page, 'Back', 'All puzzles');
    await check('Make your own');
    await press(page, 'Make your own');
    await check('Eraser');
    await press(page, 'Close', 'Menu', 'Your games');
    await check('Backup');
    await press(page, 'Backup');
    await check('Export');
    await press(page, 'Close');
    await chooseMode(page, 'Blitz');
    await check('Resume');
    await pick(page, 'Puzzles');
    await sheet(page).waitFor({ state: 'detached' });
    await check('Restart');
  },
);
