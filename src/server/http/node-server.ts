// Creates, starts and stops Node's HTTP server.
import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../../core/error-messages.ts';
import type { Settings } from '../settings.ts';
import { SECOND } from '../time.ts';

const FINISH_WITHIN = 5 * SECOND;

/** Node treats curl's and Java's offer of HTTP/2 like a WebSocket upgrade. This makes it an ordinary request. */
class Incoming extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === 'CONNECT' || /websocket/i.test(this.headers.upgrade ?? ''));
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function createHttp(answer: RequestListener): Server {
  const options = {
    IncomingMessage: Incoming,
    requestTimeout: 15 * SECOND,
    connectionsCheckingInterval: 5 * SECOND,
    // Longer than proxies keep theirs, so that it is they who close an idle connection.
    keepAliveTimeout: 125 * SECOND,
  };
  return createServer<typeof IncomingMessage>(options, answer);
}

/** Returns its address. */
export async function listen(http: Server, { host, port }: Settings): Promise<string> {
  await once(http.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Error(`The server could not listen. Check HOST and PORT. ${messageOf(error)}`);
  });
  return `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/`;
}

export async function finishRequests(http: Server): Promise<void> {
  const deadline = setTimeout(() => http.closeAllConnections(), FINISH_WITHIN);
  await once(http.close(), 'close');
  clearTimeout(deadline);
}
