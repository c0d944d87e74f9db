// `npm run pack:server`: packs the built server and app as build/tileturn-server-<version>.tgz.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SERVER_DRIVERS } from './build/entries.js';

/** @param {string} folder */
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * The folder that Node would find for a package, from within `from`.
 * @param {string} name
 * @param {string} from
 * @returns {string | undefined}
 */
function findPackage(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return from === '.' ? undefined : findPackage(name, dirname(from));
}

/**
 * The folders of those packages that are installed, and of all that they depend on.
 * @param {string[]} names
 */
function withDependencies(names, from = '.', found = /** @type {Set<string>} */ (new Set())) {
  for (const name of names) {
    const folder = findPackage(name, from);
    if (!folder || found.has(folder)) continue;
    found.add(folder);
    const { dependencies, optionalDependencies } = manifestOf(folder);
    withDependencies(Object.keys({ ...dependencies, ...optionalDependencies }), folder, found);
  }
  return found;
}

/** The source tells for every build at once: the server, the app, its workers and the standalone scripts. */
function importedPackages() {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [
      ...readFileSync(join('src', path), 'utf8').matchAll(
        /(?:from |import\(?\s?)'((?:@[\w-]+\/)?\w[\w.-]*)/g,
      ),
    ])
    .map(([, name = '']) => name);
}

/** @param {string} folder */
function licenceOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice|copyright)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const heading = [`${name} ${version}`, license && `(${license})`].filter(Boolean).join(' ');
  // The Mozilla Public License asks that its code's source can be found.
  return [`${heading}\nSource: https://www.npmjs.com/package/${name}/v/${version}`, ...texts].join('\n\n');
}

function libraryNotices() {
  const notices = new Set([...withDependencies(importedPackages())].map(licenceOf));
  const opening =
    'Tileturn’s server and app hold code from these libraries. The notices of the word lists are beside them, in dist/ and build/server/.';
  return `${[opening, ...[...notices].sort()].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

function serverManifest() {
  const { version, license, type, engines } = manifestOf('.');
  const pinned = SERVER_DRIVERS.map((name) => [name, manifestOf(join('node_modules', name)).version]);
  return {
    name: 'tileturn-server',
    version,
    description: 'The server for Tileturn’s online games, with the app.',
    license,
    type,
    engines,
    bin: { 'tileturn-server': 'build/server/main.js' },
    dependencies: Object.fromEntries(pinned),
    // So a host runs the very versions that were tested, and needs no registry.
    bundleDependencies: SERVER_DRIVERS,
  };
}

const stage = mkdtempSync('build/package-');
try {
  // The server finds the app as it does in a checkout.
  for (const path of [
    'build/server',
    'dist',
    'docs',
    'LICENSE',
    'CHANGELOG.md',
    ...withDependencies(SERVER_DRIVERS),
  ])
    cpSync(path, join(stage, path), { recursive: true });
  writeFileSync(join(stage, 'library-notices.txt'), libraryNotices());
  writeFileSync(join(stage, 'package.json'), `${JSON.stringify(serverManifest(), null, 2)}\n`);
  const name = execSync('npm pack --loglevel=error --pack-destination=..', { cwd: stage, encoding: 'utf8' });
  console.log(join('build', name.trim()));
} finally {
  rmSync(stage, { recursive: true });
}
