import type { ReactiveController } from 'lit';
import type { SetupFields } from '../../../../ui/game-loader.ts';
import { today } from '../../../../ui/today.ts';
import { SETUP_ATTRIBUTES } from '../setup-and-hints.ts';
import type { Cause, Context } from './context.ts';

/** A game is left on the board for this long after its last move, to be finished and its result to be shared. */
const IDLE_MS = 5 * 60_000;

/** Whether these attributes ask for whichever Daily is today's. */
export function isTodaysDaily({ mode, seed }: SetupFields): boolean {
  return SETUP_ATTRIBUTES.normalise(mode, 'mode') === 'daily' && !seed;
}

/** With `persist`, replaces a Daily on an open page with the next day's. It has a timer only while the page is shown. */
export class Midnight implements ReactiveController {
  #lastMoveAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly context: Context) {
    context.board.addController(this);
  }

  onChange(cause: Cause): void {
    if (cause === 'move') this.#lastMoveAt = Date.now();
    this.#schedule();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#schedule);
    this.#schedule();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#schedule);
    clearTimeout(this.#timer);
  }

  readonly #schedule = (): void => {
    const { board, storage, loader } = this.context;
    clearTimeout(this.#timer);
    const isWatched = storage.name && board.isConnected && !document.hidden;
    if (!isWatched || board.setup?.mode !== 'daily' || !isTodaysDaily(SETUP_ATTRIBUTES.read(board))) return;
    const isOld = board.setup.seed !== today();
    const due = isOld ? this.#lastMoveAt + IDLE_MS : new Date().setHours(24, 0, 0, 0);
    if (due > Date.now()) {
      this.#timer = setTimeout(this.#schedule, due - Date.now());
      return;
    }
    loader.forgetFields();
    void loader.load();
  };
}
