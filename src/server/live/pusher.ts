import { CLOSED } from '../../online/protocol.ts';
import type { Log } from '../log.ts';
import type { Change, Listener } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import type { ConnectedPlayers } from './connected-players.ts';
import { GamePushes } from './game-pushes.ts';

const MISSED = 'A push may have been missed. Reconnect.';

/** Turns the database's changes into pushes for the players on this instance. */
export class Pusher implements Listener {
  readonly #games: GamePushes;
  /** Each push of presence reads the database, so it waits for the one before, to stay in order. */
  #presence = Promise.resolve();

  constructor(
    private readonly db: Db,
    private readonly connected: ConnectedPlayers,
    private readonly log: Log,
  ) {
    this.#games = new GamePushes(db, connected, (error, players) => this.#fail(error, players));
  }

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
        this.#presence = this.#presence
          .then(() => this.#pushPresence(change.players, change.present))
          .catch((error: unknown) => this.#fail(error, []));
    } else {
      this.#games.add(change);
    }
  }

  onChangesMissed(): void {
    this.connected.close(CLOSED.restarting, MISSED);
  }

  async drain(): Promise<void> {
    await Promise.all([this.#games.drain(), this.#presence]);
  }

  #fail(error: unknown, players: string[]): void {
    this.log.error('push-failed', error);
    this.connected.close(CLOSED.restarting, MISSED, players);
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
