import { once } from 'node:events';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { CLOSED, type ClientMessage } from '../../online/protocol.ts';
import type { Services } from '../http/context.ts';
import { addressOf } from '../http/request.ts';
import { checkJson, fields, flag, SEEN, text } from '../http/schemas.ts';
import { identify } from '../players.ts';
import { bodyOf, Refusal, STATUSES } from '../refusal.ts';
import { newId } from '../secrets.ts';
import { SECOND } from '../time.ts';
import { type ConnectedPlayers, type PlayerSocket, send } from './connected-players.ts';

const HELLO_WITHIN = 10 * SECOND;
const PING_EVERY = 25 * SECOND;
const MOST_PER_PLAYER = 30;
/** A close frame has room for 123 bytes. */
const LONGEST_REASON = 120;

const SOCKET_MESSAGE = v.variant(
  'type',
  [
    fields({ type: v.literal('hello'), token: text('token'), away: v.optional(flag('away')) }),
    fields({ type: v.literal('away'), away: flag('away') }),
    fields({ type: v.literal('seen'), ...SEEN.entries }),
    fields({ type: v.literal('ping') }),
  ],
  'A message must be an object whose type is hello, away, seen or ping.',
);

const CODES: Partial<Record<Refusal['kind'], number>> = {
  invalid: CLOSED.invalid,
  unauthorised: CLOSED.unauthorised,
  forbidden: CLOSED.unauthorised,
  'signed-out': CLOSED.signedOut,
  'too-many': CLOSED.tooMany,
};

/** Handles one socket's messages, from its hello on. */
class SocketSession {
  readonly #id = newId();
  #playerSocket?: PlayerSocket;
  /** Messages wait for the hello before them to be checked. */
  #handled = Promise.resolve();
  #awaitsPong = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly connected: ConnectedPlayers,
    private readonly services: Services,
  ) {}

  begin(): void {
    const { socket } = this;
    const timeout = setTimeout(() => {
      if (!this.#playerSocket) this.#fail(new Refusal('invalid', 'Say hello within ten seconds.'));
    }, HELLO_WITHIN);
    // With one timer for all sockets, thousands of pings at once would hold up the moves.
    const pings = setInterval(() => this.#ping(), PING_EVERY);
    socket.on('pong', () => this.#onPong());
    socket.on('message', (data) => this.#receive(data));
    socket.on('close', () => {
      clearTimeout(timeout);
      clearInterval(pings);
      if (this.#playerSocket) this.connected.remove(this.#playerSocket);
    });
    // The library has already closed the socket, with the code for what the client did wrong.
    socket.on('error', () => {});
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A phone that loses its signal never closes its socket. Pings also keep proxies from closing a quiet socket. */
  #ping(): void {
    if (this.#awaitsPong) this.socket.terminate();
    else this.socket.ping();
    this.#awaitsPong = true;
  }

  #onPong(): void {
    if (this.#awaitsPong && this.#playerSocket) this.connected.renew([this.#playerSocket.caller.id]);
    this.#awaitsPong = false;
  }

  #receive(data: RawData): void {
    if (!this.#isOpen) return;
    try {
      this.services.limits.socket.take(this.#id);
      const message = checkJson(SOCKET_MESSAGE, String(data));
      this.#handled = this.#handled
        .then(() => this.#handle(message))
        .catch((error: unknown) => this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  async #handle(message: ClientMessage): Promise<void> {
    const playerSocket = this.#playerSocket;
    if (!this.#isOpen) return;
    if (message.type === 'hello') await this.#handleHello(message.token, message.away ?? false);
    else if (!playerSocket)
      throw new Refusal('unauthorised', 'The first message must be hello, with a token.');
    else if (message.type === 'away') this.connected.setAway(playerSocket, message.away);
    else if (message.type === 'seen') this.services.notices.noteSeen(playerSocket.caller.id, message);
    else send(this.socket, { type: 'pong' });
  }

  async #handleHello(token: string, isAway: boolean): Promise<void> {
    const { socket, connected } = this;
    const { store } = this.services;
    if (this.#playerSocket) throw new Refusal('invalid', 'This socket has already said hello.');
    const caller = await identify(store, token);
    if (!this.#isOpen) return;
    if (!store.isListening) throw new Refusal('unavailable', 'The database is out of reach.');
    if (connected.socketsOf(caller.id).length >= MOST_PER_PLAYER)
      throw new Refusal('too-many', `A player can have ${MOST_PER_PLAYER} sockets.`);
    this.#playerSocket = { socket, caller, isAway };
    connected.add(this.#playerSocket);
    send(socket, { type: 'ready', now: Date.now() });
    // A sign-out during the first check would have found no socket to close.
    await identify(store, token);
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) this.services.log.error('socket-failed', error);
    const { kind, message } =
      error instanceof Refusal ? error : new Refusal('unavailable', 'The server failed.');
    const reason = message.replace(/[^ -~]/g, '?').slice(0, LONGEST_REASON);
    this.socket.close(CODES[kind] ?? CLOSED.restarting, reason);
  }
}

const LARGEST_MESSAGE = 1024;
const MOST_PER_ADDRESS = 500;
const FULL_FOR_SECONDS = 30;
const CLOSE_WITHIN = 2 * SECOND;

function refuseUpgrade(stream: Duplex, refusal: Refusal): void {
  const status = STATUSES[refusal.kind];
  const body = JSON.stringify(bodyOf(refusal));
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'connection: close',
    'content-type: application/json',
    `content-length: ${Buffer.byteLength(body)}`,
    ...(status === 429 ? [`retry-after: ${refusal.extra.retryAfter ?? FULL_FOR_SECONDS}`] : []),
  ];
  stream.on('error', () => {});
  stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}

/** Accepts sockets within the limits, and closes them when the server stops. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  readonly #byAddress = new Map<string, number>();

  constructor(
    private readonly connected: ConnectedPlayers,
    private readonly services: Services,
  ) {}

  get count(): number {
    return this.#server.clients.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { settings, log } = this.services;
    try {
      const address = addressOf(request, settings.proxies);
      this.#checkAllowed(request, address);
      this.#admit(request, stream, head, address);
    } catch (error) {
      if (error instanceof Refusal) log.info('socket-refused', { reason: error.message });
      else log.error('socket-failed', error);
      refuseUpgrade(
        stream,
        error instanceof Refusal ? error : new Refusal('unavailable', 'The server failed.'),
      );
    }
  }

  #admit(request: IncomingMessage, stream: Duplex, head: Buffer, address: string): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      this.#count(address, 1);
      socket.on('close', () => this.#count(address, -1));
      new SocketSession(socket, this.connected, this.services).begin();
    });
  }

  async close(): Promise<void> {
    const { clients } = this.#server;
    for (const socket of clients) socket.close(CLOSED.restarting, 'The server is stopping.');
    const timeout = setTimeout(() => {
      for (const socket of clients) socket.terminate();
    }, CLOSE_WITHIN);
    this.#server.close();
    await once(this.#server, 'close');
    clearTimeout(timeout);
  }

  #checkAllowed({ url }: IncomingMessage, address: string): void {
    const { settings, limits, store, stopping } = this.services;
    if (url?.split('?')[0] !== '/api/socket') throw new Refusal('unknown', 'The socket is at /api/socket.');
    limits.anonymous.take(address);
    if (stopping.aborted || !store.isListening) throw new Refusal('unavailable', 'The server is not ready.');
    if (this.#server.clients.size >= settings.maxSockets)
      throw new Refusal('too-many', 'The server has no room for another socket.');
    if ((this.#byAddress.get(address) ?? 0) >= MOST_PER_ADDRESS * settings.limitFactor)
      throw new Refusal('too-many', 'This address has too many sockets.');
  }

  #count(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }
}
