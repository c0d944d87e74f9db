import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { createClient, signUp } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { test } from './fixtures.js';

const golden = (version, type) =>
  readFileSync(`test/golden/server-${version}-${POSTGRES ? 'postgres' : 'sqlite'}.${type}`, 'utf8');

/** Only PostgreSQL can have two instances, which then race to migrate. */
const launchAll = async (launch) => (await Promise.all(POSTGRES ? [launch(), launch()] : [launch()]))[0];

test.for([1, 2, 3, 8])(
  'a database of version %i opens whole, gives the released answers, and is played on',
  async (version, { database, launch }) => {
    const { token, playing, answers } = JSON.parse(golden(version, 'json'));
    await database.run(golden(version, 'sql'));
    // Otherwise the sample's invitation would have expired.
    await database.run(`update games set updated = ${Date.now()} where status = 'waiting'`);
    const ada = createClient(await launchAll(launch), token);
    for (const [path, answer] of Object.entries(answers))
      expect(await ada.call('GET', path)).toMatchObject(answer);
    expect((await ada.call('GET', 'games')).games).toHaveLength(3);
    expect(await ada.play(playing)).toMatchObject({ turn: 3, toPlay: 1 });
    await ada.say(playing, 'Hello again');

    await ada.server.stop();
    ada.server = await launch();
    expect((await ada.view(playing)).turn).toBe(3);
  },
);

test('a sign-in that was made before an upgrade can be sent again after it', async ({ database, launch }) => {
  const { signIn } = JSON.parse(golden(2, 'json'));
  await database.run(golden(2, 'sql'));
  await database.run(`update devices set created = ${Date.now()}`);
  expect(await createClient(await launch()).call('POST', 'devices', signIn.request)).toEqual(signIn.answer);
});

test('stored recovery and entry codes still let players in', async ({ database, launch }) => {
  const { recoveryCode, entryCode } = JSON.parse(golden(8, 'json'));
  await database.run(golden(8, 'sql'));
  const stranger = createClient(await launch({ REGISTRATION: 'invited' }));
  expect(await stranger.call('POST', 'recovery/code', { code: recoveryCode })).toMatchObject({ name: 'Ada' });
  expect(await stranger.call('POST', 'players', { name: 'Flo', code: entryCode })).toMatchObject({
    name: 'Flo',
  });
});

test('stored games in other languages keep their tiles, dealt or not', async ({ database, launch }) => {
  const { token, playing, waiting } = JSON.parse(readFileSync('test/golden/server-2-tiles.json', 'utf8'));
  await (await launch()).stop();
  await database.run(readFileSync('test/golden/server-2-tiles.sql', 'utf8'));
  await database.run(`update games set updated = ${Date.now()}`);
  const ada = createClient(await launch(), token);
  expect(await ada.view(playing.id)).toMatchObject(playing);
  expect(await ada.play(playing.id)).toMatchObject({ tiles: 'spanish', turn: 3 });
  const joined = await ada.call('POST', `games/${waiting.id}/join`, { invite: waiting.invite });
  expect(joined).toMatchObject({ tiles: 'french', inBag: 88 });
});

// A health check adds and deletes a player, which looks for rows in every table that refers to players.
test.skipIf(POSTGRES)('every foreign key leads an index', async ({ database, launch }) => {
  await (await launch()).stop();
  const keys = await database.query(`
    select tables.name || '.' || keys."from" as name, exists (
      select 1 from pragma_index_list(tables.name) as indexes, pragma_index_info(indexes.name) as columns
      where columns.seqno = 0 and columns.name = keys."from"
    ) as isIndexed
    from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys where tables.type = 'table'`);
  expect(keys).toContainEqual({ name: 'seats.player_id', isIndexed: 1 });
  expect(keys.filter(({ isIndexed }) => !isIndexed)).toEqual([]);
});

test('a database from a newer version is refused', async ({ launch, database }) => {
  await (await launch()).stop();
  await database.run(`insert into tileturn_migration values ('999-future', '2100-01-01T00:00:00.000Z')`);
  await expect(launch()).rejects.toThrow('from a newer version');
});

describe('a database that is shared with another program', () => {
  const THEIR_TABLE = 'create table kysely_migration (name text primary key, timestamp text)';
  const THEIR_ROW = `insert into kysely_migration values ('001-shop', '2025-01-01T00:00:00.000Z')`;

  test.for([
    ['is new to Tileturn', THEIR_TABLE],
    ['has Tileturn’s first version', golden(1, 'sql')],
  ])(
    'and %s keeps only that program’s migrations in Kysely’s table',
    async ([, script], { launch, database }) => {
      await database.run(script);
      await database.run(THEIR_ROW);
      await signUp(await launch(), 'Ada');
      expect(await database.query('select name from kysely_migration')).toEqual([{ name: '001-shop' }]);
    },
  );

  test('is refused if a table’s name is taken, and gains no table of players', async ({
    launch,
    database,
  }) => {
    await database.run(`create table messages (body text); insert into messages values ('Theirs')`);
    await expect(launch()).rejects.toThrow(/Another program uses a name.*messages.*schema of its own/);
    expect(await database.query('select * from messages')).toEqual([{ body: 'Theirs' }]);
    await expect(database.query('select * from players')).rejects.toThrow('players');
  });

  test.runIf(POSTGRES)(
    'can give Tileturn a schema, even beside another Tileturn',
    async ({ launch, database }) => {
      await signUp(await launch(), 'Ada');
      await database.run('create schema tileturn');
      await signUp(await launch({ DATABASE_URL: `${database.url}?options=-csearch_path%3Dtileturn` }), 'Bo');
      expect(await database.query('select name from public.players')).toEqual([{ name: 'Ada' }]);
      expect(await database.query('select name from tileturn.players')).toEqual([{ name: 'Bo' }]);
    },
  );
});
