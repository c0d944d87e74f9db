import { expect } from 'vitest';
import { createClient, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

const signUpAll = (server, ...names) => Promise.all(names.map((name) => signUp(server, name)));

async function chatOf(player, id) {
  const { messages, chat } = await player.call('GET', `games/${id}/chat`);
  return { texts: messages.map(({ text }) => text), unread: chat.unread, edition: chat.edition };
}

test('a block withholds chat both ways, but not from a third player, until it is lifted', async ({
  server,
}) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  const id = await startGame([ada, bo, cy]);
  await ada.say(id, 'a1');
  await bo.say(id, 'b1');
  const sockets = await Promise.all([ada, bo, cy].map((player) => player.connect()));

  await ada.call('PUT', `blocks/${bo.id}`);
  await Promise.all([sockets[0].next('withheld'), sockets[1].next('withheld')]);
  await bo.say(id, 'b2');
  await ada.say(id, 'a2');
  await cy.say(id, 'c1');
  expect(await chatOf(ada, id)).toEqual({ texts: ['a1', '', '', 'a2', 'c1'], unread: 1, edition: 1 });
  expect(await chatOf(bo, id)).toEqual({ texts: ['', 'b1', 'b2', '', 'c1'], unread: 1, edition: 1 });
  expect(await chatOf(cy, id)).toEqual({ texts: ['a1', 'b1', 'b2', 'a2', 'c1'], unread: 4 });
  expect((await ada.call('GET', 'games')).games[0].chat.unread).toBe(1);

  const pushed = [];
  for (const socket of sockets) {
    await socket.next('chat', ({ message }) => message.text === 'c1');
    pushed.push(socket.untaken.filter(({ type }) => type === 'chat').map(({ message }) => message.text));
  }
  expect(pushed).toEqual([['a2'], ['b2'], ['b2', 'a2']]);
  expect((await ada.play(id, '-')).chat.unread).toBe(1);
  expect((await bo.play(id, '-')).turn).toBe(2);

  await ada.call('DELETE', `blocks/${bo.id}`);
  expect(await chatOf(bo, id)).toEqual({ texts: ['a1', 'b1', 'b2', 'a2', 'c1'], unread: 3, edition: 2 });
});

test('blocking twice is blocking once, and only its maker can see or lift a block', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const id = await startGame([ada, bo]);
  await bo.say(id, 'Hello');
  const answers = await Promise.all([1, 2, 3].map(() => ada.call('PUT', `blocks/${bo.id}`)));
  expect(answers).toEqual(Array(3).fill({ blocked: [{ id: bo.id, name: 'Bo' }] }));

  expect(await bo.call('GET', 'blocks')).toEqual({ blocked: [] });
  await bo.call('DELETE', `blocks/${ada.id}`);
  await bo.call('DELETE', `blocks/${bo.id}`);
  expect(await chatOf(ada, id)).toEqual({ texts: [''], unread: 0, edition: 1 });
  // Nothing of Ada's was hidden from Bo, so nothing has changed for him.
  expect(await chatOf(bo, id)).toEqual({ texts: ['Hello'], unread: 0 });
  expect((await createClient(server).ask('PUT', `blocks/${bo.id}`)).status).toBe(401);
});

test('two who block each other at once stay apart until both have lifted it', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const id = await startGame([ada, bo]);
  await Promise.all([
    ada.call('PUT', `blocks/${bo.id}`),
    bo.call('PUT', `blocks/${ada.id}`),
    bo.say(id, 'Hi'),
  ]);
  await ada.call('DELETE', `blocks/${bo.id}`);
  expect((await chatOf(ada, id)).texts).toEqual(['']);
  await bo.call('DELETE', `blocks/${ada.id}`);
  expect(await chatOf(ada, id)).toMatchObject({ texts: ['Hi'], unread: 1 });
});

test('nobody can block themselves, or a player who does not exist, or without end', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  expect((await ada.ask('PUT', `blocks/${ada.id}`)).status).toBe(400);
  expect((await ada.ask('PUT', 'blocks/nobody')).status).toBe(404);

  const ids = Array.from({ length: 1000 }, (_, index) => `blocked-${index}`);
  await server.database.run(`insert into players (id, name, created) values ${ids.map((id) => `('${id}', 'X', 0)`)};
    insert into blocks values ${ids.map((id) => `('${ada.id}', '${id}', 0)`)}`);
  await expect(ada.call('PUT', `blocks/${bo.id}`)).rejects.toThrow('409 You have blocked 1000 players');

  const answers = await Promise.all(Array.from({ length: 65 }, () => bo.ask('PUT', `blocks/${ada.id}`)));
  expect(answers.map(({ status }) => status)).toContain(429);
});
