// Real browsers, against the built server and the app that it serves. It has the fixtures of test/server/ too.
import { chromium } from 'playwright-core';
import { expect } from 'vitest';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { test as base } from '../server/fixtures.js';
import { startProxy } from '../support/proxy.js';

const { executablePath, args } = launchOptions();
const launchBrowser = () => chromium.launch({ executablePath, args: [...args, '--disable-3d-apis'] });

export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  /**
   * `newDevice(options)` gives a browser context with storage of its own, and with `ownBrowser` in a Chromium of its
   * own. An uncaught error or a breach of the server's CSP there fails the test.
   */
  async newDevice({ browser }, use) {
    const [opened, errors] = [[], []];
    await use(async ({ ownBrowser, ...options } = {}) => {
      const own = ownBrowser ? await launchBrowser() : undefined;
      const context = await (own ?? browser).newContext({
        viewport: { width: 800, height: 600 },
        reducedMotion: 'reduce',
        ...options,
      });
      opened.push(own ?? context);
      // The app then offers no notifications, whose real subscription would contact Google.
      if (!options.permissions?.includes('notifications'))
        await context.addInitScript(() => delete window.PushManager);
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on(
        'console',
        (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
      );
      return context;
    });
    await Promise.all(opened.map((each) => each.close()));
    expect(errors).toEqual([]);
  },
  /** `proxyTo(servers)` starts a failover proxy. */
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async proxyTo({}, use) {
    const proxies = [];
    await use(async (servers) => {
      const proxy = await startProxy(servers);
      proxies.push(proxy);
      return proxy;
    });
    for (const proxy of proxies) proxy.stop();
  },
});
