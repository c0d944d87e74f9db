import type { ReactiveController, ReactiveElement } from 'lit';
import { streamKey } from '../../../core/random.ts';
import { searchEngine } from '../engine/index.ts';
import { seatsInPlay } from '../rules/ending.ts';
import { humanSeats } from '../rules/players.ts';
import { STANDARD_LEXICON, type State } from '../rules/state.ts';
import { viewFor } from '../rules/view.ts';
import { type Game, isComputersTurn } from './game.ts';
import type { WordList } from './word-list.ts';

/** An instant reply would land while the player is still watching their own play. */
const LEAST_THOUGHT_MS = 650;

function pause(state: State, signal: AbortSignal): Promise<void> {
  // People who have resigned are waiting only for the result.
  const people = humanSeats(state.players);
  const isAbandoned = people.length > 0 && people.every((seat) => state.resigned[seat]);
  if (isAbandoned || document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LEAST_THOUGHT_MS);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Makes the computer's moves, while the board is on the page and open to play. */
export class Opponent implements ReactiveController {
  readonly #board: ReactiveElement & { readonly: boolean };
  readonly #game: Game;
  readonly #words: WordList;
  readonly #isOnShow: () => boolean;
  /** The position that a move has been sought for. It stays after a failure, which would only happen again. */
  #asked?: State;

  constructor(
    board: ReactiveElement & { readonly: boolean },
    game: Game,
    words: WordList,
    isOnShow: () => boolean,
  ) {
    this.#board = board;
    this.#game = game;
    this.#words = words;
    this.#isOnShow = isOnShow;
    board.addController(this);
  }

  /** Whether the next move is this one's to make. */
  owns(state: State | undefined): boolean {
    if (!isComputersTurn(state) || this.#board.readonly || !this.#board.isConnected) return false;
    if (!this.#isOnShow()) return false;
    return state.lexicon === STANDARD_LEXICON || this.#words.find(state) !== undefined;
  }

  /** Call when its search may have been dropped. */
  wake(): void {
    this.#asked = undefined;
    this.#board.requestUpdate();
  }

  hostConnected(): void {
    this.wake();
  }

  hostUpdated(): void {
    const { state } = this.#game;
    const turn = this.owns(state) ? state : undefined;
    if (turn === this.#asked) return;
    this.#asked = turn;
    if (!turn) return;
    // With no person left to wait for, `ready` would otherwise wait out the whole game.
    if (seatsInPlay(turn).every((seat) => turn.players[seat]?.level)) setTimeout(() => this.#seek(turn));
    else this.#seek(turn);
  }

  #seek(turn: State): void {
    void this.#game.search(async (state, signal) => {
      if (state === turn && this.owns(turn)) await this.#move(turn, signal);
    });
  }

  async #move(state: State, signal: AbortSignal): Promise<void> {
    const level = state.players[state.toPlay]?.level;
    if (!level) return;
    // A move that was taken back is made again, so that the ones after it can be too.
    if (this.#game.canRedo) {
      await this.#game.redo();
      return;
    }
    const thought = pause(state, signal);
    await this.#words.load();
    // The game's own seed would give the bag away.
    const seed = String(streamKey(state.seed, 'computer'));
    const question = { view: viewFor(state, state.toPlay), lexicon: this.#words.require(state), level, seed };
    const { move } = await searchEngine.ask('choose', question, signal);
    await thought;
    signal.throwIfAborted();
    await this.#game.play((current) => (current === state && this.owns(state) ? { move } : undefined));
  }
}
