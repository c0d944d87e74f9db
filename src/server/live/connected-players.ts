import type { WebSocket } from 'ws';
import type { ServerMessage } from '../../games/words/online/protocol.ts';
import type { Caller } from '../players.ts';
import type { Presence } from './presence.ts';

/** A client that lets this many bytes pile up has stopped reading. It catches up when it reconnects. */
const MOST_UNSENT = 1_000_000;

/** A socket that has said who it is. */
export interface Member {
  socket: WebSocket;
  caller: Caller;
  isAway: boolean;
}

export function send(socket: WebSocket, message: ServerMessage): void {
  if (socket.bufferedAmount > MOST_UNSENT) socket.terminate();
  else socket.send(JSON.stringify(message));
}

/** The players who are connected to this instance. */
export class Roster {
  readonly #members = new Map<string, Member[]>();

  constructor(private readonly presence: Presence) {}

  membersOf(player: string): readonly Member[] {
    return this.#members.get(player) ?? [];
  }

  has(player: string): boolean {
    return this.#members.has(player);
  }

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  add(member: Member): void {
    const { id } = member.caller;
    this.#members.set(id, [...this.membersOf(id), member]);
    this.renew([id]);
  }

  remove(member: Member): void {
    const { id } = member.caller;
    this.setAway(member, true);
    const others = this.membersOf(id).filter((other) => other !== member);
    if (others.length > 0) this.#members.set(id, others);
    else this.#members.delete(id);
  }

  setAway(member: Member, isAway: boolean): void {
    if (member.isAway === isAway) return;
    member.isAway = isAway;
    const { id } = member.caller;
    if (this.#isHere(id)) this.presence.renew(id);
    else this.presence.release(id);
  }

  /** Renews the presence of those who have the app on screen. */
  renew(players: Iterable<string> = this.#members.keys()): void {
    for (const player of players) if (this.#isHere(player)) this.presence.renew(player);
  }

  send(player: string, message: ServerMessage): void {
    for (const { socket } of this.membersOf(player)) send(socket, message);
  }

  /** The clients reconnect, and catch up. */
  close(code: number, reason: string, players: Iterable<string> = this.#members.keys()): void {
    for (const player of players) for (const { socket } of this.membersOf(player)) socket.close(code, reason);
  }

  #isHere(player: string): boolean {
    return this.membersOf(player).some(({ isAway }) => !isAway);
  }
}
