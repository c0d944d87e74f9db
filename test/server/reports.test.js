import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createClient, signUp, startGame } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { test } from './fixtures.js';

async function startPair(server, name = 'Bo') {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, name)];
  return { ada, bo, id: await startGame([ada, bo]) };
}

const reportsBy = ({ database }, { id }) =>
  database.query(`select * from reports where reporter_id = '${id}'`);

test('the host reads a report as text, with what a block hid and a deletion erased, and closes it', async ({
  server,
}) => {
  const { ada, bo, id } = await startPair(server, 'Bo" (banned)');
  const run = (...args) => runCommand(server.database, 'reports', ...args);
  const { log } = await ada.play(id);
  await ada.call('PUT', `blocks/${bo.id}`);
  await bo.say(id, 'Rude\n2026-01-01 00:00 UTC  Seat 1  "Ada": "Ruder"\u200f');
  // The server takes these out of what players send, but a database may have them from elsewhere.
  await server.database.run(
    `update messages set text = text || '\u001b[2J\u009b\r\u202e' where game_id = '${id}'`,
  );
  await ada.call('POST', 'reports', { player: bo.id, game: id, reason: 'Two\nlines' });
  await bo.call('DELETE', 'me');

  const [report] = await reportsBy(server, ada);
  const [listed, read] = await Promise.all([run('list'), run('read', report.id)]);
  expect(listed.stdout).toMatch(new RegExp(`^${report.id} .* open +"Bo\\\\" \\(banned\\)", by "Ada"$`, 'm'));
  expect(read.stdout).toContain(`Player  ${bo.id}  "Bo\\" (banned)", deleted\n`);
  expect(read.stdout).toContain('Reason  "Two\\nlines"\n');
  expect(read.stdout).toContain(`Seat 1  ${log[0].score}  ${[log[0].type, ...log[0].words].join(' ')}\n`);
  expect(read.stdout.split('Chat\n')[1].slice('2026-01-01 00:00 UTC  '.length)).toBe(
    `${String.raw`Seat 2  "Bo\" (banned)": "Rude\n2026-01-01 00:00 UTC  Seat 1  \"Ada\": \"Ruder\"\u{200f}\u{1b}[2J\u{9b}\u{d}\u{202e}"`}\n`,
  );
  expect(report.game_copy).not.toContain(log[0].rack);
  expect(server.logs).toContainEqual(expect.objectContaining({ event: 'report', report: report.id }));
  expect(JSON.stringify(server.logs)).not.toMatch(/Rude|Two/);

  const [closed, missing] = await Promise.all([run('close', report.id), run('close', 'nothing')]);
  expect([closed.code, missing.code]).toEqual([0, 1]);
  expect((await run('list')).stdout).not.toContain(report.id);
});

test('a report’s copy in format 1 can be read', async ({ server }) => {
  const { id } = await signUp(server, 'Ada');
  const copy = readFileSync('test/golden/report-copy-1.json', 'utf8');
  await server.database.run(
    `insert into reports values ('old', '${id}', 'Ada', '${id}', 'Bo', '', 'game', '${copy}', ${Date.now()}, null)`,
  );
  expect((await runCommand(server.database, 'reports', 'read', 'old')).stdout).toContain(
    'Seat 1  16  play FAINE\nSeat 2  0   pass\n\nChat\n2026-12-31 12:30 UTC  Seat 2  "Bo": "Rude\\nwords"\n',
  );
});

test('a repeat adds to its report, within a limit, and reopens it only with something new', async ({
  server,
}) => {
  const { ada, bo, id } = await startPair(server);
  const report = (reason) => ada.call('POST', 'reports', { player: bo.id, game: id, reason });
  await bo.say(id, 'First');
  await Promise.all([report('Rude'), report(), report()]);
  await server.database.run(`update reports set closed = 1 where reporter_id = '${ada.id}'`);
  await report();
  expect(await reportsBy(server, ada)).toMatchObject([{ reason: 'Rude', closed: expect.anything() }]);

  for (const first of [2, 602, 1202]) {
    const rows = Array.from(
      { length: 600 },
      (_, index) => `('${id}', ${first + index}, 1, 'Flood', 0, null)`,
    );
    await server.database.run(`insert into messages values ${rows}`);
    await report();
  }
  const [{ closed, game_copy }, second] = await reportsBy(server, ada);
  const { messages } = JSON.parse(game_copy);
  expect([closed, second]).toEqual([null, undefined]);
  expect([messages.length, messages[0].text, messages.at(-1).number]).toEqual([1000, 'First', 1801]);
});

test('only a player of a game can report it, and anyone can report a name', async ({ server }) => {
  const { ada, bo, id } = await startPair(server);
  const cy = await signUp(server, 'Cy');
  const statusOf = async (player, body) => (await player.ask('POST', 'reports', body)).status;
  expect(await statusOf(cy, { player: bo.id, game: id })).toBe(404);
  expect(await statusOf(ada, { player: cy.id, game: id })).toBe(400);
  expect(await statusOf(ada, { player: ada.id })).toBe(400);
  expect(await statusOf(ada, { player: 'no\0body' })).toBe(400);
  expect(await statusOf(ada, { player: 'nobody' })).toBe(404);
  expect(await statusOf(ada, { player: bo.id, reason: 'x'.repeat(501) })).toBe(400);
  expect(await statusOf(ada, { player: bo.id, reason: 'x'.repeat(20_000) })).toBe(413);
  expect(await statusOf(createClient(server), { player: bo.id })).toBe(401);
  expect(await reportsBy(server, ada)).toEqual([]);

  await cy.call('POST', 'reports', { player: bo.id });
  await bo.call('PATCH', 'me', { name: 'Angel' });
  await cy.call('POST', 'reports', { player: bo.id, reason: 'The name' });
  expect(await reportsBy(server, cy)).toMatchObject([
    { reported_name: 'Bo', game_id: null, reason: 'The name' },
  ]);
});

test('a player has at most 20 open reports, and each is erased after 90 days', async ({
  launch,
  database,
}) => {
  const server = await launch();
  const ada = await signUp(server, 'Ada');
  const others = await Promise.all(Array.from({ length: 21 }, () => signUp(server, 'Bo')));
  const answers = await Promise.all(others.map(({ id }) => ada.ask('POST', 'reports', { player: id })));
  expect(answers.filter(({ status }) => status !== 200).map(({ status }) => status)).toEqual([409]);

  const [young] = await database.query('select id from reports');
  const daysAgo = (days) => Date.now() - days * 86_400_000;
  await database.run(
    `update reports set sent = case id when '${young.id}' then ${daysAgo(89)} else ${daysAgo(91)} end`,
  );
  await server.kill();
  await launch();
  await expect.poll(() => database.query('select id from reports')).toEqual([young]);
});
