import { CLOSED, type ServerMessage } from '../../online/protocol.ts';
import { readChatPush } from '../games/chat.ts';
import { findGame } from '../games/queries.ts';
import { viewOf } from '../games/views.ts';
import type { Log } from '../log.ts';
import type { Change, Listener } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import type { ConnectedPlayers } from './connected-players.ts';

const MISSED = 'A push may have been missed. Reconnect.';

/** Turns the database's changes into pushes for the players on this instance. */
export class Pusher implements Listener {
  /** By subject, the last push that is under way. */
  readonly #queues = new Map<string, Promise<void>>();

  constructor(
    private readonly db: Db,
    private readonly connected: ConnectedPlayers,
    private readonly log: Log,
  ) {}

  onChange(change: Change): void {
    const { connected } = this;
    if (change.type === 'signed-out') {
      for (const { socket, caller } of connected.socketsOf(change.player))
        if (caller.device === change.device)
          socket.close(CLOSED.signedOut, 'This device has been signed out.');
    } else if (change.type === 'banned') {
      connected.close(CLOSED.unauthorised, 'The host has banned this player.', [change.player]);
    } else if (change.type === 'outage') {
      this.onChangesMissed();
    } else if (change.type === 'renamed') {
      connected.send(change.player, { type: 'renamed', name: change.name });
    } else if (change.type === 'invitations' || change.type === 'withheld') {
      for (const player of change.players) connected.send(player, { type: change.type });
    } else if (change.type === 'presence') {
      // Another instance may have let go of a player who is still on this one.
      if (!change.present) connected.renew(change.players);
      if (!connected.isEmpty)
        this.#enqueue('presence', [], () => this.#pushPresence(change.players, change.present));
    } else {
      const players = change.players.filter((player) => connected.has(player));
      if (players.length > 0) this.#enqueue(change.id, players, () => this.#pushGame(change, players));
    }
  }

  onChangesMissed(): void {
    this.connected.close(CLOSED.restarting, MISSED);
  }

  async drain(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  /** Each push reads the database, so those about one subject wait for each other, to stay in order. */
  #enqueue(subject: string, players: string[], push: () => Promise<void>): void {
    const done = (this.#queues.get(subject) ?? Promise.resolve())
      .then(push)
      .catch((error: unknown) => {
        this.log.error('push-failed', error);
        this.connected.close(CLOSED.restarting, MISSED, players);
      })
      .finally(() => {
        if (this.#queues.get(subject) === done) this.#queues.delete(subject);
      });
    this.#queues.set(subject, done);
  }

  async #pushGame(change: Extract<Change, { id: string }>, players: string[]): Promise<void> {
    const { id } = change;
    if (change.type === 'removed') {
      for (const player of players) this.connected.send(player, { type: 'removed', id });
      return;
    }
    const game = await findGame(this.db, id);
    if (!game) return;
    for (const seat of game.seats.filter(({ player_id }) => players.includes(player_id))) {
      const push: ServerMessage =
        change.type === 'chat'
          ? await readChatPush(this.db, game, seat, change.number)
          : { type: 'game', game: viewOf(game, seat) };
      this.connected.send(seat.player_id, push);
    }
  }

  async #pushPresence(players: string[], present: boolean): Promise<void> {
    const watchers = await this.db
      .selectFrom('seats')
      .innerJoin('seats as other', 'other.game_id', 'seats.game_id')
      .select(['seats.game_id as id', 'seats.seat', 'other.player_id as watcher'])
      .where('seats.player_id', 'in', players)
      .whereRef('other.seat', '!=', 'seats.seat')
      .where('seats.hidden', '=', 0)
      .where('other.hidden', '=', 0)
      .execute();
    for (const { id, seat, watcher } of watchers)
      this.connected.send(watcher, { type: 'presence', id, seat, present });
  }
}
