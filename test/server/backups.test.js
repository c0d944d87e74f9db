import { createHash } from 'node:crypto';
import { chownSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { createClient, signUp, startGame } from '../support/api.js';
import { failureOf, runCommand } from '../support/command.js';
import { createDatabase, POSTGRES } from '../support/database.js';
import { test as base } from './folder-fixture.js';

const ENGINE = POSTGRES ? 'postgres' : 'sqlite';
const golden = (name) => readFileSync(`test/golden/server-${name}`, 'utf8');
const hashOf = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');

const test = base.extend({
  /** `another(address)` gives a further empty database: of the engine under test, or with `null` of SQLite. */
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async another({}, use) {
    const made = [];
    await use(async (postgres) => {
      const database = await createDatabase(postgres);
      made.push(database);
      return database;
    });
    await Promise.all(made.map((database) => database.remove()));
  },
});

/** Every row of every table that the engine itself lists. */
async function contentsOf(database) {
  const tables = await database.query(
    database.name
      ? `select tablename as name from pg_tables where schemaname = 'public'`
      : `select name from sqlite_schema where type = 'table'`,
  );
  // The tests' client gives PostgreSQL's big integers as text.
  const asText = (row) => JSON.stringify(Object.entries(row).map(([key, value]) => [key, value?.toString()]));
  const contents = {};
  for (const { name } of tables.filter(({ name }) => !name.startsWith('tileturn_')))
    contents[name] = (await database.query(`select * from ${name}`)).map(asText).sort();
  return contents;
}

/** Adds more games than one batch, each a rematch of one that is stored after it. */
async function addRematches(database, count) {
  const rows = Array.from(
    { length: count },
    (_, n) => `('old${n}', 'over', 1, '', 2, 'classic', 7, 0, 0, 0)`,
  );
  await database.run(`
    insert into games (id, status, version, invite, seat_count, layout, rack_size, last_message, created, updated)
    values ${rows};
    update games set rematch_of = 'old' || (cast(substr(id, 4) as integer) + 1)
    where id like 'old%' and id <> 'old${count - 1}'`);
}

async function playedOn(server) {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo “Ünï” 🦉')];
  const ended = await startGame([ada, bo]);
  await ada.play(ended);
  await bo.play(ended);
  await ada.play(ended, 'resign');
  const id = await startGame([ada, bo]);
  await bo.say(id, `'); drop table games; --`);
  return { ada, bo, id };
}

test('a backup beside a running server is restored whole, and only when that is safe', async ({
  launch,
  database,
  folder,
}) => {
  const server = await launch();
  const { ada, bo, id } = await playedOn(server);
  const { board } = await ada.play(id);
  await addRematches(database, 450);

  const made = await runCommand(database, 'backup', folder);
  const backup = join(folder, ...readdirSync(folder));
  expect(made).toEqual({ code: 0, stdout: `Backed up 2 players and 452 games to ${backup}\n`, stderr: '' });
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  const [hash, backedUp] = [hashOf(backup), await contentsOf(database)];
  await bo.play(id);

  expect(await failureOf(database, 'backup', backup)).toContain('exists already');
  expect(await failureOf(database, 'restore', '--replace', backup)).toContain('A server is using');
  await server.kill();
  expect(await failureOf(database, 'restore', backup)).toMatch(/already has players.*--replace/);
  const { stdout } = await runCommand(database, 'restore', '--replace', backup);
  expect(stdout).toContain('Restored 2 players and 452 games.');
  // The heartbeat went on after the backup.
  expect(await contentsOf(database)).toEqual({ ...backedUp, heartbeat: [expect.any(String)] });
  expect([hashOf(backup), readdirSync(folder).length]).toEqual([hash, 1]);

  ada.server = await launch();
  expect(await ada.view(id)).toMatchObject({ turn: 1, board });
  if (POSTGRES) {
    await expect(database.run(`update games set rematch_of = 'none' where id = 'old1'`)).rejects.toThrow(
      'foreign key',
    );
  } else {
    // The killed server's last move was still only in its log.
    ada.server = await launch({ DATABASE_URL: stdout.match(/kept as (.*)/)[1] });
    expect((await ada.view(id)).turn).toBe(2);
  }
});

test.for([1, 3])(
  'a database of version %i is backed up as it is, and restored up to date',
  async (version, { database, another, launch, folder }) => {
    const earlier = await another();
    await earlier.run(golden(`${version}-${ENGINE}.sql`));
    await earlier.run(`update games set updated = ${Date.now()} where status = 'waiting'`);
    const [before, backup] = [await contentsOf(earlier), join(folder, 'earlier.db')];
    expect(await runCommand(earlier, 'backup', backup)).toMatchObject({ code: 0 });
    expect(await contentsOf(earlier)).toEqual(before);

    expect(await runCommand(database, 'restore', backup)).toMatchObject({ code: 0 });
    const { token, answers } = JSON.parse(golden(`${version}-${ENGINE}.json`));
    const ada = createClient(await launch(), token);
    for (const [path, answer] of Object.entries(answers))
      expect(await ada.call('GET', path)).toMatchObject(answer);
  },
);

test.for(POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'])(
  'rows of every table come through a backup of %s unchanged',
  async (engine, { database, another, folder }) => {
    const full = await another(engine === 'sqlite' ? null : POSTGRES);
    await full.run(golden(`8-${engine}.sql`));
    const backup = join(folder, 'full.db');
    expect(await runCommand(full, 'backup', backup)).toMatchObject({ code: 0 });
    expect(await runCommand(database, 'restore', backup)).toMatchObject({ code: 0 });
    const restored = await contentsOf(database);
    expect(restored).toEqual(await contentsOf(full));
    // A migration that adds a table needs a new sample here.
    expect(Object.keys(restored).filter((table) => restored[table].length === 0)).toEqual([]);
  },
);

test('with no database of Tileturn’s, a backup fails and makes no file', async ({ database, folder }) => {
  const missing = { url: join(folder, 'data/tileturn.db') };
  expect(await failureOf(missing, 'backup', folder)).toContain(`There is no database at ${missing.url}`);
  await database.run('create table other (id text)');
  expect(await failureOf(database, 'backup', folder)).toContain('none of Tileturn’s tables');
  expect(await failureOf(database, 'backup', join(folder, 'nowhere/'))).toContain('There is no folder');

  await database.run(`drop table other; ${golden(`3-${ENGINE}.sql`)}`);
  await database.run('drop table messages');
  expect(await failureOf(database, 'backup', folder)).toContain('messages');
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(POSTGRES)('a restore to SQLite', () => {
  /** As the `sqlite3` command of the first hosting guide made them. */
  async function vacuumedBackup(database, file, change = '') {
    await database.run(
      `${golden('3-sqlite.sql')}; pragma foreign_keys = off; ${change}; vacuum into '${file}'`,
    );
    return file;
  }

  test('names what is wrong with a file, and leaves the database alone', async ({
    database,
    another,
    folder,
  }) => {
    const good = readFileSync(await vacuumedBackup(database, join(folder, 'good')));
    const files = {
      'It is empty': '',
      'not a SQLite database': readFileSync('test/golden/backup-2.json'),
      'with pg_restore': 'PGDMP\x01\x0e',
      'It is compressed': gzipSync(good),
      'damaged or cut short: database': good.subarray(0, good.length / 2),
      'damaged or cut short': Buffer.from(good).fill(0, 4096, 3 * 4096),
    };
    const changes = {
      'from a newer version': `insert into tileturn_migration values ('999-future', '')`,
      'another program’s': 'drop table tileturn_migration',
      'refers to a missing row of players': 'delete from players',
    };
    const before = hashOf(database.url);
    const refuses = async (file, cause) =>
      expect(await failureOf(database, 'restore', '--replace', file)).toContain(cause);
    await refuses(join(folder, 'absent'), 'no such file');
    for (const [index, [cause, bytes]] of Object.entries(files).entries()) {
      writeFileSync(join(folder, `file${index}`), bytes);
      await refuses(join(folder, `file${index}`), cause);
    }
    for (const [index, [cause, change]] of Object.entries(changes).entries())
      await refuses(await vacuumedBackup(await another(), join(folder, `changed${index}`), change), cause);
    expect(hashOf(database.url)).toBe(before);
    expect(readdirSync(join(database.url, '..'))).toEqual(['test.db', 'test.db-lock']);
  });

  test('replaces a damaged database only when told to', async ({ database, folder }) => {
    const backup = await vacuumedBackup(database, join(folder, 'backup'));
    writeFileSync(database.url, 'What is left of a database. '.repeat(100));
    expect(await failureOf(database, 'restore', backup)).toMatch(/not a database.*--replace/);
    expect(await runCommand(database, 'restore', '--replace', backup)).toMatchObject({ code: 0 });
    expect(await database.query('select id from games')).not.toEqual([]);
  });

  test.runIf(process.getuid?.() === 0)(
    'by root leaves every file to the server’s user',
    async ({ database, folder }) => {
      const data = join(folder, 'data');
      mkdirSync(data);
      chownSync(data, 4321, 4321);
      await runCommand(
        { url: join(data, 'tileturn.db') },
        'restore',
        await vacuumedBackup(database, join(folder, 'backup')),
      );
      expect(readdirSync(data).map((file) => statSync(join(data, file)).uid)).toEqual([4321, 4321]);
    },
  );
});

test.runIf(POSTGRES)('a server moves from SQLite to PostgreSQL', async ({ database, another, launch }) => {
  const sqlite = await another(null);
  const server = await launch({ DATABASE_URL: sqlite.url });
  const { ada, id } = await playedOn(server);
  await addRematches(sqlite, 450);
  expect(await failureOf(sqlite, 'copy', sqlite.url)).toContain('postgres://');
  expect(await failureOf(database, 'copy', sqlite.url)).toContain('A server is using');
  await server.kill();

  // SQLite stores any value in any column, and PostgreSQL refuses this one after it has taken the players.
  await sqlite.run(`update games set created = 'long ago' where id = 'old449'`);
  expect(await failureOf(database, 'copy', sqlite.url)).toContain('long ago');
  expect(await database.query('select id from players')).toEqual([]);
  await sqlite.run(`update games set created = 0 where id = 'old449'`);

  expect((await runCommand(sqlite, 'copy', sqlite.url, database.url)).stdout).toContain(
    '2 players and 452 games',
  );
  expect(await contentsOf(database)).toEqual(await contentsOf(sqlite));
  expect(await failureOf(database, 'copy', sqlite.url)).toContain('already has players');
  ada.server = await launch();
  expect(await ada.play(id)).toMatchObject({ turn: 1 });
});
