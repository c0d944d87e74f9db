// The app's client against the real server. Node has no IndexedDB, so this is also play with storage blocked.
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { createClient as createAppClient } from '../../src/games/words/app/online/client.ts';
import { createClient, redeal, signUp, startGame, topMove } from '../support/api.js';
import { test } from './fixtures.js';

const { fetch: realFetch, BroadcastChannel: RealChannel } = globalThis;
const until = (read) => expect.poll(read, { interval: 10 });

/** Ada's device. `network.meddle` stands between it and the server, and `ada` is her as another device. */
async function createDevice(server, proxy) {
  const network = { meddle: (send) => send(), sockets: [] };
  const channels = [];
  vi.stubGlobal('navigator', { userAgent: '' });
  vi.stubGlobal('fetch', (url, options) => {
    const send = () => realFetch(url, options);
    return String(url).startsWith(proxy.url) ? network.meddle(send, `${options.method} ${url}`) : send();
  });
  const listed = (Class, list) =>
    class extends Class {
      constructor(name) {
        super(name);
        list.push(this);
        // Unlike a browser's, a socket of `ws` throws an error that nothing listens for.
        this.on?.('error', () => {});
      }
    };
  vi.stubGlobal('WebSocket', listed(WebSocket, network.sockets));
  vi.stubGlobal('BroadcastChannel', listed(RealChannel, channels));

  const tabs = [0, 1].map(() => createAppClient(new URL(proxy.url)));
  onTestFinished(async () => {
    await Promise.all(tabs.map((tab) => tab.identity.forget()));
    for (const channel of channels) channel.close();
    vi.unstubAllGlobals();
  });
  const ada = await signUp(server, 'Ada');
  const signIn = async () => tabs[0].identity.signIn((await ada.call('POST', 'me/links')).code);
  return { tabs, online: tabs[0], network, ada, signIn };
}

const refusal = (status, code) => Response.json({ code, error: 'Not now.' }, { status });

test('polling stands in for a socket, and a move outlasts every fault to be made once', async ({
  server,
  proxyTo,
}) => {
  const proxy = Object.assign(await proxyTo([server]), { blocksSockets: true });
  const { online, tabs, network, ada, signIn } = await createDevice(server, proxy);
  const bo = await signUp(server, 'Bo');
  const id = await startGame([ada, bo]);
  await signIn();
  await until(() => online.connection).toBe('polling');
  await until(async () => (await bo.view(id)).present[0]).toBe(true);
  proxy.blocksSockets = false;
  await until(() => tabs.map((tab) => tab.connection)).toEqual(['live', 'live']);
  proxy.blocksSockets = true;
  for (const socket of network.sockets) socket.terminate();
  await until(() => online.connection).toBe('polling');

  const faults = [
    () => refusal(503, 'unavailable'),
    () => refusal(429, 'too-many'),
    () => new Response('<h1>Sign in to the Wi-Fi</h1>', { status: 403 }),
    (send) => send().then(() => bo.play(id, '-').then(() => Promise.reject(new TypeError('Lost')))),
  ];
  // With no list to tell it, only the 409 can show that the move was made.
  network.meddle = async (send, request) =>
    request.endsWith('/moves') ? (faults.shift() ?? send)(send) : refusal(503, 'unavailable');
  const move = await topMove(online.games.view(id));
  await online.moves.add(id, 0, move);
  await until(() => {
    online.wake(false);
    return online.moves.pending(id);
  }).toBeUndefined();
  expect(faults).toEqual([]);
  expect(online.moves.handedBack(id)).toBeUndefined();
  // Either tab may learn that the move was made before Bo's pass is stored.
  await until(async () => (await bo.view(id)).log.map((line) => line.move)).toEqual([move, '-']);
});

test('a late move is made if it still can be, or else handed back in every tab', { tags: 'slow' }, async ({
  server,
  proxyTo,
}) => {
  const proxy = await proxyTo([server]);
  const { online, tabs, ada, signIn } = await createDevice(server, proxy);
  const [bo, cy] = [await signUp(server, 'Bo'), await signUp(server, 'Cy')];
  const ids = [];
  for (const others of [[bo], [bo], [bo], [bo, cy], [bo]]) ids.push(await startGame([ada, ...others]));
  const [illegal, doubled, ended, thinned, resigned] = ids;
  await signIn();
  await until(() => ids.every((id) => online.games.view(id))).toBe(true);

  proxy.servers = [];
  proxy.cut();
  await until(() => online.connection).toBe('offline');
  await online.moves.add(illegal, 0, 'A1 ZZ');
  for (const id of [doubled, ended, thinned]) await online.moves.add(id, 0, '-');
  await online.moves.add(resigned, 0, 'resign');
  await until(() => tabs[1].moves.pending(thinned)).toEqual({ turn: 0, move: '-' });
  await expect(tabs[1].moves.add(thinned, 0, '8H AT')).rejects.toThrow('already on its way');
  for (const id of [doubled, resigned]) await ada.play(id);
  for (const id of [ended, thinned]) await bo.play(id, 'resign');

  proxy.servers = [server];
  for (const tab of tabs) tab.wake(false);
  for (const tab of tabs) {
    await until(() => ids.map((id) => tab.moves.pending(id) ?? tab.moves.handedBack(id)?.reason)).toEqual([
      expect.objectContaining({ code: expect.any(String), message: expect.any(String) }),
      { code: 'moved-on-other-device', values: {}, message: 'You had already moved on another device.' },
      { code: 'move-after-end', values: {}, message: 'The game was already over.' },
      undefined,
      undefined,
    ]);
  }
  expect((await ada.view(thinned)).log.map(({ type }) => type)).toEqual(['resign', 'pass']);
  expect((await ada.view(resigned)).resigned).toEqual([true, false]);
});

test('an answer to a play is made once, though the log has more or fewer lines than there were turns', async ({
  server,
  proxyTo,
}) => {
  const proxy = await proxyTo([server]);
  const { online, network, ada, signIn } = await createDevice(server, proxy);
  const bo = await signUp(server, 'Bo');
  const id = await startGame([bo, ada], { challenge: 'double' });
  await signIn();
  // Every move reaches the server, and no answer comes back.
  network.meddle = (send, request) =>
    request.endsWith('/moves') ? send().then(() => Promise.reject(new TypeError('Lost'))) : send();
  async function answer(move) {
    const { turn } = await ada.view(id);
    await until(() => online.games.view(id)?.turn).toBe(turn);
    await online.moves.add(id, turn, move);
    await until(() => online.stores.moves.get(id)).toBeUndefined();
  }
  await redeal(server.database, id, 'AEINRST BCDGHOU SSEEAA');
  await bo.play(id, '8H RETAIN');
  await answer('challenge');
  await bo.play(id, '8H ......S');
  await answer('accept');
  await answer('-');
  await bo.play(id, '8H .......S');
  await answer('challenge');
  await answer('-BC');
  expect((await ada.view(id)).ownMoves.map(({ move }) => move)).toEqual([
    'challenge',
    'accept',
    '-',
    'challenge',
    '-BC',
  ]);

  // As a tab that runs an earlier version leaves them, once the server has refused it.
  const { turn } = (await ada.view(id)).ownMoves.at(-1);
  await online.stores.moves.set(id, { turn, move: '-BC', reason: 'Update the app.' });
  expect(online.moves.handedBack(id)).toBeUndefined();
  await online.stores.moves.set(id, { turn, move: '-', reason: 'Update the app.' });
  expect(online.moves.handedBack(id)).toEqual({ move: '-', reason: 'Update the app.' });
});

test('the time is the server’s, on a device whose clock is wrong and then is set', async ({
  server,
  proxyTo,
}) => {
  const { online, signIn } = await createDevice(server, await proxyTo([server]));
  const trueNow = Date.now;
  const setClock = (error) => vi.spyOn(Date, 'now').mockImplementation(() => trueNow() + error);
  onTestFinished(() => vi.restoreAllMocks());
  const error = () => Math.abs(online.now() - trueNow());
  setClock(3_600_000);
  await signIn();
  await until(() => online.connection).toBe('live');
  await until(error).toBeLessThan(5000);
  // The first catching up would also correct it, so it is given time to end.
  await online.games.list();
  setClock(-3_600_000);
  expect(error()).toBeGreaterThan(3_600_000);
  await until(error).toBeLessThan(5000);
});

test('chat catches up without gaps or doubles, and a dead link is noticed', { tags: 'slow' }, async ({
  launch,
  proxyTo,
}) => {
  const server = await launch({ LIMIT_FACTOR: '100' });
  const proxy = await proxyTo([server]);
  const { online, tabs, network, ada, signIn } = await createDevice(server, proxy);
  const bo = await signUp(server, 'Bo');
  const id = await startGame([ada, bo]);
  await bo.say(id, 'first');
  await signIn();
  await until(() => online.chat.messages(id).length).toBe(1);
  await until(() => tabs.map((tab) => tab.connection)).toEqual(['live', 'live']);

  for (const socket of network.sockets) socket.pause();
  for (let count = 0; count < 105; count++) await bo.say(id, `missed ${count}`);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  online.wake(false);
  vi.advanceTimersByTime(8_000);
  vi.useRealTimers();
  expect(online.connection).toBe('connecting');

  network.meddle = (send) => send().then(() => Promise.reject(new TypeError('Lost')));
  await online.chat.say(id, 'one');
  await online.chat.say(id, 'two');
  await online.chat.say(id, 'x'.repeat(501));
  await until(async () => (await bo.view(id)).chat.last).toBe(107);
  network.meddle = (send) => send();
  online.wake(false);
  await until(() => online.chat.unsent(id).map(({ refusal }) => refusal)).toEqual([
    { code: 'chat-message-too-long', values: { most: 500 }, message: expect.stringContaining('500') },
  ]);
  const texts = online.chat.messages(id).map(({ text }) => text);
  expect([texts.length, texts[0], ...texts.slice(-2)]).toEqual([108, 'first', 'one', 'two']);

  await bo.say(id, 'last');
  await until(() => online.games.view(id).chat.last).toBe(109);
  online.chat.markRead(id);
  await until(async () => (await ada.view(id)).chat).toMatchObject({ read: 109, unread: 0 });
});

test('older games come on request, lose a deleted name by polling, and signing out clears every tab', {
  tags: 'slow',
}, async ({ launch, proxyTo }) => {
  const server = await launch({ LIMIT_FACTOR: '100' });
  const proxy = Object.assign(await proxyTo([server]), { blocksSockets: true });
  const { online, tabs, ada, signIn } = await createDevice(server, proxy);
  const bo = await signUp(server, 'Bo');
  for (let count = 0; count < 32; count++) await bo.play(await startGame([ada, bo]), 'resign');
  await signIn();
  await until(() => [online.games.all().length, online.games.hasOlder]).toEqual([30, true]);
  await online.loadOlder();
  expect([online.games.all().length, online.games.hasOlder]).toEqual([32, false]);

  // The other tab's list still has only the latest 30.
  await until(() => tabs[1].games.all().length).toBe(32);
  await tabs[1].refresh();
  await bo.say(online.games.all()[0].id, 'Goodbye');
  await bo.call('DELETE', 'me');
  await tabs[1].refresh();
  expect(tabs[1].games.all().filter(({ players }) => players[1].name === 'Bo')).toEqual([]);
  proxy.blocksSockets = false;
  for (const tab of tabs) tab.wake(false);
  await expect.poll(() => tabs.map((tab) => tab.connection), { timeout: 10_000 }).toEqual(['live', 'live']);

  const { devices } = await createClient(server, online.identity.player.token).call('GET', 'me');
  await ada.call('DELETE', `devices/${devices.find(({ current }) => current).id}`);
  for (const tab of tabs) await until(() => [tab.identity.player, tab.games.all()]).toEqual([undefined, []]);
});

test('after a backup is restored, a game and its chat go back with it', { tags: 'slow' }, async ({
  server,
  proxyTo,
}) => {
  const proxy = await proxyTo([server]);
  const { online, tabs, ada, signIn } = await createDevice(server, proxy);
  const bo = await signUp(server, 'Bo');
  const id = await startGame([ada, bo]);
  await server.database.run(`create table backup as select * from games where id = '${id}'`);
  await ada.play(id);
  await bo.say(id, 'Lost');
  await signIn();
  await until(() => [online.games.view(id)?.turn, online.chat.messages(id).length]).toEqual([1, 1]);

  await until(() => tabs[1].games.view(id)?.turn).toBe(1);
  const turnsSeen = new Set();
  tabs[1].addEventListener('change', () => turnsSeen.add(tabs[1].games.view(id)?.turn));
  const columns = 'version, record, snapshot, last_message, updated';
  await server.database.run(`update games set (${columns}) = (select ${columns} from backup) where id = '${id}';
    delete from messages where game_id = '${id}'`);
  proxy.cut();
  await until(() => [online.games.view(id).turn, online.chat.messages(id).length]).toEqual([0, 0]);
  await until(() => tabs[1].games.view(id)?.turn).toBe(0);
  expect(turnsSeen).not.toContain(undefined);
  await bo.say(id, 'Again');
  await until(() => online.chat.messages(id).map(({ text }) => text)).toEqual(['Again']);
});
