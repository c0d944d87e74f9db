import type { TurnBoard, TurnChangeDetail } from '../turn/index.ts';
import { createRecord, formatRecord, type Setup } from '../turn/rules/index.ts';
import { hasFixedBoard } from '../turn/rules/modes.ts';
import { Autosave, changesGame, type Origin } from './autosave.ts';
import { MODE_NAMES, type Route } from './routes.ts';
import { randomId, type Save, SIDE } from './save.ts';
import type { Store } from './store.ts';

/** A game to try loading. */
export interface Attempt extends Origin {
  record: string;
  refusal?: string;
}

function newGame({ mode, link, board }: Route): Attempt {
  // The board checks the fields, and says what is wrong with them.
  const setup = { mode, seed: randomId(), board, ...Object.fromEntries(new URLSearchParams(link)) } as Setup;
  return { record: formatRecord(createRecord(setup)), link };
}

function resuming(save: Save | undefined): Attempt[] {
  return save ? [{ record: save.record, save }] : [];
}

/** Decides which game the app's board shows. */
export class Session {
  readonly board: TurnBoard = document.createElement('turn-board');
  readonly autosave: Autosave;
  /** The board must not join the page before it has a record, or it would deal a game of its own. */
  started = false;
  /** The best score of this mode's other games. */
  best = 0;
  lastChange?: TurnChangeDetail;
  readonly #store: Store;
  readonly #changed: () => void;
  /** The game being loaded, and those to try if it is refused. */
  #untried: Attempt[] = [];
  #queue = Promise.resolve();

  constructor(store: Store, changed: () => void) {
    this.#store = store;
    this.#changed = changed;
    this.autosave = new Autosave(store);
    this.board.addEventListener('turn-change', (event) => this.#onChange(event.detail));
    this.board.addEventListener('turn-error', (event) => this.#onRefusal(event.detail.message));
  }

  /** Opens a route's game or, given none, the latest state of the game played last. */
  open(route?: Route): Promise<void> {
    return this.#load(async () => {
      const isPlace = route && (Object.hasOwn(MODE_NAMES, route.mode) || route.mode === SIDE);
      const isLink = route && (!isPlace || route.link !== '');
      const save = await (isLink ? this.autosave.findLinked(route) : this.autosave.find(route?.mode));
      if (save && save.id === this.autosave.current?.id) return [];
      if (!isLink) return this.#resumeOrDeal(save, route?.mode);
      // A bad link leaves the player in the game they were in.
      const fallback = this.board.state ? [] : await this.#resumeOrDeal(await this.autosave.find());
      return [...resuming(save), newGame(route), ...fallback];
    });
  }

  /** Follows another tab that has played on from the game on show. */
  catchUp(): Promise<void> {
    return this.open(this.autosave.current?.side && { mode: SIDE, link: '' });
  }

  resume(save: Save): Promise<void> {
    return this.#load(async () => resuming(save));
  }

  start(attempt: Attempt): Promise<void> {
    return this.#load(async () => [attempt]);
  }

  /** Where a fresh board cannot simply be dealt, Levels stands in. */
  async #resumeOrDeal(save: Save | undefined, mode = save?.mode ?? 'levels'): Promise<Attempt[]> {
    const canDeal = Object.hasOwn(MODE_NAMES, mode) && !hasFixedBoard(mode);
    const rest = canDeal
      ? [newGame({ mode, link: '' })]
      : await this.#resumeOrDeal(await this.autosave.find('levels'), 'levels');
    return [...resuming(save), ...rest];
  }

  /** Loads the first of the chosen games that the board accepts. */
  #load(choose: () => Promise<Attempt[]>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      const attempts = await this.#chooseAtRest(choose);
      if (!attempts[0]) return;
      this.#untried = [...attempts];
      this.board.record = attempts[0].record;
      this.started = true;
      this.#changed();
      await this.board.ready;
      // If nothing loaded, the fault may be the engine's, and the board is already showing it.
      if (attempts.at(-1)?.refusal === undefined) this.#reportRefusals(attempts);
    });
    return this.#queue;
  }

  /** A move made while the store is being read puts the choice out of date, so it is made again. */
  async #chooseAtRest(choose: () => Promise<Attempt[]>): Promise<Attempt[]> {
    this.board.cancelHint();
    if (this.started) await this.board.ready;
    const shown = this.autosave.current;
    this.#store.recover();
    const attempts = await choose();
    if (this.started) await this.board.ready;
    return shown === this.autosave.current ? attempts : this.#chooseAtRest(choose);
  }

  #reportRefusals(attempts: Attempt[]): void {
    for (const { save, record, refusal } of attempts) {
      if (refusal === undefined) return;
      if (save) void this.#store.setAside(save.id, refusal);
      // Loading the fallback cleared the board's message about the link. Offering the link again restores it.
      else this.board.record = record;
    }
  }

  #onRefusal(message: string): void {
    const refused = this.#untried.shift();
    if (refused) refused.refusal = message;
    // Offered at once, so that the board's `ready` covers the whole search.
    if (this.#untried[0]) this.board.record = this.#untried[0].record;
  }

  #onChange(change: TurnChangeDetail): void {
    const [loaded] = change.cause === 'load' ? this.#untried.splice(0) : [];
    this.autosave.record(this.board, change.cause, loaded);
    this.lastChange = change;
    if (changesGame(change.cause)) this.best = 0;
    if (change.cause !== 'move') void this.#findBest();
    this.#changed();
  }

  async #findBest(): Promise<void> {
    const save = this.autosave.current;
    if (!save) return;
    const best = await this.#store.best(save.mode, 2);
    if (save.began !== this.autosave.current?.began) return;
    this.best = best.find(({ id }) => id !== save.id)?.score ?? 0;
    this.#changed();
  }
}
