// The server under load, on loopback. docs/internals/performance.md gives the method.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase, POSTGRES } from '../../support/database.js';
import { startPushService } from '../../support/push-service.js';
import { startServer } from '../../support/server.js';
import { copyGame } from '../online-history.js';
import { atLeast, atMost, compare, inUnits } from '../table.js';

const SECONDS = 30;
/** In one game of this many, the players are away, and every move sends a notice. */
const AWAY_ONE_IN = 5;
const AT_ONCE = 10;
const GIVE_UP_MINUTES = 15;

/** Linux keeps the peak. Elsewhere it is the figure at the end. */
function megabytesOf({ pid }) {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? readFileSync(status, 'utf8').match(/VmHWM:\s*(\d+)/)[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}

/** Like `map`, with only a few calls under way at a time. */
async function mapFew(count, make) {
  const made = [];
  let next = 0;
  async function makeSome() {
    for (let number = next++; number < count; number = next++) made[number] = await make(number);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, makeSome));
  return made;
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
    latest[number] = latest[number].then(async () => delays.push((await tables[number]()) - due));
  }
  await Promise.all(latest);
  const rate = delays.length / ((performance.now() - began) / 1000);
  delays.sort((one, other) => one - other);
  const at = (share) => delays[Math.ceil(share * delays.length) - 1];
  return { rate, median: at(0.5), p99: at(0.99), slowest: at(1) };
}

async function runLoad({ postgres, instances, games, finished, perSecond }) {
  // Loading it bundles the search, which the other groups need not wait for.
  const { MOVES_PER_GAME, Player, playSampleGame, startTable } = await import('../online-players.js');
  const database = await createDatabase(postgres);
  const pushService = await startPushService({ keeps: false });
  const players = Array.from({ length: 2 * games }, (_, number) => new Player(number));
  const started = [];
  async function launch() {
    const server = await startServer(database, { PROXIES: '1', ...pushService.env });
    started.push(server);
    return server;
  }

  async function fillDatabase() {
    const server = await launch();
    await mapFew(players.length, (number) => players[number].signUp(server, pushService));
    const sample = await playSampleGame(players);
    await server.stop();
    const ids = players.map(({ id }) => id);
    await copyGame(database, sample, finished, ids);
    // PostgreSQL would have done this by itself over the years.
    if (postgres && finished > 0) await database.run('vacuum analyze');
  }

  /** With two instances, a game's players are on one each. Games begin at every stage, since a view grows with its game. */
  async function seat(servers, number) {
    const pair = players.slice(2 * number, 2 * number + 2);
    const isAway = Math.floor(number / MOVES_PER_GAME + number) % AWAY_ONE_IN === 0;
    await Promise.all(pair.map((player, index) => player.connect(servers[index % instances], isAway)));
    const play = await startTable(pair);
    for (let move = 0; move < number % MOVES_PER_GAME; move++) await play();
    return play;
  }

  /** The games were begun as fast as the server could go, which leaves notices behind. */
  async function waitForNotices() {
    const waiting = () => database.query(`select id from notices where due < ${Date.now() + 60_000} limit 1`);
    while ((await waiting()).length > 0) await sleep(500);
  }

  async function load() {
    await fillDatabase();
    const servers = await Promise.all(Array.from({ length: instances }, launch));
    const tables = await mapFew(games, (number) => seat(servers, number));
    await waitForNotices();
    const sentBefore = pushService.count;
    const times = await playToTimetable(tables, perSecond);
    return {
      ...times,
      notices: (pushService.count - sentBefore) / SECONDS,
      sockets: players.filter(({ isConnected }) => isConnected).length,
      megabytes: Math.max(...servers.map(megabytesOf)),
    };
  }

  try {
    const figures = await Promise.race([load(), sleep(GIVE_UP_MINUTES * 60_000, undefined, { ref: false })]);
    if (!figures) throw new Error(`The load run did not end in ${GIVE_UP_MINUTES} minutes.`);
    return figures;
  } finally {
    for (const player of players) player.close();
    await Promise.all(started.map((server) => server.kill()));
    pushService.stop();
    await database.remove();
  }
}

async function measureLoad(name, load, mostMegabytes) {
  const tenth = await runLoad({ ...load, games: load.games / 10, perSecond: load.perSecond / 10 });
  const full = await runLoad(load);
  const row = (measure, figure, format, target) =>
    compare(`${name}: ${measure}`, {
      ours: full[figure],
      peer: tenth[figure],
      against: 'a tenth of the load',
      format,
      target,
    });
  return [
    row('sockets at the end', 'sockets', inUnits(''), atLeast(2 * load.games, 'all')),
    row('moves a second', 'rate', inUnits(''), atLeast(199, '200')),
    row('notices a second', 'notices', inUnits('')),
    row('move to opponent, median', 'median', inUnits('ms', 1)),
    row('99th percentile', 'p99', inUnits('ms', 1), atMost(100)),
    row('slowest', 'slowest', inUnits('ms', 1)),
    row('peak memory of an instance', 'megabytes', inUnits('MB'), atMost(mostMegabytes)),
  ];
}

/** A thousand games: on SQLite or, if there is a PostgreSQL, on two instances. */
export function measureOnline() {
  const load = { postgres: POSTGRES, instances: POSTGRES ? 2 : 1, games: 1000, finished: 0, perSecond: 200 };
  return measureLoad(POSTGRES ? 'Two instances on PostgreSQL' : 'SQLite', load, 300);
}

/** Ten thousand sockets on one instance, whose database has years of games. */
export function measureSockets() {
  const load = { postgres: POSTGRES, instances: 1, games: 5000, finished: 100_000, perSecond: 200 };
  return measureLoad(`10,000 sockets on ${POSTGRES ? 'PostgreSQL' : 'SQLite'}`, load, 500);
}
