import { createPublicKey, verify } from 'node:crypto';
import { describe, expect } from 'vitest';
import { createClient, signUp, spendTime, startGame } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { startPushService } from '../support/push-service.js';
import { errorsOf } from './fixtures.js';
import { hurry, nextWords, plain, queued, settled, startPair, test, until } from './push-fixtures.js';

const HOUR = 3_600_000;

const subscriptionOf = async (client) => (await client.call('GET', 'me/push')).subscription;

async function addDevice(client) {
  const { code } = await client.call('POST', 'me/links');
  const { token } = await createClient(client.server).call('POST', 'devices', { code });
  return createClient(client.server, token);
}

/** A present player's notices wait, which gives a test the time to make them stale. */
async function arrive(client, database) {
  const socket = await client.connect();
  const present = `select id from players where id = '${client.id}' and present_until is not null`;
  await until(async () => expect(await database.query(present)).toHaveLength(1));
  return socket;
}

/** The claims of a VAPID header, if `key` signed it. */
function readVapid(header, key) {
  const [, signed, signature, named] = header.match(/^vapid t=(.+)\.(.+), k=(.+)$/);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' };
  expect(named).toBe(key);
  expect(verify('sha256', Buffer.from(signed), signer, Buffer.from(signature, 'base64url'))).toBe(true);
  return JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'));
}

describe.concurrent('subscriptions', () => {
  test('a malformed one is refused by name, and stores nothing', async ({ pushing, service }) => {
    const ada = await signUp(pushing, 'Ada');
    const good = service.createSubscription().json;
    const other = await startPushService();
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    const faults = [
      [other.createSubscription().json, /push service is not one/],
      [{ endpoint: good.endpoint.replace('https', 'http') }, /push service is not one/],
      [{ endpoint: good.endpoint.replace('//', '//user@') }, /push service is not one/],
      [{ endpoint: good.endpoint + 'é'.repeat(400) }, /at most 2048/],
      [{ keys: { ...good.keys, auth: 'short' } }, /auth must be 16 bytes/],
      [{ keys: { ...good.keys, p256dh: offCurve } }, /P-256/],
      [{ keys: undefined }, /"keys" is missing/],
      [{ language: '<b>' }, /language must be/],
    ];
    for (const [change, error] of faults)
      expect(await ada.ask('POST', 'me/push', { ...good, ...change })).toMatchObject({
        status: 400,
        body: { error: expect.stringMatching(error) },
      });
    other.stop();
    expect((await ada.ask('POST', 'me/push', { ...good, endpoint: 'a'.repeat(20_000) })).status).toBe(413);
    expect(await subscriptionOf(ada)).toBeNull();
    await ada.call('POST', 'me/push', { ...good, expirationTime: Date.now() + HOUR });
    expect(await subscriptionOf(ada)).toEqual({ endpoint: good.endpoint, chat: false, language: 'en' });
  });

  test('only its secret moves or renews one, and it goes with its device', async ({ pushing, service }) => {
    const { ada, bo, phone } = await startPair(pushing, service);
    const { endpoint } = phone.json;
    const next = service.createSubscription().json;
    const guess = { ...phone.json, keys: { ...phone.json.keys, auth: next.keys.auth } };
    const anyone = createClient(pushing);
    for (const [method, path] of [
      ['GET', 'me/push'],
      ['POST', 'me/push'],
      ['DELETE', 'me/push'],
      ['POST', 'me/seen'],
    ])
      expect((await anyone.ask(method, path)).status).toBe(401);
    expect((await ada.ask('POST', 'me/push', guess)).status).toBe(409);
    expect((await ada.ask('POST', 'push/renewal', { old: guess, new: next })).status).toBe(404);
    const own = await service.subscribe(ada);
    expect((await ada.ask('POST', 'push/renewal', { old: own.json, new: guess })).status).toBe(404);
    await ada.call('DELETE', 'me/push');
    expect([await subscriptionOf(ada), await subscriptionOf(bo)]).toMatchObject([null, { endpoint }]);

    await ada.call('POST', 'me/push', phone.json);
    expect([await subscriptionOf(ada), await subscriptionOf(bo)]).toMatchObject([{ endpoint }, null]);
    await anyone.call('POST', 'push/renewal', { old: phone.json, new: next });
    expect(await subscriptionOf(ada)).toMatchObject({ endpoint: next.endpoint });

    await ada.call('DELETE', `devices/${(await ada.call('GET', 'me')).devices[0].id}`);
    expect(
      await pushing.database.query(`select 1 from push_subscriptions where player_id = '${ada.id}'`),
    ).toEqual([]);
  });

  test('subscribing is rate-limited', async ({ pushing, service }) => {
    const ada = await signUp(pushing, 'Ada');
    const answers = await Promise.all(Array.from({ length: 70 }, () => ada.ask('POST', 'me/push', {})));
    expect(answers.map(({ status }) => status)).toContain(429);
    expect((await ada.ask('POST', 'me/push', service.createSubscription().json)).status).toBe(429);
  });
});

describe.concurrent('notices', () => {
  test('a game tells of its beginning, turns, ending and rematch', async ({ pushing, service }) => {
    const [ada, bo] = [await signUp(pushing, 'Ada'), await signUp(pushing, '<i>{name}')];
    const [laptop, phone] = [await service.subscribe(ada), await service.subscribe(bo)];
    const id = await startGame([ada, bo]);
    expect(await nextWords(laptop)).toEqual(['Your turn against <i>{name}', 'The game has begun.']);

    const { scores, version } = await ada.play(id);
    const { message, headers } = await phone.next();
    expect({ ...message, title: plain(message.title) }).toEqual({
      title: 'Your turn against Ada',
      body: `Score: 0 – ${scores[0]}`,
      lang: 'en',
      tag: id,
      revision: version,
      address: `#/words/online/${id}`,
      turns: 1,
      mustShow: false,
    });
    expect(headers).toMatchObject({ urgency: 'high', topic: expect.stringMatching(/^[\w-]{32}$/) });
    expect(headers.ttl / 3600).toBeCloseTo(24, 1);
    const { aud, exp } = readVapid(headers.authorization, (await bo.call('GET', 'me/push')).key);
    expect(aud).toBe(service.origin);
    expect((exp * 1000 - Date.now()) / HOUR).toBeCloseTo(12, 0);

    await ada.play(id, 'resign');
    expect(await nextWords(phone)).toEqual(['You won against Ada', `Score: 0 – ${scores[0]}`]);
    const { authorization, topic } = headers;
    expect(phone.received[1]).toMatchObject({ message: { turns: 0 }, headers: { authorization, topic } });
    await bo.call('POST', `games/${id}/rematch`);
    expect(await nextWords(laptop)).toEqual(['<i>{name} wants a rematch', 'You lost against <i>{name}']);
    await settled(pushing.database, id);
    expect([laptop.received.length, phone.received.length]).toEqual([2, 2]);
  });

  test('a past opponent’s invitation is told, unless it is declined first', async ({ pushing, service }) => {
    const { ada, bo, phone } = await startPair(pushing, service);
    const invite = () => ada.call('POST', 'games', { seats: 2, guests: [bo.id] });
    const { id } = await invite();
    expect(await nextWords(phone)).toEqual(['Ada invites you to a game', '']);
    expect(phone.received[0].message.address).toBe(`#/words/online/${id}`);
    await ada.call('DELETE', `games/${id}`);

    await arrive(bo, pushing.database);
    const second = await invite();
    await bo.call('DELETE', `games/${second.id}/invitation`);
    expect(await queued(pushing.database, second.id)).toEqual(['invitation']);
    await hurry(pushing.database, second.id, 'invitation');
    await settled(pushing.database, second.id);
    expect(phone.received).toHaveLength(1);
  });

  test('each device hears in its own language, and counts the turns', async ({ pushing, service }) => {
    const { ada, bo, phone, id } = await startPair(pushing, service, { push: { language: 'fr-CA' } });
    await startGame([bo, ada]);
    await phone.next();
    const tablet = await service.subscribe(await addDevice(bo), { language: 'de' });
    await ada.play(id, '-');
    expect(await nextWords(phone)).toEqual([
      'À vous de jouer contre Ada',
      expect.stringMatching(/^Score\s: 0 – 0$/),
    ]);
    expect((await tablet.next()).message).toMatchObject({
      lang: 'de',
      title: expect.stringMatching(/^Du /),
      turns: 2,
    });
  });

  test('time running low is told by the deadline as it now is, and so is running out', async ({
    pushing,
    service,
  }) => {
    const { database } = pushing;
    const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(pushing, name)));
    const id = await startGame([ada, bo, cy]);
    // She subscribes during her turn.
    const [laptop, phone] = [await service.subscribe(ada), await service.subscribe(bo)];
    const hoursToWarning = async () => {
      const [{ due }] = await database.query(`select due from notices where game_id = '${id}'`);
      return (due - Date.now()) / HOUR;
    };
    expect(await hoursToWarning()).toBeCloseTo(20, 1);
    await spendTime(database, id, 5 * HOUR);
    await hurry(database, id, 'time');
    await until(async () => expect(await hoursToWarning()).toBeCloseTo(15, 1));

    await spendTime(database, id, 15 * HOUR);
    await hurry(database, id, 'time');
    expect(await nextWords(laptop)).toEqual([
      'Time is running out against Bo and others',
      'Time left: about 4 hours',
    ]);
    await spendTime(database, id, 4 * HOUR);
    expect((await nextWords(laptop))[0]).toBe('You ran out of time against Bo and others');
    expect((await nextWords(phone))[0]).toBe('Your turn against Ada and others');
  });

  test('a game clock warns before its overtime', async ({ pushing, service }) => {
    const { ada, bo, id } = await startPair(pushing, service, { game: { clock: 30 } });
    await ada.play(id, '-');
    const [socket] = [await ada.connect(), await bo.connect()];
    const { game } = await socket.next('game', ({ game }) => game.clocks.since);
    const [{ due }] = await pushing.database.query(
      `select due from notices where game_id = '${id}' and kind = 'time'`,
    );
    expect(due - game.clocks.since).toBe(25 * 60_000 + 5000);
  });

  test('chat is told only if it is wanted, unread, unmuted and unblocked', async ({ pushing, service }) => {
    const { database } = pushing;
    const { ada, bo, phone, id } = await startPair(pushing, service, { push: { chat: true } });
    const tablet = await service.subscribe(await addDevice(bo));
    await ada.say(id, '<b>Hello</b>');
    expect(await nextWords(phone)).toEqual(['Ada', '<b>Hello</b>']);
    await ada.play(id, '-');
    await phone.next();
    const longest = '😀'.repeat(500);
    await ada.say(id, longest);
    expect(await nextWords(phone)).toEqual(['Your turn against Ada', `Ada: ${longest}`]);

    await arrive(bo, database);
    const mark = (marks) => bo.call('PATCH', `games/${id}/chat`, marks);
    const block = () => mark({ muted: false }).then(() => bo.call('PUT', `blocks/${ada.id}`));
    for (const refuse of [() => mark({ read: 3 }), () => mark({ muted: true }), block]) {
      await ada.say(id, 'Are you there?');
      expect(await queued(database, id)).toContain('chat');
      await refuse();
      await hurry(database, id, 'chat');
      await settled(database, id);
    }
    expect([phone.received.length, tablet.received.length]).toEqual([3, 1]);
  });

  test('a page that has seen the turn cancels its notice on every device, and nothing else does', async ({
    pushing,
    service,
  }) => {
    const { database } = pushing;
    const { ada, bo, phone, id } = await startPair(pushing, service);
    const laptop = Object.assign(await addDevice(bo), { id: bo.id });
    const socket = await arrive(laptop, database);
    const bySocket = (seen) => socket.say({ type: 'seen', ...seen });
    for (const report of [bySocket, (seen) => laptop.call('POST', 'me/seen', seen)]) {
      await report({ id, revision: (await ada.play(id)).version });
      await settled(database, id);
      expect(await queued(database, id)).toEqual(['time']);
      await bo.play(id);
    }
    expect(phone.received).toEqual([]);

    // The laptop has lost its signal, and its last word was of the turn before. Ada cannot speak for it.
    const { version } = await ada.play(id);
    bySocket({ id, revision: version - 1 });
    await ada.call('POST', 'me/seen', { id, revision: version });
    expect((await phone.next()).message.revision).toBe(version);
  });

  test('a turn that has been played meanwhile is not told', async ({ pushing, service }) => {
    const { ada, bo, phone, id } = await startPair(pushing, service);
    await arrive(bo, pushing.database);
    await ada.play(id, '-');
    await bo.play(id, '-');
    expect(await queued(pushing.database, id)).toEqual(['time', 'turn']);
    await pushing.database.run(`update notices set due = 0 where game_id = '${id}'`);
    await until(async () => expect(await queued(pushing.database, id)).toEqual([]));
    expect(phone.received).toEqual([]);
  });
});

describe.concurrent('delivery', () => {
  test('a failure is tried again, no sooner than the service asks', async ({ pushing, service }) => {
    const { ada, phone, id } = await startPair(pushing, service);
    const answers = [
      (response) => response.destroy(),
      (response) => response.writeHead(429, { 'retry-after': '600' }).end(),
      phone.answer,
    ];
    phone.answer = (response) => answers.shift()(response);
    await ada.play(id, '-');
    await phone.next();
    const { time } = await phone.next();
    await until(async () => {
      const [{ due }] = await pushing.database.query(
        `select due from notices where game_id = '${id}' and kind = 'turn'`,
      );
      expect(due - time).toBeGreaterThanOrEqual(600_000);
    });
    await hurry(pushing.database, id);
    await settled(pushing.database, id);
    expect(phone.received).toHaveLength(3);
    expect(pushing.logs).toContainEqual(
      expect.objectContaining({ event: 'notice-failed', service: service.origin }),
    );
    expect(JSON.stringify(pushing.logs)).not.toContain(phone.json.endpoint);
  });

  test.for([404, 410])('a %i drops the subscription', async (status, { pushing, service }) => {
    const { ada, bo, phone, id } = await startPair(pushing, service);
    phone.answer = (response) => response.writeHead(status).end();
    await ada.play(id, '-');
    await settled(pushing.database, id);
    expect([await subscriptionOf(bo), phone.received.length]).toEqual([null, 1]);
  });

  test('a redirect is not followed, even to a service that is trusted', async ({ pushing, service }) => {
    const { ada, bo, phone, id } = await startPair(pushing, service);
    const target = service.createSubscription();
    phone.answer = (response) => response.writeHead(307, { location: target.json.endpoint }).end();
    target.receive = (_body, _request, response) => target.received.push(response.end());
    await ada.play(id, '-');
    await settled(pushing.database, id);
    expect([phone.received.length, target.received.length]).toEqual([1, 0]);
    expect(await subscriptionOf(bo)).not.toBeNull();
  });

  test('a service that never answers holds up no move, and a kill loses no notice', async ({
    launch,
    database,
    service,
  }) => {
    const first = await launch(service.env);
    const { ada, bo, phone, id } = await startPair(first, service);
    const accept = phone.answer;
    phone.answer = () => {};
    await ada.play(id, '-');
    await phone.next();
    // That push is unanswered, and this game's is committed but not yet sent.
    const other = await startGame([ada, bo]);
    await arrive(bo, database);
    await ada.play(other, '-');
    await first.kill();
    expect(phone.received).toHaveLength(1);

    phone.answer = accept;
    await Promise.all([id, other].map((game) => hurry(database, game)));
    await launch(service.env);
    const again = [await phone.next(), await phone.next()];
    expect(again.map(({ message }) => message.tag).sort()).toEqual([id, other].sort());
    const keyOf = ({ headers }) => headers.authorization.split('k=')[1];
    expect(keyOf(again[0])).toBe(keyOf(phone.received[0]));
  });

  test('a stalled service gets a bounded number of requests, and holds up no other', {
    tags: 'slow',
  }, async ({ launch, database, service }) => {
    const stalled = await startPushService({ certificate: service.certificate });
    const server = await launch({ ...service.env, PUSH_SERVICES: `${service.origin},${stalled.origin}` });
    const { ada, bo, phone, id } = await startPair(server, stalled);
    phone.answer = () => {};
    const games = await Promise.all(Array.from({ length: 10 }, () => startGame([ada, bo])));
    for (let count = 1; count < 20; count++) (await stalled.subscribe(await addDevice(bo))).answer = () => {};
    for (const game of games) await ada.play(game, '-');
    await until(() => expect(stalled.count).toBeGreaterThanOrEqual(100));
    const laptop = await service.subscribe(ada);
    await bo.play(id, 'resign');
    expect((await nextWords(laptop))[0]).toBe('You won against Bo');
    expect(stalled.count).toBeLessThan(150);

    // A stop gives back the leases of the requests that it cuts short.
    expect(await server.stop()).toBe(0);
    stalled.stop();
    expect(
      await database.query(`select id from notices where kind = 'turn' and due < ${Date.now() + 5000}`),
    ).toHaveLength(200);
  });

  test.runIf(POSTGRES)(
    'instances agree on their keys, and send each notice once',
    async ({ launch, database, service }) => {
      const servers = await Promise.all([launch(service.env), launch(service.env)]);
      const players = await Promise.all(servers.map((server) => signUp(server, 'Ada')));
      const [one, other] = await Promise.all(players.map((player) => player.call('GET', 'me/push')));
      expect(one.key).toBe(other.key);
      const games = await Promise.all(Array.from({ length: 60 }, () => startGame(players)));
      const phone = await service.subscribe(players[1]);
      await Promise.all(games.map((id) => players[0].play(id, '-')));
      await until(async () =>
        expect(await database.query("select id from notices where kind = 'turn'")).toEqual([]),
      );
      expect(phone.received.map(({ message }) => message.tag).sort()).toEqual(games.sort());
      expect(servers.flatMap(errorsOf)).toEqual([]);
    },
  );
});
