import { CLOSED, type ServerMessage } from '../../games/words/online/protocol.ts';
import { readMessages } from '../games/chat.ts';
import { findGame, type Seat } from '../games/queries.ts';
import { chatStandingOf, viewOf } from '../games/views.ts';
import type { Log } from '../log.ts';
import type { Listener, News } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import type { Roster } from './connected-players.ts';

const MISSED = 'A push may have been missed. Reconnect.';

/** Turns the database's news into pushes for the players on this instance. */
export class Pusher implements Listener {
  /** By subject, the last push that is under way. */
  readonly #queues = new Map<string, Promise<void>>();

  constructor(
    private readonly db: Db,
    private readonly roster: Roster,
    private readonly log: Log,
  ) {}

  hear(news: News): void {
    const { roster } = this;
    if (news.type === 'signed-out') {
      for (const { socket, caller } of roster.membersOf(news.player))
        if (caller.device === news.device) socket.close(CLOSED.signedOut, 'This device has been signed out.');
    } else if (news.type === 'presence') {
      // Another instance may have let go of a player who is still on this one.
      if (!news.present) roster.renew(news.players);
      if (!roster.isEmpty) this.#inTurn('presence', [], () => this.#pushPresence(news.players, news.present));
    } else {
      const players = news.players.filter((player) => roster.has(player));
      if (players.length > 0) this.#inTurn(news.id, players, () => this.#pushGame(news, players));
    }
  }

  deafened(): void {
    this.roster.close(CLOSED.restarting, MISSED);
  }

  async drain(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  /** Each push reads the database, so those about one subject wait for each other, to stay in order. */
  #inTurn(subject: string, players: string[], push: () => Promise<void>): void {
    const done = (this.#queues.get(subject) ?? Promise.resolve())
      .then(push)
      .catch((error: unknown) => {
        this.log.error('push-failed', error);
        this.roster.close(CLOSED.restarting, MISSED, players);
      })
      .finally(() => {
        if (this.#queues.get(subject) === done) this.#queues.delete(subject);
      });
    this.#queues.set(subject, done);
  }

  async #pushGame(news: Extract<News, { id: string }>, players: string[]): Promise<void> {
    const { id } = news;
    if (news.type === 'removed') {
      for (const player of players) this.roster.send(player, { type: 'removed', id });
      return;
    }
    const game = await findGame(this.db, id);
    if (!game) return;
    const number = news.type === 'chat' ? news.number : undefined;
    const [message] = number === undefined ? [] : await readMessages(this.db, id, number, number);
    const pushFor = (seat: Seat): ServerMessage =>
      news.type === 'chat'
        ? { type: 'chat', id, chat: chatStandingOf(game, seat), message }
        : { type: 'game', game: viewOf(game, seat) };
    for (const seat of game.seats)
      if (players.includes(seat.player_id)) this.roster.send(seat.player_id, pushFor(seat));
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
      this.roster.send(watcher, { type: 'presence', id, seat, present });
  }
}
