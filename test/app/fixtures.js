import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { startHost } from './host.js';
import { ready, waitForServiceWorker } from './player.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const IPHONE = {
  ...PHONE,
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
};

/** Software WebGL and its frames are dear, so a test has them only if it asks for these. */
export const FULL_GRAPHICS = { webgl: true, reducedMotion: 'no-preference' };
const PLAIN_GRAPHICS = { webgl: false, reducedMotion: 'reduce' };

const { executablePath, args } = launchOptions();
const launchWith = (webgl) => ({ executablePath, args: webgl ? args : [...args, '--disable-3d-apis'] });

/** One player's browser data. `onDisk` is slower, but outlives the browser, has preferences and can install apps. */
function createProfile(browserWith, host, graphics) {
  const folder = mkdtempSync(join(tmpdir(), 'tileturn-'));

  /**
   * A first visit opens Journey's first stage, which is over in two moves. Most tests want a long game, so unless one
   * asks for `firstVisit`, a profile with nothing stored starts as a player of Levels, at the bare address.
   */
  async function visit(page, hash, firstVisit) {
    const startsInLevels = hash === '' && !firstVisit && !profile.hasStorage;
    profile.hasStorage = true;
    await page.goto(host.url + (startsInLevels ? '#/turn/levels' : hash));
    await ready(page);
    if (startsInLevels) await page.evaluate(() => history.replaceState(history.state, '', location.pathname));
    return page;
  }

  const profile = {
    errors: [],
    hasStorage: false,
    setPreferences(preferences) {
      mkdirSync(join(folder, 'Default'), { recursive: true });
      writeFileSync(join(folder, 'Default', 'Preferences'), JSON.stringify(preferences));
    },
    /** Starts the browser, and installs the app. On Linux, the desktop's entry for it goes into the profile's folder. */
    async install() {
      const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
      const page = await profile.open('', { onDisk: true, env });
      await waitForServiceWorker(page);
      const session = await page.context().newCDPSession(page);
      await session.send('PWA.install', { manifestId: host.url, installUrlOrBundleUrl: host.url });
      await session.send('PWA.changeAppUserSettings', { manifestId: host.url, displayMode: 'standalone' });
      return { page, session };
    },
    async launch(wanted = {}) {
      const { onDisk, webgl, ...options } = { viewport: { width: 800, height: 600 }, ...graphics, ...wanted };
      profile.context = onDisk
        ? await chromium.launchPersistentContext(folder, { ...launchWith(webgl), ...options })
        : await (await browserWith(webgl)).newContext(options);
      profile.context.on('weberror', (error) => profile.errors.push(error.error().stack));
      return profile.context;
    },
    /** Opens the app in a new tab, starting the browser with `options` if it is not running. */
    async open(hash = '', { firstVisit, ...options } = {}) {
      const page = await (profile.context ?? (await profile.launch(options))).newPage();
      return visit(page, hash, firstVisit);
    },
    /** Opens the app from its service worker, with the host stopped. */
    async openOffline(hash = '', { firstVisit, ...options } = {}) {
      const page = await (profile.context ?? (await profile.launch(options))).newPage();
      // Any page of the app's will do to install it, and this one costs far less than a game.
      await page.goto(`${host.url}icon.svg`);
      await page.evaluate(() => navigator.serviceWorker.register('sw.js').then(() => {}));
      await waitForServiceWorker(page);
      host.stop();
      return visit(page, hash, firstVisit);
    },
    /** Chromium checks for no update until one page has loaded and gone idle, or else for a minute after it starts. */
    async enableUpdates() {
      const page = await (await browserWith(graphics.webgl)).newPage();
      await page.goto(`${host.url}icon.svg`);
      await page.evaluate(async () => {
        await navigator.serviceWorker.register('sw.js');
        await (await navigator.serviceWorker.ready).update();
      });
      await page.close();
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
  graphics: PLAIN_GRAPHICS,
  browserWith: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browsers = {};
      await use((webgl) => {
        browsers[webgl] ??= chromium.launch(launchWith(webgl));
        return browsers[webgl];
      });
      for (const browser of Object.values(browsers)) await (await browser).close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  async profile({ browserWith, host, graphics }, use) {
    const profile = createProfile(browserWith, host, graphics);
    await use(profile);
    await profile.quit();
    profile.remove();
    expect(profile.errors).toEqual([]);
  },
});
