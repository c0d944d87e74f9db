import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

const urlOf = ({ logs }) => logs.find(({ event }) => event === 'metrics')?.url;
const scrape = async (server) => (await fetch(urlOf(server))).text();

test('the metrics count what happens, name nobody, and outlast the database', async ({
  launch,
  database,
}) => {
  const server = await launch({ METRICS_PORT: '0' });
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  await ada.call('POST', 'games', { seats: 2 });
  await ada.call('POST', 'games', { seats: 3 });
  await bo.connect();
  await ada.play(id);
  await ada.ask('POST', `games/${id}/moves`, { turn: 1, move: '-' });
  await ada.ask('GET', `no/such/${ada.token}`);

  const text = await scrape(server);
  const moves = 'method="POST",route="/api/games/:id/moves"';
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      `tileturn_requests_total{${moves},status="200"} 1`,
      'tileturn_requests_total{method="GET",route="/api/*",status="404"} 1',
      `tileturn_request_duration_seconds_count{${moves}} 2`,
      'tileturn_moves_total 1',
      'tileturn_sockets 1',
      'tileturn_games{status="waiting"} 2',
      'tileturn_games{status="playing"} 1',
      'tileturn_notices_total{outcome="sent"} 0',
      'tileturn_open_reports 0',
      'tileturn_database_up 1',
    ]),
  );
  for (const secret of [id, ada.id, ada.token, 'Ada']) expect(text).not.toContain(secret);
  const namesIn = (page) =>
    new Set(page.match(/tileturn_\w+/g).map((name) => name.replace(/_(bucket|sum|count)$/, '')));
  expect(namesIn(text)).toEqual(namesIn(readFileSync('docs/host/monitoring.md', 'utf8')));
  expect((await fetch(new URL('metrics', server.url))).status).toBe(404);

  await database.run('alter table reports rename to aside');
  const inOutage = await scrape(server);
  expect(inOutage).toMatch(/^tileturn_database_up 0$/m);
  expect(inOutage).toMatch(/^nodejs_eventloop_lag_p99_seconds \d/m);
  expect(inOutage).not.toMatch(/^tileturn_(games|open_reports)/m);
  expect(await server.stop()).toBe(0);
});

test('there are none unless they are asked for, and a port that is taken is named', async ({
  server,
  launch,
}) => {
  expect(urlOf(server)).toBeUndefined();
  await expect(launch({ METRICS_PORT: String(server.port) })).rejects.toThrow('Check METRICS_PORT');
});
