import { hasKind, RequestError } from './api.ts';
import { CLOSED, type ClientMessage, type ServerMessage } from './protocol.ts';
import { backOff } from './retry.ts';
import { Socket } from './socket.ts';

export type ConnectionState = 'connecting' | 'live' | 'polling' | 'offline';

/** How long a socket has to itself before polling begins. */
const HEAD_START_MS = 1_500;
const POLL_MS = { watching: 2_500, visible: 10_000, away: 60_000 };

interface ConnectionOwner {
  attention(): keyof typeof POLL_MS;
  received(message: ServerMessage): void;
  poll(): Promise<void>;
  changed(): void;
  signedOut(): void;
}

/** Keeps a socket open, and polls whenever there is none. */
export class Connection {
  state: ConnectionState = 'connecting';
  #socket?: Socket;
  #failures = 0;
  #isPolling = false;
  #isStopped = false;
  #socketTimer?: ReturnType<typeof setTimeout>;
  #pollTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly url: URL,
    private readonly token: string,
    private readonly owner: ConnectionOwner,
  ) {
    this.#pollIn(HEAD_START_MS);
    this.#connect();
  }

  /** The network or the player's attention has changed, so what was true of the connection may no longer be. */
  refresh(): void {
    this.#socket?.send({ type: 'away', away: this.owner.attention() === 'away' });
    if (this.state === 'live') this.#socket?.check();
    this.#pollIn(0);
    this.#connect();
  }

  /** It is lost unless the state is `live`. */
  send(message: ClientMessage): void {
    this.#socket?.send(message);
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
        this.url,
        () => ({ type: 'hello', token: this.token, away: this.owner.attention() === 'away' }),
        { received: (message) => this.#onMessage(message), lost: (code) => this.#onLost(code) },
      );
    } catch {
      // Some browsers throw where a policy forbids sockets.
      this.#pollIn(0);
    }
  }

  #onMessage(message: ServerMessage): void {
    if (message.type === 'ready') {
      this.#failures = 0;
      this.#setState('live');
    }
    this.owner.received(message);
  }

  #onLost(code?: number): void {
    this.#socket = undefined;
    clearTimeout(this.#socketTimer);
    this.#socketTimer = setTimeout(() => this.#connect(), backOff(this.#failures++));
    if (this.state === 'live') this.#setState('connecting');
    if (this.state === 'connecting' || navigator.onLine === false) this.#pollIn(0);
    if (code === CLOSED.signedOut) this.owner.signedOut();
  }

  #pollIn(delayMs: number): void {
    clearTimeout(this.#pollTimer);
    if (!this.#isStopped) this.#pollTimer = setTimeout(() => void this.#poll(), delayMs);
  }

  async #poll(): Promise<void> {
    if (this.state === 'live' || this.#isPolling) return;
    this.#isPolling = true;
    let waitMs = 0;
    try {
      await this.owner.poll();
      // The server is back, so its socket may be too.
      if (this.state === 'offline') this.#connect();
      this.#setStateUnlessLive('polling');
    } catch (error) {
      if (error instanceof RequestError) waitMs = error.waitMs;
      this.#setStateUnlessLive(hasKind(error, 'too-many') ? 'polling' : 'offline');
    }
    this.#isPolling = false;
    this.#pollIn(Math.max(waitMs, POLL_MS[this.owner.attention()]));
  }

  /** The socket may have opened during the poll. */
  #setStateUnlessLive(state: ConnectionState): void {
    if (this.state !== 'live') this.#setState(state);
  }

  #setState(state: ConnectionState): void {
    if (state === this.state) return;
    this.state = state;
    this.owner.changed();
  }
}
