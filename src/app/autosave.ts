import type { TurnBoard, TurnChangeDetail } from '../turn/index.ts';
import { hasFixedBoard } from '../turn/rules/modes.ts';
import { today } from '../ui/today.ts';
import type { Route } from './routes.ts';
import { createSave, isBlank, type Lineage, placeOf, type Save } from './save.ts';
import type { Store } from './store.ts';
import { readItem, writeItem } from './web-storage.ts';

const TAB_KEY = 'save';

type Cause = TurnChangeDetail['cause'];

/** Where a loaded game came from: a save, a link, another game, or none of them. */
export interface Origin extends Partial<Lineage> {
  save?: Save;
}

export function changesGame(cause: Cause): boolean {
  return cause === 'load' || cause === 'restart' || cause === 'restore';
}

/** `own` is the mode's own game, if this tab knows it. */
function lineageOfRestart(previous: Save, own: Save | undefined): Partial<Lineage> {
  const side = previous.side && 'race';
  if (hasFixedBoard(previous.mode)) return { ...previous, began: Date.now(), side };
  // A new board stays at the side unless it would displace nothing.
  return own && (own.over || isBlank(own)) ? {} : { side };
}

/** Whether a save is not worth keeping once a change has put another in its place. */
function isSpent(save: Save, cause: Cause): boolean {
  // A result stands even if its last move is undone.
  if (save.over && (save.ranked || hasFixedBoard(save.mode))) return false;
  // Puzzles are restarted again and again.
  return !changesGame(cause) || isBlank(save) || (cause === 'restart' && save.mode === 'puzzle');
}

/** Saves a board's every change, and knows which save is this tab's game in each place. */
export class Autosave {
  current?: Save;
  readonly #store: Store;
  /** Held in memory too, so that changing mode loses nothing where storage is blocked. */
  readonly #byPlace = new Map<string, Save>();
  /** The game that New replaced, which the board can bring back. */
  #abandoned?: Save;
  #lastMode?: string;
  #askedToPersist = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The game to resume in a place or, given none, that of the mode played last. This tab's own comes first. */
  async find(place = this.#lastMode): Promise<Save | undefined> {
    const own = (place && this.#byPlace.get(place)) || this.current || (await this.#beforeReload());
    if (!own || (place ? placeOf(own) !== place : own.side)) return this.#store.current(place);

    const stored = await this.#store.current(placeOf(own));
    // Only playing on from a save deletes it, so nothing is lost by following the tab that did.
    const isOvertaken = stored && stored.saved > own.saved && !(await this.#store.get(own.id));
    return isOvertaken && (await this.#store.isStored(own)) ? stored : own;
  }

  /** The game that a link began: the mode's current one, or else the latest that is unfinished. */
  async findLinked({ mode, link }: Route): Promise<Save | undefined> {
    const current = await this.find(mode);
    if (current?.link === link) return current;
    const { saves } = await this.#store.list();
    return saves.find((save) => placeOf(save) === mode && save.link === link && !save.over);
  }

  record(board: TurnBoard, cause: Cause, origin?: Origin): void {
    const { state, record, setup, assisted, canRedo } = board;
    const previous = this.current;
    if (!state || (cause === 'load' && !origin && previous?.record === record)) return;

    const kept = cause === 'restore' ? this.#abandoned : origin?.save;
    const save =
      kept ?? createSave({ state, record, setup, assisted, canRedo }, this.#lineageAfter(cause, origin));
    const before = this.#byPlace.get(placeOf(save));
    if (cause === 'restart' && previous && !isBlank(previous)) this.#abandoned = previous;
    this.#store.write(save, before && before.id !== save.id && isSpent(before, cause) ? before : undefined);
    this.current = save;
    if (!save.side) this.#lastMode = save.mode;
    this.#byPlace.set(placeOf(save), save);
    writeItem('sessionStorage', TAB_KEY, save.id);
    if (cause === 'move') this.#askToPersist();
  }

  /** Lets go of the games that the store now has something better for. */
  forget(isOutdated: (save: Save) => boolean): void {
    for (const [place, save] of this.#byPlace) if (isOutdated(save)) this.#byPlace.delete(place);
  }

  /** Whether closing the page now would lose no game in progress. */
  async isSafe(): Promise<boolean> {
    const inProgress = [...this.#byPlace.values()].filter((save) => !save.over && !isBlank(save));
    const stored = await Promise.all(inProgress.map((save) => this.#store.isStored(save)));
    return stored.every(Boolean);
  }

  #lineageAfter(cause: Cause, origin: Origin | undefined): Lineage {
    const previous = this.current;
    let kept: Partial<Lineage> | undefined = changesGame(cause) ? origin : previous;
    if (previous && cause === 'restart') kept = lineageOfRestart(previous, this.#byPlace.get(previous.mode));
    const lineage = { link: '', began: Date.now(), day: today(), ...kept };
    // A Daily that was opened early still counts if it is played on its date.
    return lineage.link === `seed=${today()}` ? { ...lineage, day: today() } : lineage;
  }

  async #beforeReload(): Promise<Save | undefined> {
    const id = readItem('sessionStorage', TAB_KEY);
    return id ? this.#store.get(id) : undefined;
  }

  /** Not before there is something to keep, since Firefox puts the question to the player. */
  #askToPersist(): void {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}
