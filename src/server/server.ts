import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf } from '../core/messages.ts';
import { standardLexicon } from '../words/lexicon.ts';
import { Chores } from './chores.ts';
import { enforceDeadlines } from './games/moves.ts';
import { expireInvitations } from './games/seating.ts';
import { createApp } from './http/app.ts';
import { Presence, RENEW_EVERY } from './live/presence.ts';
import { Pusher } from './live/pusher.ts';
import { Roster } from './live/roster.ts';
import { PING_EVERY, Sockets } from './live/sockets.ts';
import type { Log } from './log.ts';
import { createRateLimits } from './rate-limit.ts';
import type { Settings } from './settings.ts';
import { openStore } from './store/open.ts';
import { HOUR, SECOND } from './time.ts';

const FINISH_WITHIN = 5 * SECOND;

const HTTP_OPTIONS = {
  requestTimeout: 15 * SECOND,
  connectionsCheckingInterval: 5 * SECOND,
  // Longer than proxies keep theirs, so that it is they who close an idle connection.
  keepAliveTimeout: 125 * SECOND,
};

export interface RunningServer {
  url: string;
  /** Lets the requests that are under way finish. */
  stop(): Promise<void>;
}

/** Returns its address. */
async function listen(http: Server, { host, port }: Settings): Promise<string> {
  await once(http.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Error(`The server could not listen. Check HOST and PORT. ${messageOf(error)}`);
  });
  return `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/`;
}

async function finishRequests(http: Server): Promise<void> {
  const patience = setTimeout(() => http.closeAllConnections(), FINISH_WITHIN);
  await once(http.close(), 'close');
  clearTimeout(patience);
}

/** `folder` has the built app. Throws an Error naming the cause if it cannot start. */
export async function startServer(settings: Settings, log: Log, folder: string): Promise<RunningServer> {
  const [store, lexicon] = await Promise.all([openStore(settings.databaseUrl, log), standardLexicon()]);
  const stopping = new AbortController();
  const presence = new Presence(store);
  const limits = createRateLimits(settings.limitFactor);
  const services = { settings, log, store, lexicon, limits, presence, stopping: stopping.signal };

  const roster = new Roster(presence);
  const pusher = new Pusher(store.db, roster, log);
  const sockets = new Sockets(roster, services);
  await store.listen(pusher);

  const http = createServer(HTTP_OPTIONS, getRequestListener(createApp(services, folder).fetch));
  http.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  const url = await listen(http, settings);

  const chores = new Chores(log);
  chores.repeat('deadlines', SECOND / 2, () => enforceDeadlines(store, log));
  chores.repeat('invitations', HOUR, () => expireInvitations(store));
  chores.repeat('presence', SECOND / 4, () => presence.flush());
  chores.repeat('absence', SECOND, () => presence.endLapsed());
  chores.repeat('renewal', RENEW_EVERY, () => roster.renew());
  chores.repeat('pings', PING_EVERY, () => sockets.ping());

  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.all([finishRequests(http), sockets.close(), chores.stop()]);
    await pusher.drain();
    await store.close();
  }
  return { url, stop };
}
