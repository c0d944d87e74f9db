// Runs the units and the proxy in docs/host, with their paths moved into a temporary folder, and their ports to loopback.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect } from 'vitest';
import { createClient, openSocket, startGame } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { blockWith } from '../support/hosting-guide.js';
import { test } from './folder-fixture.js';

const NAME = 'tiles.example.com';
const SETTINGS = blockWith('setup', 'PROXIES=');
const UNITS = {
  'tileturn.service': blockWith('setup', 'Restart='),
  'tileturn-backup.service': blockWith('setup', 'Type=oneshot'),
  'tileturn-backup.timer': blockWith('setup', '[Timer]'),
};

const ENV = { PATH: `${process.env.PATH}:/usr/sbin` };
const shell = (script, cwd) => spawnSync('sh', ['-c', script], { cwd, env: ENV, encoding: 'utf8' });

/** No database changes these tests. Under CI, a missing program fails its test. */
const canRun = (program) =>
  !POSTGRES && Boolean(process.env.CI || shell(`command -v ${program}`).status === 0);

test('the guide lists every setting', () => {
  const names = readFileSync('src/server/settings.ts', 'utf8').match(/(?<=\(')[A-Z_]+(?=')/g);
  const table = readFileSync('docs/host/setup.md', 'utf8').match(/^\| `.*?\|/gm);
  expect(new Set(table.join().match(/[A-Z_]+/g))).toEqual(new Set(names));
});

describe('the systemd units', () => {
  const numberFor = (name) =>
    Number(UNITS['tileturn.service'].match(new RegExp(`^${name}=(\\d+)$`, 'm'))?.[1]);

  test('restart too slowly to reach systemd’s limit of five starts in ten seconds, and allow 10,000 sockets', () => {
    expect(numberFor('RestartSec')).toBeGreaterThan(10 / 5);
    expect(numberFor('LimitNOFILE')).toBeGreaterThan(2 * 10_000);
  });

  test.runIf(canRun('systemd-analyze'))('are valid, and can be enabled', ({ folder }) => {
    const units = join(folder, 'etc/systemd/system');
    mkdirSync(units, { recursive: true });
    for (const [name, text] of Object.entries(UNITS))
      writeFileSync(join(units, name), text.replace('/usr/local/bin/tileturn-server', process.execPath));
    const verified = shell('systemd-analyze verify etc/systemd/system/tileturn*', folder);
    expect(verified).toMatchObject({ status: 0, stderr: expect.not.stringContaining('tileturn') });
    shell('systemctl --root="$PWD" enable tileturn tileturn-backup.timer', folder);
    expect(readdirSync(join(units, 'multi-user.target.wants'))).toEqual(['tileturn.service']);
    expect(readdirSync(join(units, 'timers.target.wants'))).toEqual(['tileturn-backup.timer']);
  });
});

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Resolves with its address for plain HTTP, and the options for reaching it by TLS. */
async function startNginx(folder, server, onTestFinished) {
  const subject = `-subj /CN=${NAME} -addext subjectAltName=DNS:${NAME}`;
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem';
  expect(shell(`openssl req -x509 ${key} ${subject} -out fullchain.pem`, folder).status).toBe(0);
  const [plain, port] = await freePorts(2);
  const site = blockWith('setup', 'proxy_pass')
    .replaceAll(/^ *listen \[::\].*\n/gm, '')
    .replace('listen 80', `listen 127.0.0.1:${plain}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:4173', `127.0.0.1:${server.port}`)
    .replaceAll(`/etc/letsencrypt/live/${NAME}`, folder);
  expect(site.match(/listen (?!127\.0\.0\.1:)/g)).toBeNull();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; ${blockWith('setup', 'worker_connections')}
     http { access_log off; ${paths.join(' ')} ${site} }`,
  );
  // Started by root, its workers are another user.
  chmodSync(folder, 0o711);
  const options = ['-p', resolve(folder), '-c', 'nginx.conf', '-e', 'stderr'];
  expect(spawnSync('nginx', [...options, '-t'], { env: ENV, encoding: 'utf8' })).toMatchObject({ status: 0 });
  const nginx = spawn('nginx', options, { env: ENV, stdio: 'ignore' });
  const exited = once(nginx, 'exit');
  onTestFinished(() => nginx.kill() && exited);
  // The check leaves the file empty. It is filled once the ports are open.
  await expect.poll(() => Number(readFileSync(join(folder, 'nginx.pid'), 'utf8'))).toBe(nginx.pid);
  const ca = readFileSync(join(folder, 'fullchain.pem'));
  return {
    plainUrl: `http://127.0.0.1:${plain}/`,
    url: `https://127.0.0.1:${port}/`,
    tls: { ca, servername: NAME },
  };
}

/** `fetch` can neither trust a test's certificate nor choose its own address. */
function clientAt(localAddress, nginx) {
  const agent = new Agent({ ...nginx.tls, localAddress, keepAlive: true });
  const client = createClient(nginx);
  client.ask = async (method, path, body, more) => {
    const headers = { host: NAME, ...(client.token && { authorization: `Bearer ${client.token}` }), ...more };
    const sent = request(new URL(`api/${path}`, nginx.url), { method, headers, agent }).end(
      JSON.stringify(body),
    );
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, headers: response.headers, body: await json(response) };
  };
  return client;
}

test.runIf(canRun('nginx'))(
  'a game is played through the guide’s nginx',
  async ({ launch, folder, onTestFinished }) => {
    const server = await launch({ PROXIES: SETTINGS.match(/PROXIES=(\d)/)[1] });
    const nginx = await startNginx(folder, server, onTestFinished);
    const [ada, bo] = [clientAt('127.0.0.2', nginx), clientAt('127.0.0.3', nginx)];
    ada.token = (await ada.call('POST', 'players', { name: 'Ada' })).token;
    bo.token = (await bo.call('POST', 'players', { name: 'Bo' })).token;
    const socket = await openSocket(nginx, [], nginx.tls);
    socket.say({ type: 'hello', token: bo.token });
    await socket.next('ready');
    const { board } = await ada.play(await startGame([ada, bo]));
    expect(await socket.next('game', ({ game }) => game.turn === 1)).toMatchObject({ game: { board } });

    const redirect = await fetch(nginx.plainUrl, { redirect: 'manual' });
    expect([redirect.status, redirect.headers.get('location')]).toEqual([301, 'https://127.0.0.1/']);
    expect((await ada.ask('GET', 'health')).headers).toHaveProperty('strict-transport-security');

    // Passkeys need the name that the player used. Each is counted by the address that nginx saw, whatever it claims.
    const beginSignIn = (client, claimed) =>
      client.ask(
        'POST',
        'recovery/passkey/options',
        {},
        { origin: `https://${NAME}`, 'x-forwarded-for': claimed },
      );
    const statuses = [];
    for (let n = 0; n < 40; n++) statuses.push((await beginSignIn(ada, `127.0.1.${n}`)).status);
    expect(statuses).toContain(429);
    expect(await beginSignIn(bo, '127.0.0.2')).toMatchObject({ status: 200, body: { rpId: NAME } });
  },
);
