import { getRequestListener } from '@hono/node-server';
import { standardLexicon } from '../games/words/lexicon.ts';
import { finishDeletions } from './account/deletion.ts';
import { expireChallenges } from './account/passkeys.ts';
import { startClocks } from './games/clocks.ts';
import { expireInvitations } from './games/leaving.ts';
import { enforceDeadlines } from './games/moves.ts';
import { renewOpenGames } from './games/open-games.ts';
import { keepHeartbeat } from './games/outages.ts';
import { createApp } from './http/app.ts';
import { createHttp, finishRequests, listen } from './http/node-server.ts';
import { ConnectedPlayers } from './live/connected-players.ts';
import { Presence } from './live/presence.ts';
import { Pusher } from './live/pusher.ts';
import { Sockets } from './live/sockets.ts';
import type { Log } from './log.ts';
import { eraseOldReports } from './moderation/reports.ts';
import { PeriodicJobs } from './periodic-jobs.ts';
import { NoticeSender } from './push/sender.ts';
import { createRateLimits } from './rate-limit.ts';
import type { Settings } from './settings.ts';
import { openStore } from './store/open.ts';
import { HOUR, MINUTE, SECOND } from './time.ts';

export interface RunningServer {
  url: string;
  /** Lets the requests that are under way finish. */
  stop(): Promise<void>;
}

/** `folder` has the built app. Throws an Error naming the cause if it cannot start. */
export async function startServer(settings: Settings, log: Log, folder: string): Promise<RunningServer> {
  // The English list is nearly always wanted. Each other one loads at the first move that needs it.
  const [store] = await Promise.all([openStore(settings.databaseUrl, log), standardLexicon()]);
  const stopping = new AbortController();
  const presence = new Presence(store);
  const limits = createRateLimits(settings.limitFactor);
  const notices = new NoticeSender(store, settings, log);
  const services = { settings, log, store, limits, presence, notices, stopping: stopping.signal };

  const connected = new ConnectedPlayers(presence);
  const pusher = new Pusher(store.db, connected, log);
  const sockets = new Sockets(connected, services);
  await keepHeartbeat(store);
  await store.listen(pusher);

  const { metricsPort } = settings;
  const metrics =
    metricsPort === undefined
      ? undefined
      : await (await import('./metrics.ts')).startMetrics(metricsPort, services, sockets);
  const app = createApp(services, folder, metrics?.onRequest);
  // Some load balancers' checks name no host.
  const http = createHttp(getRequestListener(app.fetch, { hostname: 'localhost' }));
  http.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  const url = await listen(http, settings);

  const jobs = new PeriodicJobs(log);
  jobs.repeat('deadlines', SECOND / 2, () => enforceDeadlines(store));
  jobs.repeat('clocks', SECOND / 2, () => startClocks(store));
  jobs.repeat('heartbeat', SECOND / 2, () => keepHeartbeat(store));
  jobs.repeat('invitations', HOUR, () => expireInvitations(store));
  jobs.repeat('open-games', 2 * SECOND, () => renewOpenGames(store));
  jobs.repeat('reports', HOUR, () => eraseOldReports(store));
  jobs.repeat('deletions', 10 * SECOND, () => finishDeletions(store));
  jobs.repeat('challenges', MINUTE, () => expireChallenges(store));
  jobs.repeat('presence', SECOND / 4, () => presence.flush());
  jobs.repeat('notices', SECOND / 2, () => notices.sendDue(stopping.signal));
  jobs.repeat('absence', SECOND, () => presence.endLapsed());

  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all([finishRequests(http), sockets.close(), jobs.stop(), metrics?.stop()]);
    await Promise.all([pusher.drain(), notices.stop()]);
    await store.close();
  }
  return { url, stop };
}
