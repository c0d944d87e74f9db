// Prometheus metrics, on a port of their own. It is loaded only if METRICS_PORT is set. docs/host/monitoring.md lists them.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';
import { messageOf } from '../core/error-messages.ts';
import type { AnsweredRequest } from './http/app.ts';
import type { Services } from './http/context.ts';
import type { Sockets } from './live/sockets.ts';
import type { Db } from './store/tables.ts';
import { SECOND } from './time.ts';

const LOOPBACK = '127.0.0.1';
const MOVE_ROUTE = '/api/games/:id/moves';
const DURATIONS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

export interface Metrics {
  onRequest(request: AnsweredRequest): void;
  stop(): Promise<void>;
}

/** Node accepts only known methods, and a route is its pattern, so the labels are bounded. */
function measureRequests(): Metrics['onRequest'] {
  const requests = new Counter({
    name: 'tileturn_requests_total',
    help: 'Requests to the API that this instance has answered.',
    labelNames: ['method', 'route', 'status'],
  });
  const durations = new Histogram({
    name: 'tileturn_request_duration_seconds',
    help: 'The time from a request’s headers to its answer.',
    labelNames: ['method', 'route'],
    buckets: DURATIONS,
  });
  const moves = new Counter({
    name: 'tileturn_moves_total',
    help: 'Moves that this instance has confirmed.',
  });
  return ({ method, route, status, ms }) => {
    requests.inc({ method, route, status });
    durations.observe({ method, route }, ms / SECOND);
    if (route === MOVE_ROUTE && status === 200) moves.inc();
  };
}

function measureInstance({ notices }: Services, sockets: Sockets): void {
  collectDefaultMetrics();
  new Gauge({
    name: 'tileturn_sockets',
    help: 'Open WebSockets on this instance.',
    collect() {
      this.set(sockets.count);
    },
  });
  new Counter({
    name: 'tileturn_notices_total',
    help: 'What became of the push notices that this instance took from the queue.',
    labelNames: ['outcome'],
    collect() {
      this.reset();
      for (const [outcome, count] of Object.entries(notices.outcomes)) this.inc({ outcome }, count);
    },
  });
}

/** Finished games are left out, since counting them would take longer with every game. */
function countInDatabase(db: Db) {
  const count = db.fn.countAll<number>().as('count');
  const now = Date.now();
  const games = db.selectFrom('games').select(count);
  const notices = db.selectFrom('notices').select(count);
  return db
    .selectNoFrom([
      games.where('status', '=', 'waiting').as('waiting'),
      games.where('status', '=', 'playing').as('playing'),
      notices.where('due', '<=', now).as('due'),
      notices.where('due', '>', now).as('later'),
      db.selectFrom('reports').select(count).where('closed', 'is', null).as('reports'),
    ])
    .executeTakeFirstOrThrow();
}

/** Returns the function that brings these up to date. In an outage they are left out, and the rest is still served. */
function measureDatabase(db: Db): () => Promise<void> {
  const up = new Gauge({ name: 'tileturn_database_up', help: '1 if the database answered this scrape.' });
  const games = new Gauge({ name: 'tileturn_games', help: 'Unfinished games.', labelNames: ['status'] });
  const notices = new Gauge({
    name: 'tileturn_notices_queued',
    help: 'Push notices that are due, or are to be sent later.',
    labelNames: ['state'],
  });
  const reports = new Gauge({ name: 'tileturn_open_reports', help: 'Reports that the host has not closed.' });
  return async () => {
    const counts = await countInDatabase(db).catch(() => undefined);
    up.set(counts ? 1 : 0);
    if (!counts) {
      games.reset();
      notices.reset();
      reports.remove();
      return;
    }
    for (const status of ['waiting', 'playing'] as const) games.set({ status }, counts[status] ?? 0);
    for (const state of ['due', 'later'] as const) notices.set({ state }, counts[state] ?? 0);
    reports.set(counts.reports ?? 0);
  };
}

export async function startMetrics(port: number, services: Services, sockets: Sockets): Promise<Metrics> {
  const { store, log } = services;
  const onRequest = measureRequests();
  const readDatabase = measureDatabase(store.db);
  measureInstance(services, sockets);

  async function answer({ url }: IncomingMessage, response: ServerResponse): Promise<void> {
    if (url?.split('?')[0] !== '/metrics')
      return void response.writeHead(404).end('The metrics are at /metrics.\n');
    await readDatabase();
    const text = await register.metrics();
    response.writeHead(200, { 'content-type': register.contentType }).end(text);
  }
  const http = createServer((request, response) =>
    answer(request, response).catch((error: unknown) => {
      log.error('metrics-failed', error);
      response.writeHead(500).end();
    }),
  );
  await once(http.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new Error(`The metrics could not be served. Check METRICS_PORT. ${messageOf(error)}`);
  });
  log.info('metrics', { url: `http://${LOOPBACK}:${(http.address() as AddressInfo).port}/metrics` });

  async function stop(): Promise<void> {
    const closed = once(http.close(), 'close');
    http.closeAllConnections();
    await closed;
  }
  return { onRequest, stop };
}
