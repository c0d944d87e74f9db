import { causeOf, codedError, englishOf, type Text } from '../core/coded-message.ts';
import { type Ask, isPermanentRefusal } from './api.ts';
import type { CachedStore } from './cached-store.ts';
import type { Games } from './games.ts';
import { causeField, type GameSummary, type GameView, withCause } from './protocol.ts';
import { RetryingJob } from './retry.ts';
import type { Move } from './storage.ts';

/** An `open` move can still be made, at that turn. */
export type MoveStatus = { is: 'made' } | { is: 'open'; turn: number } | { is: 'lost'; reason: Text };

/** What the outbox needs to know of a game's rules. */
export interface MoveRules<View> {
  /** What a view says of a move that may or may not have reached the server. */
  statusOf(move: Move, view: View): MoveStatus;
  /** The move that may take the place of one that is still on its way. */
  readonly resignation: string;
}

/** The outbox of moves, one for each game. The server takes a turn only once, so sending twice does no harm. */
export class MoveOutbox<View extends GameView> {
  /** Sends every waiting move, and tries again until it has. */
  readonly sending = new RetryingJob(() => this.#sendAll());

  constructor(
    private readonly store: CachedStore<Move>,
    private readonly games: Games<GameSummary, View>,
    private readonly ask: Ask,
    private readonly rules: MoveRules<View>,
  ) {}

  /** A view may show what became of a move before its answer comes. */
  pending(id: string): Move | undefined {
    const move = this.#unsettled(id);
    const game = this.games.view(id);
    return move && (!game || this.rules.statusOf(move, game).is === 'open') ? move : undefined;
  }

  handedBack(id: string): { move: string; reason: Text } | undefined {
    const held = this.store.get(id);
    const game = this.games.view(id);
    // A tab that runs an earlier version may be refused a move that this one has made.
    if (!held?.reason || (game && this.rules.statusOf(held, game).is === 'made')) return undefined;
    return { move: held.move, reason: withCause(held.reason, held.cause) };
  }

  dismiss(id: string): void {
    if (this.handedBack(id)) void this.store.delete(id);
  }

  /** Resolves once the move is stored. It is then sent once, now or later, or else handed back. */
  async add(id: string, turn: number, move: string): Promise<void> {
    const pending = this.pending(id);
    if (pending && pending.move !== move && move !== this.rules.resignation)
      throw codedError('move-already-sending', 'A move is already on its way.');
    await this.store.set(id, { turn, move });
    void this.sending.run();
  }

  /** Rejects if any must be tried again. One game's trouble holds up no other. */
  async #sendAll(): Promise<void> {
    const results = await Promise.allSettled(this.store.entries().map(([id]) => this.#sendOne(id)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  #unsettled(id: string): Move | undefined {
    const move = this.store.get(id);
    return move?.reason ? undefined : move;
  }

  async #sendOne(id: string): Promise<void> {
    const move = this.#unsettled(id);
    if (!move) return;
    const game = this.games.view(id);
    const status = game ? this.rules.statusOf(move, game) : ({ is: 'open', turn: move.turn } as const);
    if (status.is !== 'open') return this.#settle(id, move, status.is === 'lost' ? status.reason : undefined);
    try {
      const body = { turn: status.turn, move: move.move };
      this.games.accept(await this.ask<View>('POST', `games/${id}/moves`, body));
      await this.#settle(id, move);
    } catch (error) {
      if (!isPermanentRefusal(error)) throw error;
      const answered = error.game && this.rules.statusOf(move, this.games.accept(error.game as View));
      const isNews = answered && (answered.is !== 'open' || answered.turn > status.turn);
      await (isNews ? this.#sendOne(id) : this.#settle(id, move, causeOf(error)));
    }
  }

  /** With a reason, the move is handed back. A later move may have taken its place meanwhile. */
  async #settle(id: string, move: Move, reason?: Text): Promise<void> {
    const held = this.#unsettled(id);
    if (held?.turn !== move.turn || held.move !== move.move) return;
    await (reason
      ? this.store.set(id, { ...move, reason: englishOf(reason), ...causeField(reason) })
      : this.store.delete(id));
  }
}
