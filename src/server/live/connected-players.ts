import type { WebSocket } from 'ws';
import type { ServerMessage } from '../../online/protocol.ts';
import type { Caller } from '../players.ts';
import type { Presence } from './presence.ts';

/** A client that lets this many bytes pile up has stopped reading. It catches up when it reconnects. */
const MOST_UNSENT = 1_000_000;

/** A socket that has said who it is. */
export interface PlayerSocket {
  socket: WebSocket;
  caller: Caller;
  isAway: boolean;
}

export function send(socket: WebSocket, message: ServerMessage): void {
  if (socket.bufferedAmount > MOST_UNSENT) socket.terminate();
  else socket.send(JSON.stringify(message));
}

/** The players who are connected to this instance. */
export class ConnectedPlayers {
  readonly #sockets = new Map<string, PlayerSocket[]>();

  constructor(private readonly presence: Presence) {}

  socketsOf(player: string): readonly PlayerSocket[] {
    return this.#sockets.get(player) ?? [];
  }

  has(player: string): boolean {
    return this.#sockets.has(player);
  }

  get isEmpty(): boolean {
    return this.#sockets.size === 0;
  }

  add(playerSocket: PlayerSocket): void {
    const { id } = playerSocket.caller;
    this.#sockets.set(id, [...this.socketsOf(id), playerSocket]);
    this.renew([id]);
  }

  remove(playerSocket: PlayerSocket): void {
    const { id } = playerSocket.caller;
    this.setAway(playerSocket, true);
    const others = this.socketsOf(id).filter((other) => other !== playerSocket);
    if (others.length > 0) this.#sockets.set(id, others);
    else this.#sockets.delete(id);
  }

  setAway(playerSocket: PlayerSocket, isAway: boolean): void {
    if (playerSocket.isAway === isAway) return;
    playerSocket.isAway = isAway;
    const { id } = playerSocket.caller;
    if (this.#isHere(id)) this.presence.renew(id);
    else this.presence.release(id);
  }

  /** Renews the presence of those who have the app on screen. */
  renew(players: string[]): void {
    for (const player of players) if (this.#isHere(player)) this.presence.renew(player);
  }

  send(player: string, message: ServerMessage): void {
    for (const { socket } of this.socketsOf(player)) send(socket, message);
  }

  /** The clients reconnect, and catch up. */
  close(code: number, reason: string, players: Iterable<string> = this.#sockets.keys()): void {
    for (const player of players) for (const { socket } of this.socketsOf(player)) socket.close(code, reason);
  }

  #isHere(player: string): boolean {
    return this.socketsOf(player).some(({ isAway }) => !isAway);
  }
}
