import type { TurnBoard } from '../../../turn/index.ts';
import { formatRecord } from '../../../turn/rules/index.ts';
import type { Trace } from '../../../turn/workshop.ts';

const PAUSE_BETWEEN_MOVES_MS = 350;

/** Moves a read-only board through a game: a step is animated, and a jump is immediate. */
export class Playback {
  readonly board: TurnBoard = document.createElement('turn-board');
  /** How many of the game's turns the board has been asked to show. */
  turn = 0;
  playing = false;
  readonly #trace: Trace;
  readonly #changed: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(trace: Trace, changed: () => void, signal: AbortSignal) {
    this.#trace = trace;
    this.#changed = changed;
    this.board.readonly = true;
    this.#load();
    this.board.addEventListener('turn-tally', () => this.#onTally());
    document.addEventListener('visibilitychange', () => this.pause(), { signal });
    signal.addEventListener('abort', () => this.pause());
  }

  get length(): number {
    return this.#trace.state.turns;
  }

  play(): void {
    if (this.turn === this.length) this.goTo(0);
    else this.#moveTo(this.turn + 1);
    this.playing = true;
    this.#changed();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
    this.#changed();
  }

  goTo(turn: number): void {
    this.#moveTo(Math.max(0, Math.min(this.length, turn)));
    this.pause();
  }

  #moveTo(turn: number): void {
    const from = this.turn;
    this.turn = turn;
    if (turn === from + 1) void this.board.play(this.#trace.record.moves[from] ?? '');
    else if (turn === from - 1) void this.board.undo();
    else if (turn !== from) this.#load();
  }

  #load(): void {
    const { record } = this.#trace;
    this.board.record = formatRecord({ ...record, moves: record.moves.slice(0, this.turn), undone: [] });
  }

  #onTally(): void {
    if (this.playing && this.board.settled) {
      clearTimeout(this.#timer);
      if (this.turn === this.length) this.playing = false;
      else this.#timer = setTimeout(() => this.play(), PAUSE_BETWEEN_MOVES_MS);
    }
    this.#changed();
  }
}
