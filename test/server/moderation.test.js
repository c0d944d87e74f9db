// The host's commands about players, run beside a server.
import { expect } from 'vitest';
import { parseRecord, replay } from '../../src/games/words/rules/index.ts';
import { createClient, signUp, startGame } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { test } from './fixtures.js';

test('a ban shuts a player out at once, leaves nobody waiting, and can be lifted', async ({ server }) => {
  const [ada, troll] = [await signUp(server, 'Ada'), await signUp(server, 'Troll')];
  const id = await startGame([troll, ada], { timeLimit: null });
  const open = await troll.call('POST', 'games', { seats: 2, open: true });
  const [adas, trolls] = [await ada.connect(), await troll.connect()];
  const openIds = async () => JSON.stringify(await ada.call('GET', 'seeks'));
  expect(await openIds()).toContain(open.id);

  expect(await runCommand(server.database, 'ban', 'troll')).toMatchObject({ code: 0, stderr: '' });
  expect((await trolls.closed).code).toBe(4401);
  expect((await adas.next('game', ({ game }) => game.id === id)).game).toMatchObject({
    over: true,
    resigned: [true, false],
  });
  expect(await openIds()).not.toContain(open.id);
  // An app erases its games only for a 401.
  expect(await troll.ask('GET', 'games')).toMatchObject({
    status: 403,
    body: { code: 'forbidden', cause: { code: 'player-banned' } },
  });
  await expect(troll.connect()).rejects.toThrow(/4401.*banned/);

  expect((await runCommand(server.database, 'unban', troll.id)).code).toBe(0);
  expect((await troll.call('GET', 'games')).games).toMatchObject([{ id }]);
});

test('a banned player’s device can sign itself out, and no other', async ({ server }) => {
  const pest = await signUp(server, 'Pest');
  const { code } = await pest.call('POST', 'me/links');
  const tablet = createClient(server, (await pest.call('POST', 'devices', { code })).token);
  await server.database.run(`update players set banned = 1 where id = '${pest.id}'`);
  for (const token of [undefined, 'unknown'])
    expect((await createClient(server, token).ask('DELETE', 'me/device')).body.code).toBe('unauthorised');
  expect(await tablet.call('DELETE', 'me/device')).toEqual({});
  expect((await tablet.ask('GET', 'me')).body.code).toBe('signed-out');
  expect((await pest.ask('GET', 'me')).body.code).toBe('forbidden');
});

test('a host’s rename reaches seats and records, and keeps two names in a game apart', async ({ server }) => {
  const [cy, rude] = [await signUp(server, 'Cy'), await signUp(server, 'Rude')];
  const [ended, playing] = [await startGame([cy, rude]), await startGame([cy, rude])];
  await cy.play(ended);
  const { updated } = await cy.play(ended, 'resign');
  const socket = await rude.connect();
  expect(await cy.call('GET', 'me/erased-games')).toEqual({ games: [] });

  expect((await runCommand(server.database, 'rename', rude.id, ' Cy\n')).code).toBe(0);
  expect(await socket.next('renamed')).toEqual({ type: 'renamed', name: 'Cy' });
  const view = await cy.view(ended);
  expect(view).toMatchObject({ players: [{ name: 'Cy' }, { name: 'Cy 2' }], updated });
  expect((await cy.call('GET', 'me/erased-games')).games).toContainEqual({
    id: ended,
    version: view.version,
  });
  expect(replay(parseRecord(view.record)).over).toBe(true);
  expect(JSON.stringify([view, await cy.play(playing, 'resign')])).not.toContain('Rude');
});

test('a command acts on one player or fails, and removes only by id', async ({ server }) => {
  const [zoe, other, dee] = [
    await signUp(server, 'Zoë'),
    await signUp(server, 'ZOE'),
    await signUp(server, 'Dee'),
  ];
  const run = (...args) => runCommand(server.database, ...args);
  const [found, ...failed] = await Promise.all([
    run('players', 'zo'),
    run('ban', 'zoe'),
    run('ban', 'No\u001b[2Jbody'),
    run('remove', 'Dee'),
  ]);
  expect(found.stdout.match(/^[\da-f]{20}/gm).sort()).toEqual([zoe.id, other.id].sort());
  expect(failed.map(({ code, stderr }) => [code, stderr])).toEqual([
    [1, expect.stringContaining('2 players are called "zoe"')],
    [1, expect.stringContaining('No player has the id or the name "No\\u{1b}[2Jbody"')],
    [1, expect.stringContaining(`give the id of "Dee" (${dee.id})`)],
  ]);
  for (const player of [zoe, other, dee]) await player.call('GET', 'me');

  const id = await startGame([zoe, dee]);
  await dee.say(id, 'Hello');
  const socket = await zoe.connect();
  expect((await run('remove', dee.id)).code).toBe(0);
  expect((await dee.ask('GET', 'me')).status).toBe(401);
  await socket.next('withheld');
  expect(await zoe.call('GET', `games/${id}/chat`)).toMatchObject({
    messages: [{ number: 1, text: '' }],
    chat: { unread: 0, edition: 1 },
  });
});
