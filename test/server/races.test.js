// Orders of events that requests cannot be made to fall in, played out on the server's own functions.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, vi } from 'vitest';
import { deletePlayer } from '../../src/server/account/deletion.ts';
import { joinGame } from '../../src/server/games/joining.ts';
import { Presence } from '../../src/server/live/presence.ts';
import { NO_LOG } from '../../src/server/log.ts';
import { block } from '../../src/server/moderation/blocking.ts';
import { renameEverywhere } from '../../src/server/moderation/players.ts';
import { sendReport } from '../../src/server/moderation/reports.ts';
import { claim } from '../../src/server/push/claims.ts';
import { NoticeSender } from '../../src/server/push/sender.ts';
import { chooseListing } from '../../src/server/ratings/table.ts';
import { openExistingStore } from '../../src/server/store/open.ts';
import { signUp, spendTime, startGame } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { test as base } from './fixtures.js';

// Only the server's build has the notices' translations.
vi.mock('../../src/server/push/texts.ts', () => ({ languageFor: () => 'en' }));

const HOUR = 3_600_000;

const test = base.extend({
  /** Ada and Bo have begun a game and talked, Ada waits in another, and the server has stopped. */
  async club({ launch, database }, use) {
    const server = await launch();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const playing = await startGame([ada, bo]);
    await ada.say(playing, 'Hello');
    const waiting = await ada.call('POST', 'games', { seats: 2 });
    await server.stop();
    const { store } = await openExistingStore(database.url);
    await use({ store, ada, bo, playing, waiting });
    await store.close();
  },
});

test('a request that came in before a rename or a deletion stores nothing of before it', async ({ club }) => {
  const { store, ada, bo, waiting } = club;
  await renameEverywhere(store, bo.id, 'Polite');
  const { players } = await joinGame(store, bo, waiting.id, waiting.invite, async () => {});
  expect(players).toEqual([{ name: 'Ada' }, { name: 'Polite' }]);

  await deletePlayer(store, bo.id);
  await expect(chooseListing(store, bo.id, true)).rejects.toThrow('signed out');
  await expect(block(store, bo.id, ada.id)).rejects.toThrow('signed out');
  await expect(sendReport(store, bo, { player: ada.id })).rejects.toThrow('signed out');
});

test('a deletion that cannot finish has opponents drop their chats only once', async ({ club, database }) => {
  const { store, ada, bo } = club;
  await database.run("update games set record = '!' || record");
  for (let round = 0; round < 2; round++) await expect(deletePlayer(store, ada.id)).rejects.toThrow();
  expect(await database.query('select text from messages')).toEqual([{ text: '' }]);
  expect(await database.query(`select chat_edition from players where id = '${bo.id}'`)).toEqual([
    { chat_edition: 1 },
  ]);
});

test('a time warning outlasts an outage that the sender is the first to notice', async ({
  club,
  database,
}) => {
  const { store, ada, playing } = club;
  await spendTime(database, playing, 25 * HOUR);
  await database.run(`
    update games set updated = updated - ${25 * HOUR};
    update heartbeat set time = time - ${25 * HOUR};
    insert into push_subscriptions
      select id, player_id, 'unused', 'test', '', '', 0, 'en', null from devices where player_id = '${ada.id}';
    insert into notices
      select '${playing}', device_id, 'time', 'warning', player_id, service, 0, 0, 0 from push_subscriptions`);
  const sender = new NoticeSender(store, { pushServices: [] }, NO_LOG);
  await sender.sendDue(new AbortController().signal);
  await sender.stop();
  const notices = await database.query('select due from notices');
  expect(notices.map(({ due }) => Math.round((due - Date.now()) / HOUR))).toEqual([20]);
});

test.runIf(POSTGRES)(
  'presence holds no player while it waits for an earlier one',
  async ({ club, database }) => {
    const { store, ada, bo } = club;
    const [first, second] = [ada.id, bo.id].sort();
    await database.run(`update players set present_until = ${Date.now() + HOUR} where id = '${second}'`);
    const presence = new Presence(store);
    presence.renew(first);
    presence.renew(second);
    const blocked = `select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    let flushed;
    await store.write(async ({ db }) => {
      const lock = (id) =>
        db.selectFrom('players').select('id').where('id', '=', id).forNoKeyUpdate().noWait();
      await lock(first).execute();
      flushed = presence.flush();
      await expect.poll(() => database.query(blocked)).toHaveLength(1);
      await lock(second).execute();
    });
    await flushed;
  },
);

test.runIf(POSTGRES)(
  'a claim keeps to its limit when planned for an empty queue',
  async ({ club, database }) => {
    await database.run(`
    insert into notices select '${club.playing}', n, 'turn', n, '', '', 0, n, 0 from generate_series(1, 20) as n;
    update pg_class set reltuples = 0, relpages = 1 where oid = 'notices'::regclass`);
    const claimed = await club.store.write(async ({ db }) => {
      await sql`set local enable_indexscan = off`.execute(db);
      await sql`set local enable_bitmapscan = off`.execute(db);
      return claim(db, 5, []);
    });
    expect(claimed).toHaveLength(5);
  },
);

test.skipIf(POSTGRES)('a command leaves SQLite free for longer than it held it', async ({ club }) => {
  let ended;
  await club.store.write(async () => {
    await sleep(20);
    ended = performance.now();
  });
  expect(performance.now() - ended).toBeGreaterThan(40);
});
