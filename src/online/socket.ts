import type { ClientMessage, ServerMessage } from './protocol.ts';

/** A socket that has been silent for this long is pinged, and one that then stays silent is dead. */
const QUIET_MS = 25_000;
const ANSWER_MS = 8_000;

interface SocketEvents {
  received(message: ServerMessage): void;
  /** There is no code if the socket merely went silent. */
  lost(code?: number): void;
}

/** One WebSocket, from its greeting to its end. */
export class Socket {
  readonly #socket: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    url: URL,
    hello: () => ClientMessage,
    private readonly events: SocketEvents,
  ) {
    this.#socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    this.#socket.onopen = () => this.send(hello());
    this.#socket.onclose = ({ code }) => this.#lose(code);
    this.#socket.onerror = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      this.#after(QUIET_MS, () => this.check());
      events.received(JSON.parse(data));
    };
    this.#after(ANSWER_MS, () => this.#lose());
  }

  send(message: ClientMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  check(): void {
    this.send({ type: 'ping' });
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** Nothing more is reported. */
  close(): void {
    clearTimeout(this.#timer);
    Object.assign(this.#socket, { onopen: null, onclose: null, onerror: null, onmessage: null });
    this.#socket.close();
  }

  #lose(code?: number): void {
    this.close();
    this.events.lost(code);
  }

  #after(delayMs: number, run: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, delayMs);
  }
}
