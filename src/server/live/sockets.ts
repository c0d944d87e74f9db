import { once } from 'node:events';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { CLOSED, type ClientMessage } from '../../games/words/online/protocol.ts';
import type { Services } from '../http/context.ts';
import { addressOf } from '../http/request.ts';
import { checkJson, SOCKET_MESSAGE } from '../http/schemas.ts';
import { identify } from '../players.ts';
import { bodyOf, Refusal, STATUSES } from '../refusal.ts';
import { newId } from '../secrets.ts';
import { SECOND } from '../time.ts';
import { type Member, type Roster, send } from './connected-players.ts';

const HELLO_WITHIN = 10 * SECOND;
const MOST_PER_PLAYER = 30;
/** A close frame has room for 123 bytes. */
const LONGEST_REASON = 120;

const CODES: Partial<Record<Refusal['code'], number>> = {
  invalid: CLOSED.invalid,
  unauthorised: CLOSED.unauthorised,
  'signed-out': CLOSED.signedOut,
  'too-many': CLOSED.tooMany,
};

/** What one socket says, from its hello on. */
export class Conversation {
  readonly #id = newId();
  #member?: Member;
  /** Messages wait for the hello before them to be checked. */
  #hearing = Promise.resolve();

  constructor(
    private readonly socket: WebSocket,
    private readonly roster: Roster,
    private readonly services: Services,
  ) {}

  begin(): void {
    const { socket } = this;
    const patience = setTimeout(() => {
      if (!this.#member) this.#fail(new Refusal('invalid', 'Say hello within ten seconds.'));
    }, HELLO_WITHIN);
    socket.on('message', (data) => this.#receive(data));
    socket.on('close', () => {
      clearTimeout(patience);
      if (this.#member) this.roster.remove(this.#member);
    });
    // The library has already closed the socket, with the code for what the client did wrong.
    socket.on('error', () => {});
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  #receive(data: RawData): void {
    if (!this.#isOpen) return;
    try {
      this.services.limits.socket.take(this.#id);
      const message = checkJson(SOCKET_MESSAGE, String(data));
      this.#hearing = this.#hearing
        .then(() => this.#hear(message))
        .catch((error: unknown) => this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  async #hear(message: ClientMessage): Promise<void> {
    const member = this.#member;
    if (!this.#isOpen) return;
    if (message.type === 'hello') await this.#greet(message.token, message.away ?? false);
    else if (!member) throw new Refusal('unauthorised', 'The first message must be hello, with a token.');
    else if (message.type === 'away') this.roster.setAway(member, message.away);
    else send(this.socket, { type: 'pong' });
  }

  async #greet(token: string, isAway: boolean): Promise<void> {
    const { socket, roster } = this;
    const { store } = this.services;
    if (this.#member) throw new Refusal('invalid', 'This socket has already said hello.');
    const caller = await identify(store, token);
    if (!this.#isOpen) return;
    if (!store.isListening) throw new Refusal('unavailable', 'The database is out of reach.');
    if (roster.membersOf(caller.id).length >= MOST_PER_PLAYER)
      throw new Refusal('too-many', `A player can have ${MOST_PER_PLAYER} sockets.`);
    this.#member = { socket, caller, isAway };
    roster.add(this.#member);
    send(socket, { type: 'ready', now: Date.now() });
    // A sign-out during the first look would have found no socket to close.
    await identify(store, token);
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) this.services.log.error('socket-failed', error);
    const { code, message } =
      error instanceof Refusal ? error : new Refusal('unavailable', 'The server failed.');
    const reason = message.replace(/[^ -~]/g, '?').slice(0, LONGEST_REASON);
    this.socket.close(CODES[code] ?? CLOSED.restarting, reason);
  }
}

export const PING_EVERY = 25 * SECOND;
const LARGEST_MESSAGE = 1024;
const MOST_PER_ADDRESS = 500;
const FULL_FOR_SECONDS = 30;
const CLOSE_WITHIN = 2 * SECOND;

function refuseUpgrade(stream: Duplex, refusal: Refusal): void {
  const status = STATUSES[refusal.code];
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

/** Lets sockets in, within the limits, and sees them out. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  readonly #byAddress = new Map<string, number>();
  readonly #unanswered = new WeakSet<WebSocket>();

  constructor(
    private readonly roster: Roster,
    private readonly services: Services,
  ) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { settings, log } = this.services;
    try {
      const address = addressOf(request, settings.proxies);
      this.#checkWelcome(request, address);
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
      socket.on('pong', () => this.#unanswered.delete(socket));
      new Conversation(socket, this.roster, this.services).begin();
    });
  }

  /** A phone that loses its signal closes nothing. Pings also keep proxies from closing a quiet socket. */
  ping(): void {
    for (const socket of this.#server.clients) {
      if (this.#unanswered.has(socket)) socket.terminate();
      else socket.ping();
      this.#unanswered.add(socket);
    }
  }

  async close(): Promise<void> {
    const { clients } = this.#server;
    for (const socket of clients) socket.close(CLOSED.restarting, 'The server is stopping.');
    const patience = setTimeout(() => {
      for (const socket of clients) socket.terminate();
    }, CLOSE_WITHIN);
    this.#server.close();
    await once(this.#server, 'close');
    clearTimeout(patience);
  }

  #checkWelcome({ url }: IncomingMessage, address: string): void {
    const { settings, limits, store, stopping } = this.services;
    if (url?.split('?')[0] !== '/api/socket') throw new Refusal('unknown', 'The socket is at /api/socket.');
    limits.stranger.take(address);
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
