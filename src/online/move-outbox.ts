import { fateOf } from '../games/words/app/online/client.ts';
import type { OnlineGame } from '../games/words/online/protocol.ts';
import { RESIGN } from '../games/words/online/protocol.ts';
import { type Ask, isFinal } from './api.ts';
import type { Shelf } from './cached-store.ts';
import type { Games } from './games.ts';
import type { Move } from './storage.ts';

/** The outbox of moves, one for each game. The server takes a turn only once, so sending twice does no harm. */
export class Moves {
  readonly #shelf: Shelf<Move>;
  readonly #games: Games;
  readonly #ask: Ask;

  constructor(shelf: Shelf<Move>, games: Games, ask: Ask) {
    this.#shelf = shelf;
    this.#games = games;
    this.#ask = ask;
  }

  /** A view may show a move's fate before its answer comes. */
  pending(id: string): Move | undefined {
    const move = this.#unsettled(id);
    const game = this.#games.whole(id);
    return move && (!game || fateOf(move, game).is === 'open') ? move : undefined;
  }

  handedBack(id: string): { move: string; reason: string } | undefined {
    const { move, reason } = this.#shelf.get(id) ?? {};
    return move && reason ? { move, reason } : undefined;
  }

  dismiss(id: string): void {
    if (this.handedBack(id)) void this.#shelf.delete(id);
  }

  async add(id: string, turn: number, move: string): Promise<void> {
    const pending = this.pending(id);
    if (pending && pending.move !== move && move !== RESIGN) throw new Error('A move is already on its way.');
    await this.#shelf.set(id, { turn, move });
  }

  /** Rejects if any must be tried again. One game's trouble holds up no other. */
  async send(): Promise<void> {
    const results = await Promise.allSettled(this.#shelf.entries().map(([id]) => this.#sendOne(id)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  #unsettled(id: string): Move | undefined {
    const move = this.#shelf.get(id);
    return move?.reason ? undefined : move;
  }

  async #sendOne(id: string): Promise<void> {
    const move = this.#unsettled(id);
    if (!move) return;
    const game = this.#games.whole(id);
    const fate = game ? fateOf(move, game) : ({ is: 'open', turn: move.turn } as const);
    if (fate.is !== 'open') return this.#settle(id, move, fate.is === 'lost' ? fate.reason : undefined);
    try {
      const body = { turn: fate.turn, move: move.move };
      this.#games.accept(await this.#ask<OnlineGame>('POST', `games/${id}/moves`, body));
      await this.#settle(id, move);
    } catch (error) {
      if (!isFinal(error)) throw error;
      const told = error.game && fateOf(move, this.#games.accept(error.game));
      const isNews = told && (told.is !== 'open' || told.turn > fate.turn);
      await (isNews ? this.#sendOne(id) : this.#settle(id, move, error.message));
    }
  }

  /** With a reason, the move is handed back. A later move may have taken its place meanwhile. */
  async #settle(id: string, move: Move, reason?: string): Promise<void> {
    const held = this.#unsettled(id);
    if (held?.turn !== move.turn || held.move !== move.move) return;
    await (reason ? this.#shelf.set(id, { ...move, reason }) : this.#shelf.delete(id));
  }
}
