// The shell's and Turn's screens in the pseudo-locale and in German, at 320 px.
import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { legalMoves } from '../../src/games/turn/rules/index.ts';
import { formatLink } from '../../src/games/turn/rules/link.ts';
import { hint, stages } from '../../src/games/turn/search/index.ts';
import { solve } from '../../src/games/turn/search/puzzles/solve.ts';
import { carefulGame, missesOf } from '../support/games.js';
import { IPHONE, test } from './fixtures.js';
import { backedUpGame, playBadly, playWell } from './journey-player.js';
import { playMatch, playMoves, read, reload, waitForServiceWorker } from './player.js';
import { share } from './share.js';
import { plantStorage } from './storage.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';

const golden = (name) => readFileSync(`test/golden/${name}.json`, 'utf8');
/** What the tours type, and the fields of a link or a file that a refusal names. */
const DATA = /tour(\.\w+)?|"(format|version)"|faces/;

describe.each(TOURED_LOCALES)('in %s', { tags: 'slow' }, (locale) => {
  const phone = { ...SMALLEST_PHONE, locale, timezoneId: 'UTC' };

  /** The shared tour, with the steps that Turn's tours have in common. */
  function tourOf(page, host) {
    const tour = tourIn(page, locale);
    /** The step back that closing a sheet has begun would undo a change of hash, so it waits for that. */
    async function visit(hash) {
      await page.waitForFunction(() => history.state.sheets.length === 0);
      await page.goto(host.url + hash);
    }
    return {
      ...tour,
      visit,
      /** Checks the screen once it shows a text, or what a locator finds. */
      async look(name, sign) {
        await (typeof sign === 'string' ? tour.text(sign) : sign).waitFor();
        await tour.check(name, DATA);
      },
      async go(hash) {
        const before = await read(page, 'record');
        await visit(hash);
        await expect.poll(() => read(page, 'record')).not.toBe(before);
      },
      async pick(name) {
        await page.locator('header .mode').click();
        await tour.press(name);
      },
      async importBackup(contents) {
        const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tour.press('Import')]);
        await chooser.setFiles({ name: 'tour.json', mimeType: 'text/plain', buffer: Buffer.from(contents) });
      },
    };
  }

  const inSheet = (page, selector) => page.locator(`dialog[open] ${selector}`).last();
  const backupOf = (games) => JSON.stringify({ app: 'tileturn', format: 1, settings: {}, aside: [], games });

  async function missToTheEnd(page) {
    for (let state = await read(page, 'state'); !state.over; state = await read(page, 'state'))
      await playMoves(page, [missesOf(state)[0] ?? legalMoves(state)[0]]);
  }

  test('the menu, Your games, Backup and Embed', async ({ profile, host }) => {
    await profile.launch(phone);
    await plantStorage(profile, host, { saves: { bad: 'junk' }, current: { 'turn/levels': 'bad' } });
    const page = await profile.open('#/turn/levels?seed=tour');
    const { press, button, look, visit, importBackup } = tourOf(page, host);
    await look('notice-set-aside', button('OK'));
    await press('OK', 'Menu', 'Your games');
    await look('games-none', button('Backup'));
    await press('Backup');
    await look('backup', button('Export'));
    await importBackup(backupOf([backedUpGame('lamps-1'), { ...backedUpGame('lamps-2'), record: 'tour' }]));
    await look('backup-refused', inSheet(page, '.refusal'));
    for (const name of ['backup-1-journey', 'backup-1']) {
      await importBackup(golden(name));
      await look('backup-imported', 'Imported {}.');
    }
    await press('Back');
    await look('games', inSheet(page, '.scores'));
    await press('Delete');
    await inSheet(page, '.delete').click();
    await look('games-deleting', 'Deleted {} game.');
    await press('Back');
    await look('menu', button('Download'));
    await press('How to play');
    await look('help', button('Learn by playing'));
    await press('Back', 'Install the app');
    await look('install', inSheet(page, '.steps'));
    await press('Back', 'Embed');
    await look('embed', button('Copy snippet'));
    await inSheet(page, '.embed-page').scrollIntoViewIfNeeded();
    await look('embed-preview', inSheet(page, '.bar-content'));
    await inSheet(page, '.embed-snippet').scrollIntoViewIfNeeded();
    await look('embed-snippet', button('Copy snippet'));
    await press('Same for all');
    await page.locator('#embed-seed').fill('');
    await look('embed-refused', 'Type a seed. Any word will do.');
    await press('Close');
    await page.locator('header .mode').click();
    await look('play', button('Calendar'));
    await press('Close');
    await visit('#/turn/r/tour');
    await look('notice-bad-link', button('OK'));
  });

  test('keeping games on an iPhone', async ({ profile, host }) => {
    await (await profile.launch({ ...IPHONE, ...phone })).addInitScript(() => {
      addEventListener('beforeinstallprompt', (event) => event.stopImmediatePropagation());
      if (isSecureContext) navigator.standalone = !sessionStorage.isInBrowser;
    });
    const page = await profile.open('#/turn/levels?seed=tour');
    const { press, button, look } = tourOf(page, host);
    await look('notice-bring', button('Bring'));
    await press('Bring');
    await look('bring-games', button('Import a backup'));
    await press('Close');
    await page.evaluate(() => sessionStorage.setItem('isInBrowser', 'yes'));
    await reload(page);
    await playMatch(page);
    await missToTheEnd(page);
    await look('notice-keep', button('Keep'));
    await press('Keep');
    await look('keep-games', button('Install the app'));
    await press('Install the app');
    await look('install-ios', inSheet(page, '.warning'));
  });

  test('received files, and blocked storage', async ({ profile, host }) => {
    const page = await profile.open('', phone);
    const { press, button, look } = tourOf(page, host);
    await waitForServiceWorker(page);
    await share(page, host.url, { files: { 'tour.png': 'a picture' } });
    await look('received-nothing', button('OK'));
    await share(page, host.url, { files: { 'tour.json': golden('backup-2'), 'tour.txt': '' } });
    await look('received-files', inSheet(page, '.modes'));
    await inSheet(page, '.modes button').click();
    await look('received-backup', button('Not now'));
    await press('Close');
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('', 'SecurityError');
      };
    });
    await reload(page);
    await look('notice-storage', button('OK'));
  });

  test('Journey', async ({ profile, host }) => {
    const page = await profile.open('', { ...phone, firstVisit: true });
    const { press, button, look, visit, go } = tourOf(page, host);
    const play = async (player) => playMoves(page, player(await read(page, 'state')).moves);
    await look('first-visit', button('Restart'));
    await play(playWell);
    await look('stage-won', button('Next stage'));
    await press('Review');
    await look('stage-review', inSheet(page, '.costliest.row'));
    await press('Close', 'Map');
    await look('map', button('Play stage {}'));
    await press('Close');

    await go(`#/turn/journey?stage=${stages.at(-1).id}&seed=tour`);
    await look('stage-last', button('Restart'));
    await press('Hint');
    await look('question-star', button('Show a hint'));
    await press('Keep playing');
    await play(playBadly);
    await look('stage-lost', 'Another try brings new tiles.');
    await press('Map');
    await inSheet(page, 'button.map-stage').click();
    await look('stage-card', inSheet(page, '.stage-goals'));
    await press('Close');
    await visit('#/turn/journey?stage=tour');
    await look('notice-no-stage', button('OK'));
  });

  test('Levels, Blitz, Custom, a review and a race', async ({ profile, host }) => {
    await (await profile.launch(phone)).clock.install();
    const page = await profile.open('#/turn/levels?seed=tour');
    const { press, button, look, visit, go, pick } = tourOf(page, host);
    const { record } = carefulGame({ mode: 'levels', seed: 'tour' }, 12);
    await look('levels', button('New'));
    await playMoves(page, record.moves);
    await press('Hint');
    await look('question-best', button('Show a hint'));
    await press('Keep playing');
    await missToTheEnd(page);
    await look('levels-over', button('Review'));
    await press('Review');
    await look('review', inSheet(page, '.costliest.row'));
    await press('Share');
    await look('share', button('Copy link only'));
    await press('Close', 'New');
    await look('levels-best', button('Bring back'));

    await visit(`#/turn/r/${formatLink(record)}`);
    await look('replay', button('Race it'));
    await press('Race it');
    await look('race', 'The score to beat is {}.');
    await playMatch(page);
    await look('race-begun', 'The score to beat is {}.');
    await missToTheEnd(page);
    await look('race-over', button('Race again'));

    await go('#/turn/blitz?seed=tour');
    await look('blitz', button('Pause'));
    await playMatch(page);
    await press('Pause');
    await look('blitz-paused', 'The clock has stopped.');
    await press('Resume');
    await page.clock.fastForward(90_000);
    await look('blitz-over', button('Review'));

    await pick('Custom options');
    await look('custom', button('Start'));
    await press('Swap', 'Start');
    await look('custom-swap', page.locator('main[data-mode=custom]'));
    await visit('#/turn/custom?faces=2');
    await look('custom-refused', page.getByRole('alert').first());
  });

  test('the Daily and puzzles', async ({ profile, host }) => {
    await (await profile.launch(phone)).clock.setSystemTime('2026-12-30T12:00Z');
    await plantStorage(profile, host, {
      saves: { daily: JSON.parse(golden('storage-1-modes')).saves.daily },
    });
    const page = await profile.open('#/turn/daily');
    const { press, button, look, visit, go, pick } = tourOf(page, host);
    const { record } = carefulGame({ mode: 'daily', seed: '2026-12-30' }, 30);
    await look('daily', 'Bronze is at {}.');
    await pick('Calendar');
    await look('calendar', button('Play'));
    await press('Close');
    await playMoves(page, record.moves.slice(0, 20));
    await look('daily-medal', page.locator('.medal-line'));
    await press('Restart');
    await look('question-restart', button('Restart it'));
    await press('Keep playing');
    await playMoves(page, record.moves.slice(20));
    await look('daily-over', button('Share result'));
    await press('Share result');
    await look('daily-share', button('Copy link only'));
    await press('Close');
    await pick('Calendar');
    await look('calendar-result', button('Practise'));
    await press('Close', 'Daily puzzle');
    await look('daily-puzzle', page.locator('main[data-mode=puzzle]'));
    await playMoves(page, finish(solve(await read(page, 'state'))).moves);
    await look('daily-puzzle-solved', button('All puzzles'));
    await visit(`#/turn/r/${formatLink(record)}`);
    await look('daily-replay', button('Play this Daily for real'));
    await press('Close');

    await go('#/turn/puzzle?seed=tutorial-1');
    await look('puzzle', page.locator('[data-mark]'));
    await playMoves(page, [hint(await read(page, 'state')).move]);
    await look('puzzle-solved', button('Next puzzle'));
    await go('#/turn/puzzle?seed=own&board=ur');
    await look('puzzle-dead-end', page.locator('.coach .warning'));
    await pick('All puzzles');
    await look('puzzles', button('Make your own'));
    await press('Make your own');
    await look('editor', 'Paint a board');
    for (const name of ['b1', 'c1', 'd1']) await inSheet(page, `[data-cell=${name}]`).click();
    await look('editor-refused', 'Not ready');
    await press('Down');
    await inSheet(page, '[data-cell=d8]').click();
    await look('editor-proved', 'Proved: it can be cleared in {} turns, and no fewer.');
  });
});
