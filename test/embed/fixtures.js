// Somebody else's site, on an origin of its own, which takes the built script from ours.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { startHost } from '../app/host.js';
import { CASCADE } from '../support/boards.js';

const HEAD =
  '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A blog</title>';

export function tag(attributes = CASCADE, more = '') {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<turn-board ${written.join(' ')} ${more}></turn-board>`;
}

export function boardsReady(frame) {
  return frame.evaluate(async () => {
    await customElements.whenDefined('turn-board');
    await Promise.all([...document.querySelectorAll('turn-board')].map((board) => board.ready));
  });
}

export const cell = (scope, name) => scope.locator(`[data-cell="${name}"]`);

export function read(board, property) {
  return board.evaluate((element, name) => element.ready.then(() => element[name]), property);
}

export const movesOf = async (board) => JSON.parse(await read(board, 'record')).moves;

/** Fails if a move is refused. */
export async function play(board, ...moves) {
  const refused = await board.evaluate(async (element, list) => {
    for (const move of list) if (!(await element.play(move))) return move;
    return element.ready;
  }, moves);
  expect(refused).toBeUndefined();
}

export async function reload(page) {
  await page.reload();
  await boardsReady(page);
}

export const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

async function startSite(context, ours) {
  const pages = [];
  const server = createServer((request, response) => {
    const { html, headers } = pages[request.url.slice(1)] ?? {};
    response
      .writeHead(html ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', ...headers })
      .end(html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const src = `${ours.url}embed/turn.js`;
  const site = {
    src,
    /** Gives the address of a new page. */
    publish(body, { head = HEAD, script = `<script src="${src}" defer></script>`, headers } = {}) {
      return `http://localhost:${server.address().port}/${pages.push({ html: head + script + body, headers }) - 1}`;
    },
    async visit(body, { waits = true, ...options } = {}) {
      const page = await context.newPage();
      await page.goto(site.publish(body, options));
      if (waits) await boardsReady(page);
      return { page, board: page.locator('turn-board').first() };
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await chromium.launch(launchOptions());
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async ours({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  /** Whatever a test does, nothing may be thrown into the page. */
  async context({ browser }, use) {
    const viewport = { width: 800, height: 800 };
    const context = await browser.newContext({ viewport, hasTouch: true, colorScheme: 'dark' });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(context);
    await context.close();
    expect(errors).toEqual([]);
  },
  async site({ context, ours }, use) {
    const site = await startSite(context, ours);
    await use(site);
    site.stop();
  },
});
