import { formatRecord, type GameRecord } from '../../core/record.ts';

/** Moves a read-only board through a game: a step is animated, and a jump is immediate. */
export abstract class Playback {
  abstract readonly board: { record: string; undo(): unknown };
  readonly length: number;
  /** How many of the game's turns the board has been asked to show. */
  turn = 0;
  playing = false;
  readonly #changed: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(length: number, changed: () => void, signal: AbortSignal) {
    this.length = length;
    this.#changed = changed;
    document.addEventListener('visibilitychange', () => this.pause(), { signal });
    signal.addEventListener('abort', () => this.pause());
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

  /** Plays the move that leads to `turn`. */
  protected abstract step(): void;

  /** The game as it stands at `turn`. */
  protected abstract recordSoFar(): GameRecord<unknown>;

  protected load(): void {
    this.board.record = formatRecord(this.recordSoFar());
  }

  /** To be called once the board shows a move. If the game is playing, the next comes after `delay` milliseconds. */
  protected playOnAfter(delay: number): void {
    clearTimeout(this.#timer);
    if (this.turn === this.length) this.playing = false;
    if (this.playing) this.#timer = setTimeout(() => this.play(), delay);
  }

  #moveTo(turn: number): void {
    const from = this.turn;
    this.turn = turn;
    if (turn === from + 1) this.step();
    else if (turn === from - 1) void this.board.undo();
    else if (turn !== from) this.load();
  }
}
