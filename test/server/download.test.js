// The file of all that the server holds on a player.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { parseRecord, replay } from '../../src/games/words/rules/index.ts';
import { redeal, signUp, startGame } from '../support/api.js';
import { addPasskey, atLocalhost } from '../support/authenticator.js';
import { startPushService } from '../support/push-service.js';
import { test } from './fixtures.js';

const SAMPLE = JSON.parse(readFileSync('test/golden/account-download-1.json', 'utf8'));

/** The path and type of each value, such as `.games[].id string`. */
function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((each) => fieldsOf(each, `${path}[]`));
  if (!(value instanceof Object)) return [`${path} ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, `${path}.${key}`));
}

test('it has the player’s own data in format 1, and no secret or hidden tile', async ({
  launch,
  database,
}) => {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  const server = atLocalhost(await launch(service.env));
  const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(server, name)));
  const { code } = await ada.call('POST', 'me/recovery-code');
  await addPasskey(ada);
  const subscription = (await service.subscribe(ada)).json;

  const finished = await startGame([ada, bo]);
  for (const player of [ada, bo]) await player.play(finished, '-');
  await ada.say(finished, 'Good luck');
  await bo.say(finished, 'Bo’s own words');
  await bo.play(finished, 'resign');
  await ada.call('DELETE', `games/${finished}`);
  const playing = await startGame([bo, ada]);
  await redeal(database, playing, 'JKQXZVVAEINRST');
  await bo.play(playing, '-JKQX');
  const waiting = await ada.call('POST', 'games', { seats: 2 });
  const invited = await bo.call('POST', 'games', { seats: 2, guests: [ada.id] });
  await ada.call('POST', 'reports', { player: bo.id, game: playing, reason: 'Slow' });
  await bo.call('POST', 'reports', { player: ada.id, reason: 'Bo’s own reason' });
  await ada.call('PUT', `blocks/${cy.id}`);

  const file = await ada.call('GET', 'me/data');
  expect(fieldsOf(file)).toEqual(expect.arrayContaining(fieldsOf(SAMPLE)));
  expect(file).toMatchObject({
    kind: 'tileturn-account',
    format: 1,
    player: { id: ada.id, name: 'Ada' },
    rating: { games: 1 },
    blocked: [{ id: cy.id }],
    reports: [{ player: bo.id, reason: 'Slow' }],
    invitations: [{ game: invited.id }],
    games: [
      { id: waiting.id, status: 'waiting' },
      { id: playing, position: { rack: (await ada.view(playing)).rack } },
      { id: finished, removed: true, messages: [{ text: 'Good luck' }] },
    ],
  });
  expect(replay(parseRecord(file.games[2].record)).over).toBe(true);
  expect(file.games.map((game) => 'record' in game)).toEqual([false, false, true]);

  const [{ record }] = await database.query(`select record from games where id = '${playing}'`);
  const hidden = ['JKQX', (await bo.view(playing)).rack, parseRecord(record).setup.seed];
  const hashes = await database.query(
    'select token_hash as hash from devices union select code_hash from recovery_codes',
  );
  const secrets = [
    ...[ada.token, code, waiting.invite, invited.invite, 'Bo’s own'],
    ...[subscription.endpoint, ...Object.values(subscription.keys), ...hashes.map(({ hash }) => hash)],
  ];
  expect(hidden.filter((text) => JSON.stringify(file.games[1]).includes(text))).toEqual([]);
  expect(secrets.filter((text) => JSON.stringify(file).includes(text))).toEqual([]);

  const others = await cy.call('GET', 'me/data');
  expect(JSON.stringify(others)).not.toContain(ada.id);
});

test('it has every one of many games, and cannot be asked for without end', async ({ server }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const ids = await Promise.all(Array.from({ length: 45 }, () => startGame([ada, bo])));
  const { games } = await ada.call('GET', 'me/data');
  expect(games.map(({ id }) => id).sort()).toEqual(ids.sort());
  const again = await Promise.all(Array.from({ length: 6 }, () => ada.ask('GET', 'me/data')));
  expect(again.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429]);
});
