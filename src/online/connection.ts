import { CLOSED, type ServerMessage } from '../games/words/online/protocol.ts';
import { Failure, hasCode } from './api.ts';
import { backOff } from './retry.ts';
import { Socket } from './socket.ts';

export type Connection = 'connecting' | 'live' | 'polling' | 'offline';

/** How long a socket has to itself before polling begins. */
const HEAD_START_MS = 1_500;
const POLL_MS = { watching: 2_500, visible: 10_000, away: 60_000 };

export interface LinkOwner {
  attention(): keyof typeof POLL_MS;
  heard(message: ServerMessage): void;
  poll(): Promise<void>;
  changed(): void;
  signedOut(): void;
}

/** Keeps a socket open, and polls whenever there is none. */
export class Link {
  connection: Connection = 'connecting';
  readonly #url: URL;
  readonly #token: string;
  readonly #owner: LinkOwner;
  #socket?: Socket;
  #failures = 0;
  #isPolling = false;
  #isStopped = false;
  #socketTimer?: ReturnType<typeof setTimeout>;
  #pollTimer?: ReturnType<typeof setTimeout>;

  constructor(url: URL, token: string, owner: LinkOwner) {
    this.#url = url;
    this.#token = token;
    this.#owner = owner;
    this.#pollIn(HEAD_START_MS);
    this.#connect();
  }

  /** The network or the player's attention has changed, so what was true of the link may no longer be. */
  wake(): void {
    this.#socket?.send({ type: 'away', away: this.#owner.attention() === 'away' });
    if (this.connection === 'live') this.#socket?.check();
    this.#pollIn(0);
    this.#connect();
  }

  /** The network has gone, which a socket can take minutes to notice. */
  drop(): void {
    this.#socket?.close();
    this.#onLost();
  }

  stop(): void {
    this.#isStopped = true;
    this.#socket?.close();
    clearTimeout(this.#socketTimer);
    clearTimeout(this.#pollTimer);
  }

  #connect(): void {
    if (this.#socket || this.#isStopped || navigator.onLine === false) return;
    clearTimeout(this.#socketTimer);
    try {
      this.#socket = new Socket(
        this.#url,
        () => ({ type: 'hello', token: this.#token, away: this.#owner.attention() === 'away' }),
        { heard: (message) => this.#onMessage(message), lost: (code) => this.#onLost(code) },
      );
    } catch {
      // Some browsers throw where a policy forbids sockets.
      this.#pollIn(0);
    }
  }

  #onMessage(message: ServerMessage): void {
    if (message.type === 'ready') {
      this.#failures = 0;
      this.#become('live');
    }
    this.#owner.heard(message);
  }

  #onLost(code?: number): void {
    this.#socket = undefined;
    clearTimeout(this.#socketTimer);
    this.#socketTimer = setTimeout(() => this.#connect(), backOff(this.#failures++));
    if (this.connection === 'live') this.#become('connecting');
    if (this.connection === 'connecting' || navigator.onLine === false) this.#pollIn(0);
    if (code === CLOSED.signedOut) this.#owner.signedOut();
  }

  #pollIn(delayMs: number): void {
    clearTimeout(this.#pollTimer);
    if (!this.#isStopped) this.#pollTimer = setTimeout(() => void this.#poll(), delayMs);
  }

  async #poll(): Promise<void> {
    if (this.connection === 'live' || this.#isPolling) return;
    this.#isPolling = true;
    let waitMs = 0;
    try {
      await this.#owner.poll();
      // The server is back, so its socket may be too.
      if (this.connection === 'offline') this.#connect();
      this.#settleFor('polling');
    } catch (error) {
      if (error instanceof Failure) waitMs = error.waitMs;
      this.#settleFor(hasCode(error, 'too-many') ? 'polling' : 'offline');
    }
    this.#isPolling = false;
    this.#pollIn(Math.max(waitMs, POLL_MS[this.#owner.attention()]));
  }

  /** The socket may have opened during the poll. */
  #settleFor(connection: Connection): void {
    if (this.connection !== 'live') this.#become(connection);
  }

  #become(connection: Connection): void {
    if (connection === this.connection) return;
    this.connection = connection;
    this.#owner.changed();
  }
}
