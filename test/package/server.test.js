// Packs the server, and follows the hosting guide with it, with the guide's paths moved into a temporary folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { signUp, startGame } from '../support/api.js';
import { blockWith } from '../support/hosting-guide.js';
import { npm, run, USER_ENV } from './run.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const root = mkdtempSync(join(tmpdir(), 'tileturn-machine-'));
const installed = join(root, 'usr/local/lib/node_modules/tileturn-server');
const backups = join(root, 'var/backups/tileturn');

const moved = (text) => text.replaceAll(/(?<=^|[ =])\/(usr\/local|etc|var)\//gm, `${root}$&`);

/** The program and arguments on a unit's line. */
const commandOf = (unit, line) =>
  moved(blockWith('setup', unit).match(new RegExp(`^${line}=(.*)`, 'm'))[1]).split(' ');

/** The guide's `sudo tileturn`, as the user who runs the tests. */
const tileturn = (...args) =>
  run(
    root,
    'sh',
    '-c',
    moved(blockWith('setup', 'runuser')).replace('runuser -u tileturn --', ''),
    'tileturn',
    ...args,
  );

async function startService() {
  const [program, ...args] = commandOf('Restart=', 'ExecStart');
  const child = spawn(program, args, { cwd: root, env: USER_ENV, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const stop = () => child.kill() && exited;
  onTestFinished(stop);
  const [line] = await once(createInterface(child.stdout), 'line');
  expect(line).toContain('"listening"');
  return { url: JSON.parse(line).url, stop };
}

beforeAll(async () => {
  await npm('.', 'run', 'pack:server');
  const tarball = `build/tileturn-server-${version}.tgz`;
  cpSync(tarball, join(root, basename(tarball)));
  const nothingElse = [
    '--offline',
    '--cache',
    join(root, 'empty-cache'),
    '--prefix',
    join(root, 'usr/local'),
  ];
  await npm(root, 'install', '--global', `./${basename(tarball)}`, ...nothingElse);
  for (const folder of [join(root, 'etc'), backups]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(root, 'etc/tileturn.env'), `${moved(blockWith('setup', 'PROXIES='))}PORT=0\n`);
}, 300_000);

afterAll(() => rmSync(root, { recursive: true }));

test('it has its version and its licences, and nothing was compiled', async () => {
  expect(await tileturn('--version')).toBe(`${version}\n`);
  expect(await tileturn()).toContain('Usage: tileturn-server');
  const read = (file) => readFileSync(join(installed, file), 'utf8');
  expect(read('LICENSE')).toBe(readFileSync('LICENSE', 'utf8'));
  const notices = read('library-notices.txt');
  for (const name of ['hono', 'kysely', 'commander', 'prom-client', 'lit-html', 'workbox-core', 'web-push'])
    expect(notices).toContain(`/package/${name}/v/`);
  expect(notices).toContain('Mozilla Public');
  expect(read('dist/word-list-notices.txt')).toContain('Kevin Atkinson');
  expect(readdirSync(join(installed, 'node_modules/@photostructure/sqlite'))).not.toContain('build');
});

test('it serves the app, is played on, backed up and restored', async () => {
  const server = await startService();
  for (const file of ['index.html', 'sw.js', 'embed/words.js'])
    expect(await (await fetch(new URL(file, server.url))).text()).toBe(
      readFileSync(join('dist', file), 'utf8'),
    );
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const socket = await bo.connect();
  const { rack } = await bo.view(id);
  await ada.play(id, '-');
  await socket.next('game', ({ game }) => game.turn === 1);

  const old = join(backups, 'tileturn-2020-01-01T040000.512Z.db');
  writeFileSync(old, '');
  utimesSync(old, 0, 0);
  for (const line of ['ExecStart', 'ExecStartPost']) await run(root, ...commandOf('Type=oneshot', line));
  expect(readdirSync(backups)).toEqual([expect.not.stringContaining('2020')]);
  await bo.play(id, '-');
  await server.stop();

  rmSync(join(root, 'var/lib'), { recursive: true });
  await expect(tileturn('backup', backups)).rejects.toThrow('There is no database');
  expect(await tileturn('restore', join(backups, ...readdirSync(backups)))).toBe(
    'Restored 2 players and 1 game.\n',
  );
  bo.server = await startService();
  expect(await bo.view(id)).toMatchObject({ turn: 1, rack });
  expect(await bo.play(id, '-')).toMatchObject({ turn: 2 });
});
