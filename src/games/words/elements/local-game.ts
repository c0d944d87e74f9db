import { type Change, GameController } from '../../../ui/game-controller.ts';
import { engine } from '../engine/index.ts';
import type { State, Turn, View } from '../rules/state.ts';
import type { WordsBoard } from './board.ts';
import { Commands } from './commands.ts';
import { Opponent } from './computer-player.ts';
import type { Game } from './game.ts';
import type { News, Source } from './game-source.ts';
import type { Desk } from './move-draft.ts';
import type { Reactions } from './reactions.ts';
import { Seating } from './seating.ts';
import { WaitingMoves } from './waiting-moves.ts';
import type { WordList } from './word-list.ts';

export interface LocalParts {
  board: WordsBoard;
  words: WordList;
  desk: Desk;
  reactions: Reactions;
  /** Whether this is the game on show. */
  isInUse(): boolean;
  changed(news: News): void;
  failed(message: string): void;
}

/** The game that a board holds itself, with its history and its computer players. */
export class LocalSource implements Source {
  readonly isRemote = false;
  readonly isSending = false;
  readonly game: Game;
  readonly commands: Commands;
  readonly #seating: Seating;
  readonly #opponent: Opponent;
  readonly #waiting: WaitingMoves;
  readonly #parts: LocalParts;

  constructor(parts: LocalParts) {
    const { board, words, desk, reactions, isInUse, failed } = parts;
    const game: Game = new GameController(engine, {
      changed: (change) => this.#onChange(change),
      failed,
      clock: () => undefined,
    });
    const seating = new Seating(board);
    const opponent = new Opponent(board, game, words, isInUse);
    const waiting = new WaitingMoves(game);
    this.game = game;
    this.commands = new Commands({ game, words, opponent, waiting, seating, desk, reactions });
    this.#seating = seating;
    this.#opponent = opponent;
    this.#waiting = waiting;
    this.#parts = parts;
  }

  get view(): View | undefined {
    return this.game.state && this.#seating.viewOf(this.game.state);
  }

  get isWatching(): boolean {
    return this.game.state !== undefined && this.#seating.isWatching(this.game.state);
  }

  get isOpen(): boolean {
    return this.game.state !== undefined && !this.game.loading && !this.isWatching;
  }

  get isThinking(): boolean {
    return this.#opponent.owns(this.game.state);
  }

  get awaitsHandOver(): boolean {
    return this.game.state !== undefined && this.#seating.awaitsHandOver(this.game.state);
  }

  play(move: string): Promise<boolean> {
    return this.commands.play(move);
  }

  playNow(move: string): Promise<boolean> {
    return this.commands.playNow(move);
  }

  inTurn(act: () => void): void {
    this.game.enqueue(act);
  }

  /** Shows the next person's tiles. */
  reveal(): void {
    if (this.game.state) this.#seating.reveal(this.game.state);
  }

  /** Drops any hint. The computer starts its own search again. */
  cancelSearches(): void {
    this.game.cancelSearches();
    this.#opponent.wake();
  }

  /** Call when another game takes this one's place on the board. */
  setAside(): void {
    this.cancelSearches();
    this.#waiting.drop();
    this.#seating.conceal();
  }

  /** Resolves when no command, search or waiting move is left. */
  drain(flush: () => void): Promise<void> {
    return this.#waiting.drain(flush);
  }

  #onChange({ cause, step, kept }: Change<State, Turn>): void {
    if (!kept) {
      if (!step || cause === 'undo') this.#waiting.drop();
      this.#seating.conceal();
    }
    if (!this.#parts.isInUse()) return;
    this.#parts.changed({
      cause: cause as News['cause'],
      move: step?.move,
      events: step?.events ?? [],
      turns: cause === 'undo' ? undefined : step?.events.slice(0, 1),
      isNewGame: !step && !kept,
      isKept: kept,
    });
  }
}
