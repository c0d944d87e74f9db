import { expect } from 'vitest';
import { createClient, signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { test } from './fixtures.js';

const register = (server, entry) => createClient(server).ask('POST', 'players', { name: 'New', ...entry });
const statusesOf = (answers) => answers.map(({ status }) => status).sort();

async function makeCode(database, ...options) {
  const { stdout } = await runCommand(database, 'codes', 'make', ...options);
  return { code: stdout.match(/^Code +(\S+)$/m)[1], id: stdout.match(/^Id +(\S+)$/m)[1] };
}

test('an invitation lets in as many as its game has seats for, until it is full', async ({
  launch,
  database,
}) => {
  const open = await launch();
  const ada = await signUp(open, 'Ada');
  await open.kill();
  const invited = await launch({ REGISTRATION: ' Invited' });
  ada.server = invited;
  expect(await ada.call('GET', 'health')).toMatchObject({ registration: 'invited' });
  expect(await register(invited)).toMatchObject({ status: 403, body: { cause: { code: 'entry-needed' } } });
  const { code } = await ada.call('POST', 'me/links');
  expect((await createClient(invited).call('POST', 'devices', { code })).id).toBe(ada.id);

  const { id: game, invite } = await ada.call('POST', 'games', { seats: 3 });
  expect((await register(invited, { game, invite: 'wrong' })).status).toBe(403);
  const answers = await Promise.all([1, 2, 3, 4].map(() => register(invited, { game, invite })));
  expect(statusesOf(answers)).toEqual([200, 200, 403, 403]);

  const filled = await ada.call('POST', 'games', { seats: 2 });
  const guest = createClient(invited, answers.find(({ status }) => status === 200).body.token);
  await guest.call('POST', `games/${filled.id}/join`, { invite: filled.invite });
  expect((await register(invited, { game: filled.id, invite: filled.invite })).status).toBe(403);

  await ada.call('DELETE', `games/${game}`);
  const { stdout } = await runCommand(database, 'players', ada.id);
  expect(stdout.match(new RegExp(`UTC +${ada.id} +- +"New"$`, 'gm'))).toHaveLength(2);
});

test('an entry code has its uses and its time, however it is typed, and can be revoked', async ({
  launch,
  database,
}) => {
  const server = await launch({ REGISTRATION: 'invited' });
  const [three, lapsing, revoked] = await Promise.all([
    makeCode(database, '--uses', '3', '--note', 'Club night'),
    makeCode(database, '--days', '1', '--uses', '2'),
    makeCode(database),
  ]);
  expect(three.code).toMatch(/^[\da-f]{5}(-[\da-f]{5}){4}$/);
  expect(JSON.stringify(await database.query('select * from entry_codes'))).not.toMatch(
    new RegExp(three.code.replaceAll('-', '-?')),
  );

  // A request that is sent again spends nothing.
  const sloppy = ` ${three.code.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l')}.`;
  const copies = await Promise.all([1, 2].map(() => register(server, { code: sloppy, key: 'the-same-key' })));
  expect(copies[1].body).toEqual(copies[0].body);
  await createClient(server, copies[0].body.token).call('GET', 'me');
  const link = `${server.url}#/words/entry/${three.code.replaceAll('-', '')}`;
  const racers = await Promise.all([1, 2, 3, 4].map(() => register(server, { code: link })));
  expect(statusesOf(racers)).toEqual([200, 200, 403, 403]);

  expect((await register(server, { code: lapsing.code })).status).toBe(200);
  await database.run('update entry_codes set expires = expires - 86400000');
  expect((await register(server, { code: lapsing.code })).body.cause.code).toBe('entry-code-spent');

  const [listed] = await Promise.all([
    runCommand(database, 'codes', 'list'),
    runCommand(database, 'codes', 'revoke', revoked.id),
  ]);
  expect(listed.stdout).toMatch(new RegExp(`^${three.id} .* 3 of 3 +never +"Club night"$`, 'm'));
  expect((await register(server, { code: revoked.code })).body.cause.code).toBe('entry-code-unknown');
  expect(await database.query('select id from players')).toHaveLength(4);
  expect((await runCommand(database, 'players', three.id)).stdout.match(/"New"/g)).toHaveLength(3);
});

test('a mistyped REGISTRATION stops the server', async ({ launch }) => {
  await expect(launch({ REGISTRATION: 'invite' })).rejects.toThrow('REGISTRATION must be open or invited');
});
