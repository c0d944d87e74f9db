// Takes the screenshots that manifest.webmanifest lists, from the built app. Browsers show them when offering to install it.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { launchOptions } from './browsers/chromium.js';
import './build-if-changed.js';

/**
 * By the first word of a file's name: a seeded game, and how many hints are played in it.
 * @type {Record<string, { address: string, moves: number }>}
 */
const SCENES = {
  journey: { address: '#/turn/journey?stage=mirrors-7&seed=screenshot', moves: 1 },
  turn: { address: '#/turn/levels?seed=screenshot', moves: 6 },
  words: { address: '#/words?seed=screenshot', moves: 5 },
};

/**
 * Runs in the page.
 * @param {import('../src/games/turn/index.ts').TurnBoard} board Words' board has the same members.
 * @param {number} moves
 */
async function playHints(board, moves) {
  for (let played = 0; played < moves; played++) {
    await board.ready;
    const hint = await board.hint();
    if (!hint) throw new Error('The game ended before its screenshot.');
    await board.play(hint.move);
  }
  await board.ready;
}

/** @type {{ screenshots: { src: string, sizes: string, form_factor: string }[] }} */
const { screenshots } = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());
try {
  for (const { src, sizes, form_factor: formFactor } of screenshots) {
    const scene = SCENES[basename(src).replace(/-.*/, '')];
    if (!scene) throw new Error(`${src} has no scene.`);
    const isPhone = formFactor === 'narrow';
    const scale = isPhone ? 1.5 : 1;
    const [width = 0, height = 0] = sizes.split('x').map((pixels) => Number(pixels) / scale);
    const page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: scale,
      isMobile: isPhone,
      hasTouch: isPhone,
      colorScheme: 'dark',
      reducedMotion: 'reduce',
    });
    await page.goto(server.resolvedUrls?.local[0] + scene.address);
    await page.locator('#board [data-cell]').first().waitFor({ state: 'attached' });
    await page.locator('#board').evaluate(playHints, scene.moves);
    // The reloaded game has no call-out or floating score over it.
    await page.reload({ waitUntil: 'networkidle' });
    await page.locator('#board').evaluate(playHints, 0);
    await page.screenshot({ path: `public/${src}`, quality: 75, animations: 'disabled' });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
