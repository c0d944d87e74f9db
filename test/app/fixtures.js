import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchOptions } from '../../tools/browser.js';
import { startHost } from './host.js';
import { controlled, ready } from './player.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** One player's browser data. `onDisk` is slower, but outlives the browser, has preferences and can install apps. */
function createProfile(browser, host) {
  const folder = mkdtempSync(join(tmpdir(), 'tileturn-'));
  const profile = {
    errors: [],
    setPreferences(preferences) {
      mkdirSync(join(folder, 'Default'), { recursive: true });
      writeFileSync(join(folder, 'Default', 'Preferences'), JSON.stringify(preferences));
    },
    async launch({ flags = [], onDisk = flags.length > 0, ...device } = {}) {
      const { executablePath, args } = launchOptions();
      const options = { viewport: { width: 800, height: 600 }, ...device };
      profile.context = onDisk
        ? await chromium.launchPersistentContext(folder, {
            executablePath,
            args: [...args, ...flags],
            ...options,
          })
        : await browser.newContext(options);
      profile.context.on('weberror', (error) => profile.errors.push(error.error().stack));
      return profile.context;
    },
    /** Opens the app in a new tab, starting the browser with `options` if it is not running. */
    async open(hash = '', options = {}) {
      const page = await (profile.context ?? (await profile.launch(options))).newPage();
      await page.goto(host.url + hash);
      await ready(page);
      return page;
    },
    /** Opens the app from its service worker, with the host stopped. */
    async openOffline(hash = '', options = {}) {
      const page = await profile.open('', options);
      await controlled(page);
      host.stop();
      await page.goto('about:blank');
      await page.goto(host.url + hash);
      await ready(page);
      return page;
    },
    async quit() {
      await profile.context?.close();
      profile.context = undefined;
    },
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
  return profile;
}

export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await chromium.launch(launchOptions());
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  async profile({ browser, host }, use) {
    const profile = createProfile(browser, host);
    await use(profile);
    await profile.quit();
    profile.remove();
    expect(profile.errors).toEqual([]);
  },
});
