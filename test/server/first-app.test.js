// The app of version 0.1.0 plays against players who use what has been added since.
import { expect } from 'vitest';
import { CLUB_PLAY_HEADER } from '../../src/online/protocol.ts';
import { signUp, topMove } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { createFirstApp } from '../support/first-app.js';
import { test } from './fixtures.js';

/** Ada has the first app, and has begun a game with Bo. */
async function begin(server) {
  const ada = createFirstApp(server);
  const { id: adaId } = await ada.signUp('Ada');
  const socket = await ada.connect();
  const bo = await signUp(server, 'Bo');
  const { id, invite } = await ada.create();
  await bo.call('POST', `games/${id}/join`, { invite });
  await ada.move(id, 0, await topMove(await ada.view(id)));
  await bo.play(id);
  return { ada, adaId, socket, bo, id };
}

const textsOf = ({ messages }) => messages.map(({ number, text }) => [number, text]);

test('it plays, chats, wins a rated game and has a rematch', async ({ server }) => {
  const { ada, socket, bo, id } = await begin(server);
  expect(await ada.health()).toEqual({ service: 'tileturn' });
  expect(await ada.move(id, 0, '-')).toMatchObject({ code: 'stale', game: { turn: 2 } });
  const bosSocket = await bo.connect();
  await socket.next('presence');
  await ada.say(id, 'Hello');
  await bo.say(id, 'Hi');
  await socket.next('chat', ({ message }) => message?.text === 'Hi');
  expect(await ada.markRead(id, 2)).toMatchObject({ read: 2, unread: 0 });

  expect((await bo.play(id, 'resign')).ratings).toHaveLength(2);
  await socket.next('game', ({ game }) => game.over);
  expect((await ada.view(id)).record.moves).toHaveLength(3);
  await bo.ask('POST', `games/${id}/rematch`, undefined, { [CLUB_PLAY_HEADER]: '1' });
  expect((await ada.declineRematch(id)).rematch.declined).toEqual([0]);
  expect(await ada.rematch(id)).toMatchObject({ status: 'playing', seat: 1 });
  await ada.leave(id);
  await socket.next('removed');
  socket.say({ type: 'away', away: true });
  socket.say({ type: 'ping' });
  await socket.next('pong');
  expect(ada.readPushes()).toEqual(['chat', 'game', 'pong', 'presence', 'ready', 'removed']);
  bosSocket.close();
});

test('it keeps its account, and signs in another device', async ({ server }) => {
  const [first, second] = [createFirstApp(server), createFirstApp(server)];
  await first.signUp('Ada');
  await first.rename('Ada L');
  expect(await second.signIn((await first.createLink()).code)).toMatchObject({ name: 'Ada L' });
  expect(await second.poll()).toEqual({});
  const socket = await second.connect();
  await first.signOut((await first.account()).devices.find(({ current }) => !current).id);
  expect((await socket.closed).code).toBe(4403);
  expect((await second.list()).code).toBe('signed-out');
});

test('a past opponent’s invitation is not among its games, but the link works', async ({ server }) => {
  const { ada, adaId, bo, id } = await begin(server);
  const offer = await bo.call('POST', 'games', { seats: 2, guests: [adaId] });
  expect((await ada.list()).games.map((game) => game.id)).toEqual([id]);
  expect((await ada.invitation(offer)).names).toEqual(['Bo', null]);
  expect((await ada.join(offer)).status).toBe('playing');
  expect(ada.readPushes()).toContain('game');
});

// It stores a chat only as far as the numbers have no gap.
test('a block leaves its chat whole, and a deleted opponent’s seat stays taken', async ({ server }) => {
  const { ada, adaId, socket, bo, id } = await begin(server);
  await bo.call('PUT', `blocks/${adaId}`);
  await bo.say(id, 'Withheld');
  await ada.say(id, 'Anyone?');
  expect(textsOf(await ada.chatAfter(id, 0))).toEqual([
    [1, ''],
    [2, 'Anyone?'],
  ]);

  await bo.call('DELETE', 'me');
  const { game } = await socket.next('game', (push) => push.game.over);
  expect(game.players).toEqual([{ name: 'Ada' }, { name: 'Deleted player' }]);
  expect((await ada.list()).games).toMatchObject([{ id, resigned: [false, true] }]);
  expect(ada.readPushes()).toContain('game');
});

// It would erase the player for 4403 or `signed-out`, and send its move for ever for `unauthorised`.
test('a ban is a refusal that it shows, and it has its games again once that is lifted', async ({
  server,
}) => {
  const { ada, adaId, socket, id } = await begin(server);
  expect(await runCommand(server.database, 'ban', adaId)).toMatchObject({ code: 0 });
  expect((await socket.closed).code).not.toBe(4403);
  expect(await ada.move(id, 2, '-')).toEqual({ code: 'forbidden', error: expect.stringContaining('banned') });
  await runCommand(server.database, 'unban', adaId);
  expect((await ada.list()).games).toMatchObject([{ id }]);
});
