// Chromium and Firefox, which Puppeteer can drive.
import puppeteer from 'puppeteer-core';
import { launchOptions } from './chromium.js';
import { programOf } from './programs.js';

/**
 * @param {import('puppeteer-core').LaunchOptions} options
 * @returns {Promise<import('./tab.d.ts').Tab>}
 */
async function launch(options) {
  const browser = await puppeteer.launch(options);
  // Firefox's first tab keeps focus in the address bar, so its page would get no focus events.
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    async goto(url) {
      await page.goto(url);
      frame = page.mainFrame();
    },
    async reload() {
      await page.reload();
    },
    async enterFrame() {
      frame = await page.waitForFrame((candidate) => candidate !== page.mainFrame());
    },
    evaluate: (script, ...args) => frame.evaluate(script, ...args),
    async pointer(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      if (to) await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    press: (key) => page.keyboard.press(key === 'Space' ? ' ' : key),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}

export function launchChromium() {
  // On a pipe, it quits when this process does.
  return launch({ ...launchOptions(), pipe: true });
}

/** @param {import('./virtual-desktop.js').Desktop} desktop */
export function launchFirefox({ env, proxyPort }) {
  return launch({
    browser: 'firefox',
    executablePath: programOf('firefox-esr'),
    // It has WebGL 2 only with a window.
    headless: false,
    env: { ...env, MOZ_CRASHREPORTER_DISABLE: '1' },
    // Puppeteer turns off updates and telemetry. What is left goes to the proxy, which loopback bypasses.
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxyPort,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  });
}
