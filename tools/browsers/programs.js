// Finds what it takes to run Firefox and WebKit with WebGL on a machine that has no screen.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function findLibrary(name) {
  const byArchitecture = existsSync('/usr/lib')
    ? readdirSync('/usr/lib').filter((folder) => folder.includes('-linux-'))
    : [];
  const folders = ['/usr/lib', '/usr/lib64', ...byArchitecture.map((folder) => join('/usr/lib', folder))];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** How to find each need, by the Debian package that meets it. */
const NEEDS = {
  'firefox-esr': () => findProgram('firefox-esr', 'firefox'),
  'webkit2gtk-driver': () => findProgram('WebKitWebDriver'),
  xvfb: () => findProgram('Xvfb'),
  'util-linux': () => findProgram('setpriv'),
  'libgl1-mesa-dri': () => findLibrary('dri/swrast_dri.so'),
  libgl1: () => findLibrary('libGL.so.1'),
  libegl1: () => findLibrary('libEGL.so.1'),
  libgles2: () => findLibrary('libGLESv2.so.2'),
};

/** @returns {string[]} */
export function missingPackages() {
  return Object.entries(NEEDS).flatMap(([name, find]) => (find() ? [] : [name]));
}

/**
 * @param {keyof typeof NEEDS} debianPackage
 * @returns {string}
 */
export function programOf(debianPackage) {
  const path = NEEDS[debianPackage]();
  if (!path)
    throw new Error(`${debianPackage} is missing. Run \`node tools/browsers/install-firefox-webkit.js\`.`);
  return path;
}
