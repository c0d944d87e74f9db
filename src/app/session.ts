import type { TurnBoard, TurnChangeDetail } from '../turn/index.ts';
import { createRecord, formatRecord, type Setup } from '../turn/rules/index.ts';
import { Autosave, type Origin } from './autosave.ts';
import { MODE_NAMES, type Route } from './routes.ts';
import { randomId, type Save } from './save.ts';
import type { Store } from './store.ts';

/** A game to try loading. */
interface Attempt extends Origin {
  record: string;
  refusal?: string;
}

function newGame({ mode, link }: Route): Attempt {
  // The board checks the fields, and says what is wrong with them.
  const setup = { mode, seed: randomId(), ...Object.fromEntries(new URLSearchParams(link)) } as Setup;
  return { record: formatRecord(createRecord(setup)), link };
}

function resumeOrDeal(save: Save | undefined, mode = save?.mode ?? ''): Attempt[] {
  const fresh = newGame({ mode: Object.hasOwn(MODE_NAMES, mode) ? mode : 'levels', link: '' });
  return save ? [{ record: save.record, save }, fresh] : [fresh];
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
  #attempts: Attempt[] = [];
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
      const mode = route && Object.hasOwn(MODE_NAMES, route.mode) ? route.mode : undefined;
      const save = await this.autosave.find(mode);
      const isLink = route && (!mode || (route.link !== '' && route.link !== save?.link));
      if (!isLink) return save && save.id === this.autosave.current?.id ? [] : resumeOrDeal(save, mode);
      // A bad link leaves the player in the game they were in.
      const fallback = this.board.state ? [] : resumeOrDeal(await this.autosave.find(undefined));
      return [newGame(route), ...fallback];
    });
  }

  resume(save: Save): Promise<void> {
    return this.#load(async () => [{ record: save.record, save }]);
  }

  /** Loads the first of the chosen games that the board accepts. */
  #load(choose: () => Promise<Attempt[]>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      if (this.started) await this.board.ready;
      const attempts = await choose();
      if (this.started) await this.board.ready;
      if (!attempts[0]) return;
      this.#attempts = attempts;
      this.board.record = attempts[0].record;
      this.started = true;
      this.#changed();
      await this.board.ready;
      this.#attempts = [];
    });
    return this.#queue;
  }

  #onRefusal(message: string): void {
    const [refused, next] = this.#attempts.filter((attempt) => attempt.refusal === undefined);
    if (refused) refused.refusal = message;
    if (next) this.board.record = next.record;
  }

  #onChange(change: TurnChangeDetail): void {
    const attempts = change.cause === 'load' ? this.#attempts.splice(0) : [];
    // Only now that a game has loaded is it clear that the refusals were not the engine's fault.
    for (const { save, record, refusal } of attempts) {
      if (refusal === undefined) break;
      if (save) void this.#store.setAside(save.id, refusal);
      // Loading a game cleared the board's message about the link, so it is asked for again.
      else this.board.record = record;
    }
    const loaded = attempts.find((attempt) => attempt.refusal === undefined);
    this.autosave.record(this.board, change.cause, loaded);
    this.lastChange = change;
    if (!change.move && change.cause !== 'hint') this.best = 0;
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
