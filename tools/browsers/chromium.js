// Finds the Chrome or Chromium that tests and tools drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_APPS = ['Google/Chrome', 'Chromium'];

const DISABLED_FEATURES = [
  // Every new window would start a renderer for its address bar, and a spare one: a quarter of the app tests' work.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so these are repeated from Playwright's. First, those that go online.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // Then those that get in a driver's way.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** Software WebGL gives the same pixels on every machine; the rest keeps the browser off the network. */
const BROWSER_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Compositing through software GL is slower than doing without it.
  '--disable-gpu-compositing',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** @returns {string[]} */
function usualPlaces() {
  const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  const extension = process.platform === 'win32' ? '.exe' : '';
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    COMMANDS.map((command) => join(folder, command + extension)),
  );
  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    MAC_APPS.map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
  );
  const onWindows = [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) =>
    folder ? WINDOWS_APPS.map((app) => join(folder, app, 'Application/chrome.exe')) : [],
  );
  return [...onPath, ...onMac, ...onWindows, chromium.executablePath()];
}

/**
 * Ubuntu's `chromium-browser` can be a stub that only asks for a snap, so existing is not enough.
 * @param {string} path
 */
function runs(path) {
  return existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);
}

/** @returns {string | undefined} */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  return chosen || usualPlaces().find(runs);
}

/** @returns {{ executablePath: string, args: string[] }} */
export function launchOptions() {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error('No Chrome or Chromium found. Run `node tools/browsers/install-chromium.js`.');
  return { executablePath, args: BROWSER_FLAGS };
}
