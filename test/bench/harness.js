// The browser and the host that the side-by-side measures share. Puppeteer drives it, since Playwright gives no
// DevTools session for a worker, and leaves a script of its own in the page's heap.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { buildPages } from './pages.js';
import { installProbe } from './probe.js';
import { startServer } from './server.js';

const SETTLE_MS = 700;
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Few enough pixels for a software GPU to come near 60 frames a second, as a real one would. */
export const COARSE_PHONE = { ...PHONE, deviceScaleFactor: 1 };

export async function openHarness() {
  const files = await buildPages();
  const browser = await launch({ ...launchOptions(), protocolTimeout: 600_000 });
  const host = await startServer(files);

  /** Lends `use` a first visit to a path, once it has drawn. An error in the page fails the measure. */
  async function visit(path, use, { viewport = PHONE, slowdown = null, prepare } = {}) {
    const context = await browser.createBrowserContext();
    try {
      const page = await context.newPage();
      const failure = new Promise((_, reject) => page.on('pageerror', reject));
      await page.setViewport(viewport);
      await page.emulateMediaFeatures([
        { name: 'prefers-color-scheme', value: 'dark' },
        { name: 'prefers-reduced-motion', value: 'no-preference' },
      ]);
      await page.evaluateOnNewDocument(installProbe);
      if (prepare) await page.evaluateOnNewDocument(prepare);
      // A new tab's process is still starting, and the last one's stopping, which a load must not be charged for.
      if (slowdown) await sleep(SETTLE_MS);
      await page.emulateCPUThrottling(slowdown);
      const run = async () => {
        await page.goto(host.origin + path, { waitUntil: 'domcontentloaded' });
        return use(page, await page.evaluate(firstFrameOrFailure));
      };
      return await Promise.race([failure, run()]);
    } finally {
      await context.close();
    }
  }

  async function close() {
    host.stop();
    await browser.close();
  }
  return { host, browser, visit, close };
}

function firstFrameOrFailure() {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`${location.pathname} drew nothing with WebGL.`)),
      60_000,
    );
    probe.firstFrame.then(resolve).finally(() => clearTimeout(timer));
  });
}

/** The contenders take turns, so that other load on the machine favours none. Gives each one's results by its name. */
export async function takeTurns(rounds, contenders, measure) {
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, path] of Object.entries(contenders)) results[name].push(await measure(path, name));
  }
  return results;
}
