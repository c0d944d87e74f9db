import { expect } from 'vitest';
import { openSocket, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

test('joins, moves and chat reach each player in order, and nobody else', async ({ server }) => {
  const [ada, bo, eve] = await Promise.all(['Ada', 'Bo', 'Eve'].map((name) => signUp(server, name)));
  const [first, second, stranger] = [await ada.connect(), await ada.connect(), await eve.connect()];
  const id = await startGame([ada, bo]);
  await ada.play(id);
  await bo.play(id);
  await Promise.all(['a', 'b', 'c', 'd'].map((text) => bo.say(id, text)));

  for (const socket of [first, second]) {
    const { game } = await socket.next('game', (message) => message.game.turn === 2);
    const { rack, log, version } = await ada.view(id);
    expect(game).toMatchObject({ rack, log, version });
    for (const number of [1, 2, 3, 4])
      expect(await socket.next('chat')).toMatchObject({ id, message: { number, seat: 1 } });
  }
  await ada.call('PATCH', `games/${id}/chat`, { read: 4 });
  expect(await second.next('chat')).toEqual({
    type: 'chat',
    id,
    chat: { last: 4, read: 4, unread: 0, muted: false },
  });
  await ada.play(id, 'resign');
  await ada.call('DELETE', `games/${id}`);
  expect(await second.next('removed')).toEqual({ type: 'removed', id });

  stranger.say({ type: 'ping' });
  await stranger.next('pong');
  expect(stranger.untaken).toEqual([]);
});

test('a player is present while any socket is on screen, or while they poll', async ({ server }) => {
  const players = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map((name) => signUp(server, name)));
  const [ada, bo, cy, di] = players;
  const id = await startGame(players);
  const watcher = await ada.connect();
  const told = (seat, present) =>
    watcher.next('presence', (news) => news.seat === seat && news.present === present);
  const [phone, , tablet] = [await bo.connect(), await bo.connect(), await cy.connect()];
  await di.connect({ away: true });
  await Promise.all([told(1, true), told(2, true)]);

  phone.close();
  await phone.closed;
  tablet.say({ type: 'away', away: true });
  await told(2, false);
  expect((await ada.view(id)).present).toEqual([true, true, false, false]);
  await di.call('POST', 'presence');
  expect(await told(3, true)).toEqual({ type: 'presence', id, seat: 3, present: true });
});

test.for([
  ['nonsense', 4400, 'That is not JSON.'],
  ['null', 4400, 'A message must be an object whose type is hello, away, seen or ping.'],
  [{ type: 'move' }, 4400, 'A message must be an object whose type is hello, away, seen or ping.'],
  [{ type: 'hello', token: 7 }, 4400, 'token must be text, not 7.'],
  [{ type: 'hello', token: '', ['😀'.repeat(40)]: 1 }, 4400, expect.stringContaining('There is no field')],
  [{ type: 'hello', token: 'f00' }, 4401, 'The server does not know this device.'],
  [{ type: 'ping' }, 4401, 'The first message must be hello, with a token.'],
  [{ type: 'hello', token: 'f'.repeat(2000) }, 1009, ''],
])(
  'a socket that begins with bad message %# is closed with its cause',
  async ([message, code, reason], { server }) => {
    const socket = await openSocket(server);
    socket.say(message);
    expect(await socket.closed).toEqual({ code, reason });
    expect(socket.untaken).toEqual([]);
  },
);
