// Every file that the benchmark serves: dist/ as it was built, and the pages that it is compared on.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const PEERS = 'test/bench/peers';

export const SEED = 'bench';
/** In CSS pixels: what the app gives its board on the benchmark's phone. */
const BOARD_WIDTH = 378;

function installPeers() {
  const modified = (path) => statSync(join(PEERS, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified('node_modules/.package-lock.json') < modified('package-lock.json'))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEERS, stdio: 'inherit' });
}

export function peerVersions() {
  return JSON.parse(readFileSync(join(PEERS, 'package.json'), 'utf8')).dependencies;
}

const page = (head, body) => `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>body { margin: 0; background: #000; color: #fff } main, turn-board { width: ${BOARD_WIDTH}px }</style>
${head}
<body>${body}`;

/** Vite's production build of one script, minified, and a page that runs it. */
async function buildPage(folder, entry, body = '') {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    base: './',
    build: { write: false, modulePreload: false, rolldownOptions: { input: join(PEERS, entry) } },
  });
  const script = `<script type="module" src="${output[0].fileName}"></script>`;
  return [
    [`/${folder}/index.html`, page(script, body)],
    ...output.map(({ fileName, code, source }) => [`/${folder}/${fileName}`, code ?? source]),
  ];
}

function readDist() {
  return readdirSync('dist', { recursive: true })
    .filter((file) => statSync(join('dist', file)).isFile())
    .map((file) => [`/app/${file.replaceAll('\\', '/')}`, readFileSync(join('dist', file))]);
}

/** Bodies by their paths. */
export async function buildPages() {
  installPeers();
  const tags = `<turn-board mode="classic" seed="${SEED}"></turn-board><turn-hud></turn-hud>`;
  return new Map([
    ...readDist(),
    ['/embed/index.html', page('<script defer src="/app/embed/turn.js"></script>', tags)],
    ...(await buildPage('phaser', 'game/main.js', `<main data-seed="${SEED}"></main><output></output>`)),
    ...(await buildPage('quads-ours', 'quads/ours.js')),
    ...(await buildPage('quads-pixi', 'quads/pixi.js')),
    ...(await buildPage('quads-phaser', 'quads/phaser.js')),
  ]);
}
