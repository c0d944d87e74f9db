// The computer's moves in a local game, and the moves of a page's script that wait for them.

import type { ReactiveController } from 'lit';
import { streamKey } from '../../../core/random.ts';
import type { GameController } from '../../../ui/game-controller.ts';
import { chooseInWorkers } from '../engine/simulation-workers.ts';
import { isRuling } from '../rules/challenge.ts';
import { seatsInPlay } from '../rules/ending.ts';
import { humanSeats } from '../rules/players.ts';
import type { Setup, State, Turn } from '../rules/state.ts';
import { setOfBuiltInList } from '../rules/tile-sets/index.ts';
import { viewFor } from '../rules/view.ts';
import type { WordsAttributes } from './attributes.ts';
import type { LexiconLoader } from './lexicon-loader.ts';

type Game = GameController<Setup, State, Turn>;

/** An instant reply would land while the player is still watching their own play. */
const MIN_REPLY_MS = 650;
/** A challenge's outcome takes longer to read. */
const MIN_REPLY_TO_RULING_MS = 1500;

interface GameOwner {
  isShown(): boolean;
  /** Gives a move as the record will hold it, such as a challenge with its verdict. */
  checkMove(state: State, move: string): { move: string };
}

export function isComputersTurn(state: State | undefined): state is State {
  return state !== undefined && !state.over && state.players[state.toPlay]?.level !== undefined;
}

function replyDelay(state: State, signal: AbortSignal): Promise<void> {
  // People who have resigned are waiting only for the result.
  const people = humanSeats(state.players);
  const isAbandoned = people.length > 0 && people.every((seat) => state.resigned[seat]);
  if (isAbandoned || document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return Promise.resolve();
  const followsRuling = !state.challengeable && state.log.slice(-2).some(isRuling);
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, followsRuling ? MIN_REPLY_TO_RULING_MS : MIN_REPLY_MS);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Moves for every computer seat, while the board is on the page, shows this game and is not readonly. */
export class ComputerPlayer implements ReactiveController {
  /** The position that was last searched. It stays set after a failure, which a retry would only repeat. */
  #searched?: State;

  constructor(
    private readonly board: WordsAttributes,
    private readonly game: Game,
    private readonly lexicons: LexiconLoader,
    private readonly owner: GameOwner,
  ) {
    board.addController(this);
  }

  /** Whether it is a computer's turn, and the computer is able to take it. */
  isToMove(state: State | undefined): boolean {
    if (!isComputersTurn(state)) return false;
    if (this.board.readonly || !this.board.isConnected || !this.owner.isShown()) return false;
    return setOfBuiltInList(state.lexicon) !== undefined || this.lexicons.find(state) !== undefined;
  }

  /** Call when its search may have been cancelled. */
  searchAgain(): void {
    this.#searched = undefined;
    this.board.requestUpdate();
  }

  hostConnected(): void {
    this.searchAgain();
  }

  hostUpdated(): void {
    const state = this.isToMove(this.game.state) ? this.game.state : undefined;
    if (state === this.#searched) return;
    this.#searched = state;
    if (!state) return;
    // With only computers left, `ready` would otherwise wait for the whole game.
    if (seatsInPlay(state).every((seat) => state.players[seat]?.level)) setTimeout(() => this.#search(state));
    else this.#search(state);
  }

  #search(state: State): void {
    void this.game.search(async (current, signal) => {
      if (current === state && this.isToMove(state)) await this.#move(state, signal);
    });
  }

  async #move(state: State, signal: AbortSignal): Promise<void> {
    const level = state.players[state.toPlay]?.level;
    if (!level) return;
    // An undone move is redone, and not chosen again, so that the moves after it can be redone too.
    if (this.game.canRedo) {
      await this.game.redo();
      return;
    }
    const delay = replyDelay(state, signal);
    await this.lexicons.load(state);
    // The game's own seed would let the search work out the bag.
    const seed = String(streamKey(state.seed, 'computer'));
    const question = {
      view: viewFor(state, state.toPlay),
      lexicon: this.lexicons.require(state),
      level,
      seed,
    };
    const move = await chooseInWorkers(question, signal);
    await delay;
    signal.throwIfAborted();
    await this.game.play((current) =>
      current === state && this.isToMove(state) ? this.owner.checkMove(state, move) : undefined,
    );
  }
}

/** A queue of moves that wait for the computer's. In the game's own queue they would block the move that they wait for. */
export class WaitingMoves {
  #last?: Promise<boolean>;
  #cancellations = 0;

  constructor(private readonly game: Game) {}

  get isEmpty(): boolean {
    return this.#last === undefined;
  }

  /** Runs `play` once the computer has replied to the moves before it, unless it is cancelled first. */
  add(play: () => Promise<boolean>): Promise<boolean> {
    const cancellations = this.#cancellations;
    const played = Promise.resolve(this.#last)
      .then(() => this.game.whenIdle())
      .then(() => cancellations === this.#cancellations && play())
      .finally(() => {
        if (this.#last === played) this.#last = undefined;
      });
    this.#last = played;
    return played;
  }

  /** Call when the position that the moves were meant to follow is gone. */
  cancel(): void {
    this.#cancellations++;
    this.#last = undefined;
  }

  /** The game's `whenIdle`, with these moves included. */
  async whenIdle(flush: () => void): Promise<void> {
    await this.game.whenIdle(flush);
    while (this.#last) {
      await this.#last;
      await this.game.whenIdle(flush);
    }
  }
}
