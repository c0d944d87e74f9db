// Starts a browser of any of the three engines, behind one interface.

import { launchChromium, launchFirefox } from './puppeteer.js';
import { openDesktop } from './virtual-desktop.js';
import { launchWebkit } from './webkit.js';

/**
 * @param {(desktop: import('./virtual-desktop.js').Desktop) => Promise<import('./tab.d.ts').Tab>} launch
 * @returns {Promise<import('./tab.d.ts').Tab>}
 */
async function onOwnDesktop(launch) {
  const desktop = await openDesktop();
  try {
    const tab = await launch(desktop);
    return { ...tab, close: () => tab.close().finally(desktop.close) };
  } catch (error) {
    await desktop.close();
    throw error;
  }
}

export const launchers = {
  Chromium: launchChromium,
  Firefox: () => onOwnDesktop(launchFirefox),
  WebKit: () => onOwnDesktop(launchWebkit),
};
