import { changesGame } from '../../../app/storage/autosave.ts';
import { randomId, type Save } from '../../../app/storage/save.ts';
import { type Attempt, resuming, Session } from '../../../app/storage/session.ts';
import type { Store } from '../../../app/storage/store.ts';
import type { TurnBoard, TurnChangeDetail } from '../index.ts';
import { createRecord, formatRecord, type Setup } from '../rules/index.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import { TurnAutosave } from './autosave.ts';
import { isMode } from './modes.ts';
import type { ModeRoute } from './routes.ts';
import { SIDE, slotFor } from './save.ts';

function newGame({ mode, link, board }: ModeRoute): Attempt {
  // The board checks the fields, and says what is wrong with them.
  const setup = { mode, seed: randomId(), board, ...Object.fromEntries(new URLSearchParams(link)) } as Setup;
  return { record: formatRecord(createRecord(setup)), link };
}

/** Decides which game the app's Turn board shows. */
export class TurnSession extends Session {
  readonly board: TurnBoard = document.createElement('turn-board');
  readonly autosave: TurnAutosave;
  /** The best score of this mode's other games. */
  best = 0;
  lastChange?: TurnChangeDetail;

  constructor(store: Store) {
    super(store);
    this.autosave = new TurnAutosave(store, 'save');
    this.board.addEventListener('turn-change', (event) => this.#onChange(event.detail));
    this.board.addEventListener('turn-error', (event) => this.onRefusal(event.detail.message));
  }

  /** Opens a route's game or, given none, the latest state of the game played last. */
  open(route?: ModeRoute): Promise<void> {
    return this.load(async () => {
      const namesSlot = route && (isMode(route.mode) || route.mode === SIDE);
      const isLink = route && (!namesSlot || route.link !== '');
      const save = await (isLink
        ? this.autosave.findLinked(slotFor(route.mode), route.link)
        : this.autosave.find(route && slotFor(route.mode)));
      if (save && save.id === this.autosave.current?.id) return [];
      if (!isLink) return this.#resumeOrDeal(save, route?.mode);
      // A bad link leaves the player in the game they were in.
      const fallback = this.board.state ? [] : await this.#resumeOrDeal(await this.autosave.find());
      return [...resuming(save), newGame(route), ...fallback];
    });
  }

  catchUp(): Promise<void> {
    return this.open(this.autosave.current?.side && { mode: SIDE, link: '' });
  }

  /** Where a fresh board cannot simply be dealt, Levels is opened instead. */
  async #resumeOrDeal(save: Save | undefined, mode = save?.mode ?? 'levels'): Promise<Attempt[]> {
    const canDeal = isMode(mode) && !hasFixedBoard(mode);
    const rest = canDeal
      ? [newGame({ mode, link: '' })]
      : await this.#resumeOrDeal(await this.autosave.find(slotFor('levels')), 'levels');
    return [...resuming(save), ...rest];
  }

  #onChange(change: TurnChangeDetail): void {
    this.autosave.record(this.board, change.cause, this.takeLoaded(change.cause));
    this.lastChange = change;
    if (changesGame(change.cause)) this.best = 0;
    if (change.cause !== 'move') void this.#findBest();
    this.changed();
  }

  async #findBest(): Promise<void> {
    const save = this.autosave.current;
    if (!save) return;
    const best = await this.store.best(save, 2);
    if (save.began !== this.autosave.current?.began) return;
    this.best = best.find(({ id }) => id !== save.id)?.score ?? 0;
    this.changed();
  }
}
