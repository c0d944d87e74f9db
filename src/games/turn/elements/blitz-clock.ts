import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { STOP } from '../rules/modes.ts';
import type { TurnChangeDetail } from './events.ts';
import type { Game } from './setup-and-hints.ts';

export const BLITZ_MS = 90_000;

type Host = ReactiveControllerHost & HTMLElement & { readonly: boolean };

/** Counts a Blitz down from its first move, and ends it. It has a timer only while the board can be played. */
export class BlitzClock implements ReactiveController {
  /** The milliseconds used before the clock last started. */
  #usedBefore = 0;
  #runningSince?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly game: Game,
    private readonly onTick: () => void,
  ) {
    host.addController(this);
  }

  /** In whole milliseconds, and undefined in other modes. */
  get used(): number | undefined {
    return this.game.state?.mode === 'blitz' ? this.#elapsed() : undefined;
  }

  get left(): number | undefined {
    if (this.hasRunOut) return 0;
    return this.used === undefined ? undefined : BLITZ_MS - this.used;
  }

  get hasRunOut(): boolean {
    return this.game.record?.moves.at(-1) === STOP;
  }

  get paused(): boolean {
    return this.#isPlayable && !this.#running && Boolean(this.#usedBefore || this.game.state?.turns);
  }

  /** A move, an undo or a redo runs the clock. Any other change stops it at the record's time. */
  onChange(cause: TurnChangeDetail['cause']): void {
    const playsOn = cause === 'move' || cause === 'undo' || cause === 'redo';
    if (playsOn && this.#isPlayable) this.#run();
    else this.#stop(this.game.record?.clock ?? 0);
  }

  async pause(): Promise<boolean> {
    if (!this.#running) return false;
    this.#stop(this.#elapsed());
    return this.game.recordPause();
  }

  async resume(): Promise<boolean> {
    await this.game.whenIdle();
    if (!this.paused) return false;
    this.#run();
    this.host.requestUpdate();
    this.onTick();
    return this.#running;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#pauseIfBlocked);
  }

  hostUpdated(): void {
    this.#pauseIfBlocked();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#pauseIfBlocked);
    this.#pauseIfBlocked();
  }

  readonly #pauseIfBlocked = (): void => {
    if (this.#running && !this.#mayRun) void this.pause();
  };

  get #running(): boolean {
    return this.#runningSince !== undefined;
  }

  get #isPlayable(): boolean {
    return this.used !== undefined && !this.game.state?.over && !this.host.readonly;
  }

  get #mayRun(): boolean {
    return this.host.checkVisibility() && !this.host.readonly && !document.hidden;
  }

  #elapsed(): number {
    const now = performance.now();
    return Math.min(BLITZ_MS, Math.round(this.#usedBefore + now - (this.#runningSince ?? now)));
  }

  #run(): void {
    if (this.#running || !this.#mayRun) return;
    this.#runningSince = performance.now();
    this.#scheduleTick();
  }

  #stop(used: number): void {
    clearTimeout(this.#timer);
    this.#usedBefore = used;
    this.#runningSince = undefined;
  }

  #scheduleTick(): void {
    const used = this.#elapsed();
    const tick = (): void => {
      this.#scheduleTick();
      this.#pauseIfBlocked();
      this.onTick();
    };
    if (used < BLITZ_MS) this.#timer = setTimeout(tick, 1000 - (used % 1000));
    // The game may be replaced before this move is played.
    else void this.game.play(() => (this.#isPlayable && this.left === 0 ? { move: STOP } : undefined));
  }
}
