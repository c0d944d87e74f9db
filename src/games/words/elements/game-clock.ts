// The players' clocks: a local game's, which the board keeps, and a remote game's, which it only shows.

import type { ReactiveController } from 'lit';
import type { GameController } from '../../../ui/game-controller.ts';
import { OnScreen } from '../../../ui/on-screen.ts';
import { timeLeft, timeUntilLoss, withOvertime } from '../rules/clock.ts';
import { TIMEOUT } from '../rules/parse-move.ts';
import type { PublicState, Setup, State, Turn } from '../rules/state.ts';
import { untilNextReading } from '../view/clock-text.ts';
import type { WordsAttributes, WordsClocks } from './attributes.ts';

/** Counts on from a reading of the clocks, and updates the board whenever the one that runs would read differently. */
class Stopwatch implements ReactiveController {
  #reading: WordsClocks = { used: [] };
  #readAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly board: WordsAttributes) {
    board.addController(this);
  }

  get running(): number | undefined {
    return this.#reading.running;
  }

  /** In whole milliseconds. */
  get used(): number[] {
    const elapsed = performance.now() - this.#readAt;
    return this.#reading.used.map((time, seat) => Math.round(seat === this.running ? time + elapsed : time));
  }

  set(reading: WordsClocks): void {
    this.#reading = reading;
    this.#readAt = performance.now();
    this.#schedule();
  }

  hostConnected(): void {
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const used = this.used[this.running ?? -1];
    if (used === undefined || !this.board.isConnected) return;
    const tick = (): void => {
      this.#schedule();
      this.board.requestUpdate();
    };
    this.#timer = setTimeout(tick, untilNextReading(-used));
  }
}

function timesLeft(game: PublicState | undefined, used: readonly number[]): number[] | undefined {
  const minutes = game?.clock;
  return minutes && used.length === game.players.length
    ? used.map((time) => timeLeft(minutes, time))
    : undefined;
}

/** Runs the clock of the side to move while the game can be seen and played, and ends the game of one who runs out. */
export class LocalClock implements ReactiveController {
  readonly #stopwatch: Stopwatch;
  readonly #onScreen: OnScreen;

  /** `isPlayable` is false while the game waits for something other than a player's thought. */
  constructor(
    private readonly board: WordsAttributes,
    private readonly game: GameController<Setup, State, Turn>,
    private readonly isPlayable: (state: State) => boolean,
  ) {
    board.addController(this);
    this.#stopwatch = new Stopwatch(board);
    this.#onScreen = new OnScreen(board, this.#update);
  }

  /** Undefined in a game without a clock. A timer can be late, but nobody uses more time than loses the game. */
  get used(): number[] | undefined {
    const minutes = this.game.state?.clock;
    if (!minutes) return undefined;
    return this.#stopwatch.used.map((time) => Math.min(time, timeUntilLoss(minutes, 0)));
  }

  get timeLeft(): number[] | undefined {
    return timesLeft(this.game.state, this.used ?? []);
  }

  /** The move with any overtime, or `timeout` if it comes too late. */
  stamp(state: State, move: string): string {
    const { used } = this;
    if (!state.clock || !used) return move;
    return withOvertime(this.#isOutOfTime(state) ? TIMEOUT : move, state.clock, used);
  }

  /** Call after each change to the game. Another game's clocks are those of its record. Undo gives no time back. */
  onChange(isOtherGame: boolean): void {
    const { state, record } = this.game;
    const recorded = state?.players.map((_, seat) => record?.clocks?.[seat] ?? 0) ?? [];
    this.#stopwatch.set({ used: isOtherGame ? recorded : this.#stopwatch.used, running: this.#seatToTime });
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#update);
  }

  hostUpdated(): void {
    this.#update();
    this.#endIfOutOfTime();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#update);
  }

  get #seatToTime(): number | undefined {
    const { state } = this.game;
    if (!state?.clock || state.over || !this.isPlayable(state)) return undefined;
    const isSeen = this.#onScreen.isVisible && !document.hidden;
    return isSeen && !this.board.paused && !this.board.readonly ? state.toPlay : undefined;
  }

  /** A clock that stops is saved in the record, so that a reload gives no time back. */
  readonly #update = (): void => {
    const running = this.#seatToTime;
    if (running === this.#stopwatch.running) return;
    this.#stopwatch.set({ used: this.#stopwatch.used, running });
    if (running === undefined) void this.game.recordPause();
  };

  #isOutOfTime({ clock, toPlay }: State): boolean {
    return clock !== undefined && timeUntilLoss(clock, this.used?.[toPlay] ?? 0) <= 0;
  }

  #endIfOutOfTime(): void {
    const { state } = this.game;
    if (!state || this.#stopwatch.running === undefined || !this.#isOutOfTime(state)) return;
    void this.game.play((current) => (current === state ? { move: this.stamp(state, TIMEOUT) } : undefined));
  }
}

export function validateClocks(clocks: unknown): string | undefined {
  const { used, running } = Object(clocks);
  const isTime = (time: number): boolean => Number.isFinite(time) && time >= 0;
  const isValid =
    Array.isArray(used) &&
    used.every(isTime) &&
    (running == null || (Number.isInteger(running) && running in used));
  return clocks == null || isValid
    ? undefined
    : 'clocks must have used, a list of milliseconds, and may have running, a seat.';
}

/** Counts on from the board's `clocks`. Whoever holds the game decides when a player has run out. */
export class RemoteClock {
  readonly #stopwatch: Stopwatch;

  constructor(private readonly board: WordsAttributes) {
    this.#stopwatch = new Stopwatch(board);
  }

  timeLeft(game: PublicState | undefined): number[] | undefined {
    return timesLeft(game, this.#stopwatch.used);
  }

  /** Call when `clocks` is set. */
  read(): void {
    const { clocks } = this.board;
    const isUsable = clocks && !validateClocks(clocks);
    this.#stopwatch.set(isUsable ? { used: [...clocks.used], running: clocks.running } : { used: [] });
  }
}
