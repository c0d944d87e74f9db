// The server under load, on loopback. docs/internals/performance.md gives the method.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase, POSTGRES } from '../../support/database.js';
import { startServer } from '../../support/server.js';
import { atLeast, atMost, compare, inUnits } from '../table.js';

const FULL = { games: 1000, perSecond: 200 };
const TENTH = { games: 100, perSecond: 20 };
const SECONDS = 30;
/** Games are first played on by up to this many moves, since a view grows with its game. */
const HEAD_START = 20;
const AT_ONCE = 10;
const GIVE_UP_MS = 300_000;

/** Linux keeps the peak. Elsewhere it is the figure at the end. */
function megabytesOf({ pid }) {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? readFileSync(status, 'utf8').match(/VmHWM:\s*(\d+)/)[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}

async function seatEveryone(createTable, servers, games, tables) {
  let next = 0;
  async function seatSome() {
    for (let number = next++; number < games; number = next++) {
      tables[number] = await createTable(servers, number);
      for (let move = 0; move < number % HEAD_START; move++) await tables[number].play();
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, seatSome));
}

/** Moves are sent on a timetable, and timed from it, so a server that falls behind cannot slow its load down. */
async function playToTimetable(tables, perSecond) {
  const began = performance.now();
  const latest = tables.map(() => Promise.resolve());
  const delays = [];
  for (let index = 0; index < SECONDS * perSecond; index++) {
    const due = began + (index * 1000) / perSecond;
    while (due > performance.now()) await sleep(due - performance.now());
    const number = index % tables.length;
    latest[number] = latest[number].then(async () => delays.push((await tables[number].play()) - due));
  }
  await Promise.all(latest);
  const rate = delays.length / ((performance.now() - began) / 1000);
  delays.sort((one, other) => one - other);
  const at = (share) => delays[Math.ceil(share * delays.length) - 1];
  return { rate, median: at(0.5), p99: at(0.99), slowest: at(1) };
}

async function runLoad(createTable, postgres, { games, perSecond }) {
  const database = await createDatabase(postgres);
  const servers = await Promise.all(
    Array.from({ length: postgres ? 2 : 1 }, () => startServer(database, { PROXIES: '1' })),
  );
  const tables = [];
  const load = async () => {
    await seatEveryone(createTable, servers, games, tables);
    return playToTimetable(tables, perSecond);
  };
  const overrun = sleep(GIVE_UP_MS, undefined, { ref: false });
  try {
    const times = await Promise.race([load(), overrun]);
    if (!times) throw new Error('The load run did not end in five minutes.');
    return { ...times, megabytes: Math.max(...servers.map(megabytesOf)) };
  } finally {
    for (const table of tables) table?.close();
    await Promise.all(servers.map((server) => server.kill()));
    await database.remove();
  }
}

export async function measureOnline() {
  // Loading it bundles the search, which the other groups need not wait for.
  const { createTable } = await import('../online-players.js');
  const rows = [];
  for (const [name, postgres] of [['SQLite', ''], ...(POSTGRES ? [['PostgreSQL', POSTGRES]] : [])]) {
    const [tenth, full] = [
      await runLoad(createTable, postgres, TENTH),
      await runLoad(createTable, postgres, FULL),
    ];
    const row = (measure, figure, format, target) =>
      compare(`${name}: ${measure}`, {
        ours: full[figure],
        peer: tenth[figure],
        against: 'a tenth of the load',
        format,
        target,
      });
    rows.push(
      row('moves a second', 'rate', inUnits(''), atLeast(199, '200')),
      row('move to opponent, median', 'median', inUnits('ms', 1)),
      row('99th percentile', 'p99', inUnits('ms', 1), atMost(100)),
      row('slowest', 'slowest', inUnits('ms', 1)),
      row('peak memory of an instance', 'megabytes', inUnits('MB'), atMost(300)),
    );
  }
  return rows;
}
