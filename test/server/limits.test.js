import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect } from 'vitest';
import { createClient, openSocket, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

describe('bad input', () => {
  test.for([
    ['POST players', undefined, 'That is not JSON.'],
    ['POST players', '{"name":', 'That is not JSON.'],
    ['POST players', 'null', 'Send a JSON object, not null.'],
    ['PATCH games/ID/chat', [], 'Send a JSON object, not a list.'],
    ['POST players', {}, 'The field "name" is missing.'],
    ['POST players', { name: 7 }, 'name must be text, not 7.'],
    ['POST players', { name: ' \u200d\u3164\n' }, 'A name cannot be empty.'],
    ['POST players', { name: 'a'.repeat(41) }, 'A name can have at most 40 characters.'],
    ['POST games', { seats: 5 }, 'seats must be a whole number from 2 to 4, not 5.'],
    ['POST games', { seats: '2' }, 'seats must be a whole number from 2 to 4, not "2".'],
    ['POST games', { seats: 2, rack: 9 }, 'rack must be 7 or 8, not 9.'],
    ['POST games', { seats: 2, layout: 'moon' }, 'layout must be one of meadow,'],
    ['POST games', { seats: 2, timeLimit: 0 }, 'timeLimit must be a whole number from 1 to 2592000, not 0.'],
    ['POST games', { seats: 2, seed: 'mine' }, 'There is no field "seed".'],
    ['GET games?finished=-1', undefined, 'finished must be a whole number from 0 to 1000, not "-1".'],
    ['POST games/ID/join', { invite: null }, 'invite must be text, not null.'],
    ['POST games/ID/moves', { turn: 0.5, move: '-' }, 'turn must be a whole number'],
    ['POST games/ID/moves', { turn: 0, move: ['-'] }, 'move must be text, not a list.'],
    ['POST games/ID/chat', { text: '\n \n' }, 'A message cannot be empty.'],
    ['POST games/ID/chat', { text: 'a'.repeat(501) }, 'A message can have at most 500 characters.'],
    ['POST games/ID/chat', { text: 'a', key: '\0' }, 'key must have 1 to 64 ASCII characters'],
    ['PATCH games/ID/chat', { muted: 1 }, 'muted must be true or false, not 1.'],
    ['GET games/ID/chat?after=99999999999', undefined, 'after must be a whole number'],
  ])('%s with %j is a 400', async ([route, body, error], { server }) => {
    const ada = await signUp(server, 'Ada');
    const { id } = await ada.call('POST', 'games', { seats: 2 });
    const [method, path] = route.replace('ID', id).split(' ');
    expect(await ada.ask(method, path, body)).toMatchObject({
      status: 400,
      body: { code: 'invalid', error: expect.stringContaining(error) },
    });
  });

  test('a body with a byte order mark is read, and an odd address is a 404', async ({ server }) => {
    const ada = await signUp(server, 'Ada');
    expect((await ada.ask('POST', 'games', '\ufeff{ "seats": 2 }\r\n')).status).toBe(200);
    for (const path of ['games/%00', 'games/%ff', 'devices/', 'nothing'])
      expect((await ada.ask('GET', path)).status).toBe(404);
  });

  test.for([{ 'content-length': 1e9 }, {}])(
    'a large body with headers %j is refused before it ends',
    async (headers, { server }) => {
      const sending = request(new URL('api/players', server.url), { method: 'POST', headers });
      sending.write(' '.repeat(17_000));
      const [response] = await once(sending, 'response');
      expect(response.statusCode).toBe(413);
      sending.on('error', () => {}).destroy();
    },
  );

  test('an offer of HTTP/2 is passed over, and a request needs no host', async ({ server }) => {
    const headers = { connection: 'upgrade', upgrade: 'h2c' };
    const sending = request(new URL('api/players', server.url), { method: 'POST', headers });
    const [response] = await once(sending.end('{ "name": "Ada" }'), 'response');
    expect(response.resume().statusCode).toBe(200);
    const bare = connect(server.port, '127.0.0.1');
    bare.write('GET /api/health HTTP/1.0\r\n\r\n');
    expect(await text(bare)).toMatch(/^HTTP\/1.1 200/);
  });

  test('every answer has a strict CSP, and none of the API’s may be cached', async ({ server }) => {
    for (const path of ['', 'missing', 'api/health', 'api/games']) {
      const { headers } = await fetch(server.url + path);
      expect(headers.get('content-security-policy')).toMatch(
        /^default-src 'none'; script-src 'self'( 'sha256-[^']+')?;/,
      );
      expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|data:|blob:/);
      expect(headers.get('x-content-type-options')).toBe('nosniff');
      if (path.startsWith('api')) expect(headers.get('cache-control')).toBe('no-store');
    }
  });
});

describe('limits', () => {
  /** Asks, twenty at a time, until one is refused. */
  async function flood(ask) {
    for (let served = 0; served < 20_000; served += 20) {
      const refused = (await Promise.all(Array.from({ length: 20 }, ask))).find(
        ({ status }) => status !== 200,
      );
      if (refused) return { ...refused, served };
    }
  }

  test('a player who floods is told to wait, and the others are served', async ({ server }) => {
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const id = await startGame([ada, bo]);
    const chatter = await flood(() => ada.ask('POST', `games/${id}/chat`, { text: 'Hi' }));
    expect(chatter).toMatchObject({
      status: 429,
      body: {
        error: 'Too many messages. Try again in a second.',
        cause: { code: 'rate-limit-messages', values: { count: 1 } },
      },
    });
    const { status, headers, served } = await flood(() => ada.ask('POST', 'presence'));
    expect([status, headers.get('retry-after')]).toEqual([429, '1']);
    expect(served).toBeGreaterThanOrEqual(300);
    expect((await bo.ask('GET', 'games')).status).toBe(200);
  });

  test('a long list is charged for, and refused, before its games are read', async ({ launch, database }) => {
    const ada = await signUp(await launch(), 'Ada');
    await flood(() => ada.ask('POST', 'games', { seats: 2 }));
    // Reading them now fails, so a 500 shows that the work was done.
    await database.run(`update games set snapshot = 'damaged'`);
    const answers = await Promise.all(Array.from({ length: 100 }, () => ada.ask('GET', 'games')));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([500, 429]));
  });

  test('a request over its limit is refused before its body is read', async ({ launch }) => {
    const ada = await signUp(await launch(), 'Ada');
    for (const [path, count] of [
      ['games/any/chat', 80],
      ['games', 130],
      ['players', 320],
    ]) {
      const answers = await Promise.all(
        Array.from({ length: count }, () => ada.ask('POST', path, 'Not JSON')),
      );
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([400, 429]));
    }
  });

  test('a player has at most 100 unfinished games', async ({ server }) => {
    const ada = await signUp(server, 'Ada');
    expect(await flood(() => ada.ask('POST', 'games', { seats: 2 }))).toMatchObject({
      status: 409,
      served: 100,
    });
  });

  test('sign-ups are counted by the address that the proxy gives', async ({ launch }) => {
    const stranger = createClient(await launch({ PROXIES: '1' }));
    const from = (chain) => stranger.ask('POST', 'players', { name: 'Ada' }, { 'x-forwarded-for': chain });
    let count = 0;
    expect((await flood(() => from(`made-up-${count++}, 2001:db8:0:1::${count}`))).status).toBe(429);
    for (const other of [
      '2001:db8:0:2::1',
      '[2001:db8::1]:80',
      '2001:0db8:3333:4444:5555:6666:192.100.200.123%eth0',
      '?',
    ])
      expect((await from(other)).status).toBe(200);
  });

  test('sockets are limited in all, for each player, and in what they send', async ({ launch }) => {
    const server = await launch({ MAX_SOCKETS: '32' });
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    for (let count = 0; count < 30; count++) await ada.connect();
    await expect(ada.connect()).rejects.toThrow('4429');
    const connects = () => bo.connect().catch(() => undefined);
    const noisy = await bo.connect();
    await expect.poll(connects).toBeDefined();
    await expect(openSocket(server)).rejects.toThrow('429');

    for (let count = 0; count < 300; count++) noisy.say({ type: 'ping' });
    expect(await noisy.closed).toMatchObject({ code: 4429 });
    await expect.poll(connects).toBeDefined();
  });
});

// Fewer are sent than the 400 ordinary requests that a player may make at once.
test.for([
  ['POST reports', 60],
  ['PUT me/listing', 60],
  ['POST me/recovery-code', 60],
  ['POST me/passkeys/options', 60],
  ['POST games/none/join', 20],
  ['GET seeks', 80],
  ['GET opponents', 80],
  ['GET ratings', 36],
  ['GET me/totals', 36],
  ['GET me/erased-games', 36],
  ['POST push/renewal', 300],
])('%s is allowed %i times at once', async ([route, allowed], { server }) => {
  const ada = await signUp(server, 'Ada');
  const ask = () => ada.ask(...route.split(' '));
  for (let count = 0; count < allowed; count++) expect((await ask()).status).not.toBe(429);
  const further = await Promise.all(Array.from({ length: 40 }, ask));
  expect(further.map(({ status }) => status)).toContain(429);
  // It has spent nothing of the address's sign-ups.
  await signUp(server, 'Bo');
});
