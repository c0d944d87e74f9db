// How long the built app takes to open a long history, and the longest that it keeps the page from answering.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { launchOptions } from '../../../tools/browsers/chromium.js';
import { startHost } from '../../app/host.js';
import { plantStorage } from '../../app/storage.js';
import { compare, inUnits, median } from '../table.js';

const ROUNDS = 5;
const samples = ['storage-1', 'storage-1-modes'].flatMap((name) =>
  Object.values(JSON.parse(readFileSync(`test/golden/${name}.json`, 'utf8')).saves),
);

/** Runs in the page, from the press until the first thumbnail has its board. */
async function timeOpening(button) {
  const began = performance.now();
  let longestPause = 0;
  button.click();
  while (!document.querySelector('.thumbnails turn-picture')?.position) {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
    longestPause = Math.max(longestPause, performance.now() - before);
  }
  return { total: performance.now() - began, longestPause };
}

async function openHistory(games) {
  const host = await startHost();
  const browser = await chromium.launch(launchOptions());
  try {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const saves = Array.from({ length: games }, (_, index) => {
      const id = `game${index}`;
      return [id, { ...samples[index % samples.length], id, began: index, saved: index }];
    });
    await plantStorage({ context }, host, { saves: Object.fromEntries(saves) });
    const page = await context.newPage();
    const rounds = [];
    while (rounds.length < ROUNDS) {
      await page.goto(host.url);
      await page.getByRole('button', { name: 'Menu' }).click();
      const button = page.getByRole('button', { name: 'Your games' });
      await button.click({ trial: true });
      rounds.push(await button.evaluate(timeOpening));
    }
    return {
      total: median(rounds.map(({ total }) => total)),
      longestPause: median(rounds.map(({ longestPause }) => longestPause)),
    };
  } finally {
    await browser.close();
    host.stop();
  }
}

export async function measureHistory() {
  const [short, long] = [await openHistory(24), await openHistory(2000)];
  const row = (name, key) =>
    compare(name, { ours: long[key], peer: short[key], against: '24 games', format: inUnits('ms') });
  return [row('Opening 2,000 games', 'total'), row('Its longest pause', 'longestPause')];
}
