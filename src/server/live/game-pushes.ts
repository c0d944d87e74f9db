import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { ServerMessage } from '../../online/protocol.ts';
import { readChatPush } from '../games/chat.ts';
import { findJustMoved } from '../games/moves.ts';
import { findGames, type Game } from '../games/queries.ts';
import { viewOf } from '../games/views.ts';
import type { Change } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import type { ConnectedPlayers } from './connected-players.ts';

/** Few enough for PostgreSQL's connections to keep the statement prepared. */
const BATCH = 16;
/** While many games are changing, this wait lets one read serve several. */
const GATHER_MS = 20;

type GameChange = Extract<Change, { id: string }>;

/** Pushes games' changes to the players on this instance, in order. */
export class GamePushes {
  readonly #waiting: GameChange[] = [];
  #sending?: Promise<void>;

  constructor(
    private readonly db: Db,
    private readonly connected: ConnectedPlayers,
    private readonly onFailure: (error: unknown, players: string[]) => void,
  ) {}

  add(change: GameChange): void {
    const players = change.players.filter((player) => this.connected.has(player));
    if (players.length === 0) return;
    this.#waiting.push({ ...change, players });
    this.#sending ??= this.#sendAll();
  }

  async drain(): Promise<void> {
    await this.#sending;
  }

  async #sendAll(): Promise<void> {
    // A move's own request then finishes first, and leaves its game for the push.
    await nextTurn();
    while (this.#waiting.length > 0) {
      const changes = this.#waiting.splice(0, BATCH);
      const isBusy = new Set(changes.map(({ id }) => id)).size > 1;
      await this.#sendBatch(changes);
      if (isBusy && this.#waiting.length < BATCH) await sleep(GATHER_MS);
    }
    this.#sending = undefined;
  }

  async #sendBatch(changes: GameChange[]): Promise<void> {
    const known = changes.map((change) =>
      change.type === 'game' ? findJustMoved(change.id, change.version) : undefined,
    );
    const unknownIds = changes.filter((_, index) => !known[index]).map(({ id }) => id);
    const reading = findGames(this.db, [...new Set(unknownIds)]);
    for (const [index, change] of changes.entries()) {
      try {
        const game = known[index] ?? (await reading).find(({ id }) => id === change.id);
        await this.#send(change, game);
      } catch (error) {
        this.onFailure(error, change.players);
      }
    }
  }

  async #send(change: GameChange, game?: Game): Promise<void> {
    const { id, players } = change;
    if (change.type === 'removed') {
      for (const player of players) this.connected.send(player, { type: 'removed', id });
      return;
    }
    if (!game) return;
    for (const seat of game.seats.filter(({ player_id }) => players.includes(player_id))) {
      const push: ServerMessage =
        change.type === 'chat'
          ? await readChatPush(this.db, game, seat, change.number)
          : { type: 'game', game: viewOf(game, seat) };
      this.connected.send(seat.player_id, push);
    }
  }
}
