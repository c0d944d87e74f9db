import { expect } from 'vitest';
import { TILE_SETS_HEADER } from '../../src/online/protocol.ts';
import { createClient, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

const MINUTE = 60_000;
const signUpAll = (server, ...names) => Promise.all(names.map((name) => signUp(server, name)));
const post = (player, options) => player.call('POST', 'games', { seats: 2, open: true, ...options });
const join = (player, { id }, body) => player.ask('POST', `games/${id}/join`, body);
const answerOf = ({ status, body }) => [status, body.cause?.code];

/** Other tests' games are on the server too. */
async function listed(player, ...games) {
  const { seeks } = await player.call('GET', 'seeks');
  return seeks.map(({ id }) => games.find((game) => game.id === id)).filter(Boolean);
}

test('a stranger sees who waits and the terms, but no invitation, and joins without one', async ({
  server,
}) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  const rated = await startGame([ada, cy]);
  for (let round = 0; round < 2; round++) for (const player of [ada, cy]) await player.play(rated);
  await cy.play(rated, 'resign');
  const game = await post(ada, { tiles: 'french', rack: 8, challenge: 'five', timeLimit: null });
  expect(game).toMatchObject({ open: true, status: 'waiting' });

  const { seeks } = await bo.call('GET', 'seeks');
  const rating = { rating: expect.any(Number), provisional: true };
  expect(seeks.find(({ id }) => id === game.id)).toEqual({
    id: game.id,
    seats: 2,
    players: [{ id: ada.id, name: 'Ada', present: false, rating }],
    layout: game.layout,
    rackSize: 8,
    timeLimit: null,
    tiles: 'french',
    challenge: 'five',
  });
  expect(await listed(ada, game)).toEqual([]);
  expect((await createClient(server).ask('GET', 'seeks')).status).toBe(401);
  expect((await createClient(server).ask('POST', `games/${game.id}/join`)).status).toBe(401);
  expect((await bo.ask('GET', `games/${game.id}`)).status).toBe(404);
  expect((await bo.ask('DELETE', `games/${game.id}`)).status).toBe(404);

  const earlierApp = { origin: 'http://127.0.0.1', [TILE_SETS_HEADER]: '1' };
  const outdated = await bo.ask('POST', `games/${game.id}/join`, {}, earlierApp);
  expect(answerOf(outdated)).toEqual([409, 'app-lacks-club-play']);
  expect((await join(bo, game)).body).toMatchObject({ status: 'playing', seat: 1 });
  expect((await join(bo, game, {})).body).toMatchObject({ status: 'playing', seat: 1 });
  expect(await listed(cy, game)).toEqual([]);
  expect(JSON.stringify(bo.received)).not.toContain(game.invite);
});

test('a game that is not open is not listed, and needs its invitation', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const game = await post(ada, { open: false });
  expect(game).not.toHaveProperty('open');
  expect(await listed(bo, game)).toEqual([]);
  for (const body of [undefined, {}])
    expect(answerOf(await join(bo, game, body))).toEqual([403, 'invitation-needed']);
  expect(answerOf(await join(bo, game, { invite: '' }))).toEqual([403, 'invitation-wrong']);
  const refused = await ada.ask('POST', 'games', { seats: 2, open: 'yes' });
  expect(refused.body.error).toContain('open must be true or false');
});

test('of strangers who race for the seats of a game, the late ones are told why', async ({ server }) => {
  const [ada, bo, ...others] = await signUpAll(server, 'Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo');
  const game = await post(ada, { seats: 4 });
  await join(bo, game);
  const { seeks } = await others[0].call('GET', 'seeks');
  expect(seeks.find(({ id }) => id === game.id).players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  const answers = await Promise.all(others.map((player) => join(player, game)));
  expect(answers.map(answerOf).sort()).toEqual([
    [200, undefined],
    [200, undefined],
    [409, 'last-seat-taken'],
    [409, 'last-seat-taken'],
  ]);
  expect((await ada.view(game.id)).status).toBe('playing');
});

test('a player has three open games at most, even if they ask for more at once', async ({ server }) => {
  const ada = await signUp(server, 'Ada');
  const ask = (key) => ada.ask('POST', 'games', { seats: 2, open: true, key });
  const keys = ['a', 'b', 'c', 'd'];
  const answers = await Promise.all(keys.map(ask));
  expect(answers.filter(({ status }) => status !== 200).map(answerOf)).toEqual([
    [409, 'too-many-open-games'],
  ]);
  const made = answers.findIndex(({ status }) => status === 200);
  expect((await ask(keys[made])).body.id).toBe(answers[made].body.id);
  await post(ada, { open: false });
  await ada.call('DELETE', `games/${answers[made].body.id}`);
  expect((await ask('e')).status).toBe(200);
});

test('a game lapses while its player is away, and leads the list once they are back', async ({ server }) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  const games = [await post(ada, { timeLimit: 120 }), await post(bo)];
  const [quick, slow] = games;
  const letPass = (time) =>
    server.database.run(
      `update games set open_until = open_until - ${time} where id in ('${quick.id}', '${slow.id}')`,
    );
  expect(await listed(cy, ...games)).toEqual([slow, quick]);
  await letPass(5 * MINUTE);
  expect(await listed(cy, ...games)).toEqual([slow]);
  expect(answerOf(await join(cy, quick))).toEqual([404, 'offered-game-gone']);
  await ada.call('POST', 'presence');
  await expect.poll(() => listed(cy, ...games), { timeout: 10_000 }).toEqual([quick, slow]);
  await letPass(7 * 24 * 60 * MINUTE);
  expect(await listed(cy, slow)).toEqual([]);
  expect((await join(cy, slow, { invite: slow.invite })).status).toBe(200);
});

test('an invitation says whether its game is open', async ({ server }) => {
  const ada = await signUp(server, 'Ada');
  const invitationTo = ({ id, invite }) =>
    createClient(server).call('POST', `games/${id}/invitation`, { invite });
  expect(await invitationTo(await post(ada))).toMatchObject({ open: true });
  expect(await invitationTo(await post(ada, { open: false }))).not.toHaveProperty('open');
});

test('a block hides games both ways, and to the blocked player they seem cancelled', async ({ server }) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  const games = [await post(ada), await post(bo), await post(cy, { seats: 3 })];
  const [adas, bos, cys] = games;
  const cancelled = await post(ada);
  await ada.call('DELETE', `games/${cancelled.id}`);
  await join(ada, cys);
  await ada.call('PUT', `blocks/${bo.id}`);
  expect(await listed(ada, ...games)).toEqual([]);
  expect(await listed(bo, ...games)).toEqual([]);
  expect(await listed(cy, ...games)).toEqual([bos, adas]);
  for (const body of [{}, { invite: adas.invite }])
    expect((await join(bo, adas, body)).body).toEqual((await join(bo, cancelled, body)).body);
  expect((await join(bo, cys)).status).toBe(404);
  expect(answerOf(await join(ada, bos))).toEqual([409, 'game-has-blocked']);
  expect(JSON.stringify(bo.received)).not.toMatch(/block/i);
});

test.for(['banned', 'deleted'])(
  'the game of a player who is %s is not listed',
  async (column, { server }) => {
    const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
    const game = await post(ada);
    await server.database.run(`update players set ${column} = 1 where id = '${ada.id}'`);
    expect(await listed(bo, game)).toEqual([]);
  },
);

test('the list has fifty games at most', async ({ server }) => {
  const [ada, ...others] = await signUpAll(server, ...Array(18).fill('Sam'));
  await Promise.all([...others, ...others, ...others].map((player) => post(player)));
  expect((await ada.call('GET', 'seeks')).seeks).toHaveLength(50);
});
