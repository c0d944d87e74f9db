import { html, type ReactiveController } from 'lit';
import { addDays } from '../../../../ui/dates.ts';
import type { SetupFields } from '../../../../ui/game-loader.ts';
import type { SavedGames } from '../../../../ui/saved-games.ts';
import { today } from '../../../../ui/today.ts';
import { SETUP_ATTRIBUTES } from '../setup-and-hints.ts';
import type { Additions, Cause, Context } from './context.ts';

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

  constructor(
    private readonly context: Context,
    private readonly games: Pick<SavedGames<never, never, never>, 'findUnderWay'>,
  ) {
    context.board.addController(this);
  }

  onChange(cause: Cause): void {
    if (cause === 'move') this.#lastMoveAt = Date.now();
    this.#schedule();
  }

  /** A reload after midnight brings the new board, and must not cost the streak. */
  additions(): Additions {
    const { board, presenter, say } = this.context;
    const isUnplayed = this.#isActive && board.setup?.seed === today() && board.state?.turns === 0;
    const saved = isUnplayed && this.games.findUnderWay({ seed: addDays(today(), -1) });
    if (!saved) return {};
    const open = (): void => {
      this.#lastMoveAt = Date.now();
      void presenter.game.start(() => ({ saved }));
    };
    return { urgentLine: html`<button type="button" @click=${open}>${say('finishYesterday')}</button>` };
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#schedule);
    this.#schedule();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#schedule);
    clearTimeout(this.#timer);
  }

  get #isActive(): boolean {
    const { board, storage } = this.context;
    return (
      Boolean(storage.name) && board.setup?.mode === 'daily' && isTodaysDaily(SETUP_ATTRIBUTES.read(board))
    );
  }

  get #msUntilChange(): number {
    const isOld = this.context.board.setup?.seed !== today();
    return (isOld ? this.#lastMoveAt + IDLE_MS : new Date().setHours(24, 0, 0, 0)) - Date.now();
  }

  /** Even a change that is due waits for a timer, so that the load that led here can finish first. */
  readonly #schedule = (): void => {
    clearTimeout(this.#timer);
    if (this.#isActive && this.context.board.isConnected && !document.hidden)
      this.#timer = setTimeout(() => this.#changeIfDue(), Math.max(0, this.#msUntilChange));
  };

  #changeIfDue(): void {
    const { loader } = this.context;
    if (this.#msUntilChange > 0) {
      this.#schedule();
    } else if (this.#isActive) {
      loader.forgetFields();
      void loader.load();
    }
  }
}
