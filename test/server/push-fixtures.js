// A server that posts to a push service of the test's own, and to nothing else.
import { expect, vi } from 'vitest';
import { signUp, startGame } from '../support/api.js';
import { createDatabase } from '../support/database.js';
import { startPushService } from '../support/push-service.js';
import { startServer } from '../support/server.js';
import { test as base, errorsOf } from './fixtures.js';

export const test = base.extend({
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = await startPushService();
      await use(service);
      service.stop();
    },
    { scope: 'file' },
  ],
  pushing: [
    async ({ service }, use) => {
      const database = await createDatabase();
      const server = await startServer(database, service.env);
      await use(Object.assign(server, { database }));
      await server.kill();
      await database.remove();
      expect(errorsOf(server)).toEqual([]);
    },
    { scope: 'file' },
  ],
});

/** Ada is to move, and Bo has subscribed. */
export async function startPair(server, service, { game, push } = {}) {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const phone = await service.subscribe(bo, push);
  return { ada, bo, phone, id: await startGame([ada, bo], game) };
}

/** Without the marks around names. */
export const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

export async function nextWords(subscription) {
  const { title, body } = (await subscription.next()).message;
  return [plain(title), plain(body)];
}

export const until = (check) => vi.waitFor(check, { timeout: 20_000 });

/** The kinds of a game's notices that are in the queue. */
export async function queued(database, id) {
  const rows = await database.query(`select kind from notices where game_id = '${id}' order by kind`);
  return rows.map(({ kind }) => kind);
}

/** Resolves once only time warnings are left. */
export function settled(database, id) {
  return until(async () =>
    expect((await queued(database, id)).filter((kind) => kind !== 'time')).toEqual([]),
  );
}

/** Ends the wait of a game's notices of one kind, whether for a page, a retry or a lease. */
export function hurry(database, id, kind = 'turn') {
  return database.run(`update notices set due = 0 where game_id = '${id}' and kind = '${kind}'`);
}
