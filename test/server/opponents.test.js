import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { createClient, signUp, startGame } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { startPushService } from '../support/push-service.js';
import { test } from './fixtures.js';

const DAY = 86_400_000;
const answerOf = ({ status, body }) => [status, body.cause?.code];
const opponentsOf = async (player) =>
  (await player.call('GET', 'opponents')).opponents.map(({ name }) => name);
const invitationsOf = async (player) => (await player.call('GET', 'games')).invitations;
const invite = (host, ...guests) =>
  host.ask('POST', 'games', { seats: guests.length + 1, guests: guests.map(({ id }) => id) });

/** Ada has finished a game with Bo, and begun one with Cy. Di is a stranger. */
async function meet(server) {
  const [ada, bo, cy, di] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map((name) => signUp(server, name)));
  const finished = await startGame([ada, bo]);
  await bo.play(finished, 'resign');
  await startGame([cy, ada]);
  return { ada, bo, cy, di, finished };
}

test('past opponents are listed once each, the latest first, and only to their own opponent', async ({
  server,
}) => {
  const { ada, bo, cy, di } = await meet(server);
  const waiting = await ada.call('POST', 'games', { seats: 3 });
  await di.call('POST', `games/${waiting.id}/join`, { invite: waiting.invite });
  expect(await opponentsOf(ada)).toEqual(['Cy', 'Bo']);
  await startGame([bo, ada]);
  expect(await opponentsOf(ada)).toEqual(['Bo', 'Cy']);
  expect(await opponentsOf(di)).toEqual([]);
  expect((await createClient(server).ask('GET', 'opponents')).status).toBe(401);
  await server.database.run(`update players set banned = 1 where id = '${cy.id}'`);
  expect(await opponentsOf(ada)).toEqual(['Bo']);
  expect(answerOf(await invite(ada, cy))).toEqual([403, 'guest-not-opponent']);
});

test('guests are told at once, see the terms, and their host sees each answer', async ({ server }) => {
  const { ada, bo, cy, di } = await meet(server);
  const [adas, bos] = [await ada.connect(), await bo.connect()];
  const { id, invite: secret } = (await invite(ada, bo, cy)).body;
  await bos.next('invitations');
  const { games, invitations } = await bo.call('GET', 'games');
  expect(invitations).toMatchObject([
    { id, seats: 3, players: [{ id: ada.id, name: 'Ada' }], timeLimit: 86_400 },
  ]);
  // An earlier app knows only of games in which its player has a seat.
  expect(games.map((game) => game.id)).not.toContain(id);
  expect(bos.untaken.filter(({ game }) => game?.id === id)).toEqual([]);
  expect(JSON.stringify(bo.received)).not.toContain(secret);

  expect(await invitationsOf(di)).toEqual([]);
  expect(answerOf(await di.ask('POST', `games/${id}/join`))).toEqual([403, 'invitation-needed']);
  for (const other of [di, ada])
    expect((await other.ask('DELETE', `games/${id}/invitation`)).status).toBe(404);

  await cy.call('DELETE', `games/${id}/invitation`);
  expect(await invitationsOf(cy)).toEqual([]);
  await bo.call('POST', `games/${id}/join`);
  await bos.next('invitations');
  expect(await invitationsOf(bo)).toEqual([]);
  const { game } = await adas.next('game', (push) => push.game.id === id && push.game.players[1].name);
  expect(game.guests).toEqual([{ id: cy.id, name: 'Cy', declined: true }]);
  const begun = await di.call('POST', `games/${id}/join`, { invite: secret });
  expect(begun.status).toBe('playing');
  expect(begun).not.toHaveProperty('guests');
});

test('a cancelled game leaves its guest’s list', async ({ server }) => {
  const { ada, bo } = await meet(server);
  const { id } = (await invite(ada, bo)).body;
  const socket = await bo.connect();
  await ada.call('DELETE', `games/${id}`);
  await socket.next('invitations');
  expect(await invitationsOf(bo)).toEqual([]);
  expect(answerOf(await bo.ask('POST', `games/${id}/join`))).toEqual([404, 'offered-game-gone']);
});

test('a list of guests that is refused makes no game, and invites nobody', async ({ server }) => {
  const { ada, bo, cy, di } = await meet(server);
  const before = (await ada.call('GET', 'games')).games.length;
  for (const [options, reason] of [
    [{ guests: [bo.id, di.id] }, 'not among your past opponents'],
    [{ guests: [ada.id] }, 'not among your past opponents'],
    [{ guests: [bo.id, bo.id] }, 'twice'],
    [{ guests: [bo.id, cy.id], seats: 2 }, 'more guests than seats'],
    [{ guests: [bo.id], open: true }, 'not both'],
    [{ guests: bo.id }, 'must be a list'],
    [{ guests: ['\0'] }, 'must be an id'],
  ])
    expect((await ada.ask('POST', 'games', { seats: 3, ...options })).body.error).toContain(reason);
  expect((await ada.call('GET', 'games')).games).toHaveLength(before);
  expect(await invitationsOf(bo)).toEqual([]);
});

test('a player gets one invitation at a time, and one a week after three that led to no game', async ({
  server,
}) => {
  const { ada, bo, cy } = await meet(server);
  const answers = await Promise.all([invite(ada, bo), invite(ada, bo)]);
  expect(answers.map(answerOf).sort()).toEqual([
    [200, undefined],
    [409, 'guest-already-invited'],
  ]);
  const decline = async () => bo.call('DELETE', `games/${(await invitationsOf(bo))[0].id}/invitation`);
  await decline();
  await ada.call('DELETE', `games/${(await invite(ada, bo)).body.id}`);
  await invite(ada, bo);
  await decline();
  expect((await invite(ada, bo)).body.error).toBe(
    'Your last invitations to Bo led to no game. You can send another in 7 days.',
  );
  expect((await invite(ada, cy)).status).toBe(200);

  await server.database.run(
    `update opponents set invited = invited - ${7 * DAY} where player_id = '${ada.id}'`,
  );
  await invite(ada, bo);
  await decline();
  expect(answerOf(await invite(ada, bo))).toEqual([409, 'guest-invited-too-often']);
  await ada.call('POST', `games/${(await invite(bo, ada)).body.id}/join`);
  expect((await invite(ada, bo)).status).toBe(200);
});

test('a rematch is still on offer weeks later, and needs no invitation', async ({ server }) => {
  const { ada, bo, finished } = await meet(server);
  const { id } = await ada.call('POST', `games/${finished}/rematch`);
  await server.database.run(
    `update games set updated = updated - ${20 * DAY} where id in ('${id}', '${finished}')`,
  );
  const { games } = await bo.call('GET', 'games');
  expect(games[0].rematch).toEqual({ id, seats: [0], declined: [], full: false });
  expect(await bo.call('POST', `games/${finished}/rematch`)).toMatchObject({ id, status: 'playing' });
});

test('a blocked player’s invitation goes unanswered, and their rematch is declined', async ({ server }) => {
  const { ada, bo, finished } = await meet(server);
  const rematchOf = async (player) => (await player.view(finished)).rematch;
  const earlier = await bo.call('POST', `games/${finished}/rematch`);
  await ada.call('PUT', `blocks/${bo.id}`);
  expect((await rematchOf(ada)).declined).toContain(0);
  await bo.call('DELETE', `games/${earlier.id}`);
  await bo.call('POST', `games/${finished}/rematch`);
  expect((await rematchOf(ada)).declined).toEqual([0]);
  expect(answerOf(await ada.ask('POST', `games/${finished}/rematch`))).toEqual([409, 'game-has-blocked']);

  expect(await opponentsOf(bo)).toEqual(['Ada']);
  expect((await invite(bo, ada)).body.guests).toEqual([{ id: ada.id, name: 'Ada', declined: false }]);
  expect(await invitationsOf(ada)).toEqual([]);
  expect(await opponentsOf(ada)).toEqual(['Cy']);
  expect((await invite(ada, bo)).status).toBe(403);
  expect(JSON.stringify(bo.received)).not.toMatch(/block/i);
});

test('a blocked player cannot see the blocker arrive, or move a game up their list', async ({ server }) => {
  const { ada, bo, finished } = await meet(server);
  const seesAda = async () => (await bo.call('GET', 'opponents')).opponents[0].present;
  await ada.call('POST', 'presence');
  await expect.poll(seesAda).toBe(true);
  await ada.call('PUT', `blocks/${bo.id}`);
  expect(await seesAda()).toBe(false);

  const { updated } = await ada.view(finished);
  const rematch = await bo.call('POST', `games/${finished}/rematch`);
  await bo.call('DELETE', `games/${finished}/rematch`);
  await bo.call('DELETE', `games/${finished}`);
  await bo.call('DELETE', `games/${rematch.id}`);
  expect((await ada.view(finished)).updated).toBe(updated);
});

test('a closed app hears of an invitation, of the game’s start, and of three rematches in a row', async ({
  launch,
}) => {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  const { ada, bo, finished } = await meet(await launch(service.env));
  const [adas, bos] = [await service.subscribe(ada), await service.subscribe(bo)];
  const next = async (subscription) => JSON.stringify((await subscription.next()).message);
  const { id } = (await invite(ada, bo)).body;
  expect(await next(bos)).toMatch(new RegExp(`Ada.*${id}`));
  await bo.call('POST', `games/${id}/join`);
  expect(await next(adas)).toMatch(/Your turn/);

  for (let count = 0; count < 3; count++) {
    const rematch = await ada.call('POST', `games/${finished}/rematch`);
    expect(await next(bos)).toMatch(/rematch/i);
    await ada.call('DELETE', `games/${rematch.id}`);
  }
  await ada.call('POST', `games/${finished}/rematch`);
  await ada.play(id, '-');
  expect(await next(bos)).toMatch(/Your turn/);
  expect((await bo.view(finished)).rematch).toMatchObject({ seats: [0], declined: [] });
  expect(bos.received).toHaveLength(5);
});

test('the opponents of games from before an upgrade can be invited', async ({ database, launch }) => {
  const sample = `test/golden/server-3-${POSTGRES ? 'postgres' : 'sqlite'}`;
  await database.run(readFileSync(`${sample}.sql`, 'utf8'));
  const ada = createClient(await launch(), JSON.parse(readFileSync(`${sample}.json`, 'utf8')).token);
  const { opponents } = await ada.call('GET', 'opponents');
  expect(opponents.map(({ name }) => name)).toEqual(['Bo']);
  expect((await invite(ada, ...opponents)).status).toBe(200);
});
