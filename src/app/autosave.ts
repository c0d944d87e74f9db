import type { TurnBoard, TurnChangeDetail } from '../turn/index.ts';
import type { Route } from './routes.ts';
import { createSave, isBlank, type Save } from './save.ts';
import type { Store } from './store.ts';
import { readItem, writeItem } from './web-storage.ts';

const TAB_KEY = 'save';

/** Where a loaded game came from: a save, a link, or neither. */
export interface Origin {
  save?: Save;
  link?: string;
}

function canRank({ setup, assisted, score }: TurnBoard): boolean {
  return setup?.mode !== 'custom' && !setup?.board && !setup?.supply && !assisted && score > 0;
}

/** Saves a board's every change, and knows which save is this tab's game in each mode. */
export class Autosave {
  current?: Save;
  readonly #store: Store;
  /** Held in memory too, so that changing mode loses nothing where storage is blocked. */
  readonly #byMode = new Map<string, Save>();
  /** The game that New replaced, which the board can bring back. */
  #abandoned?: Save;
  #askedToPersist = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The game to resume in a mode or, given none, the one played last. This tab's own comes first. */
  async find(mode: string | undefined): Promise<Save | undefined> {
    const own = (mode && this.#byMode.get(mode)) || this.current || (await this.#beforeReload());
    if (!own || (mode && own.mode !== mode)) return this.#store.current(mode);

    const stored = await this.#store.current(own.mode);
    // Only playing on from a save deletes it, so nothing is lost by following the tab that did.
    const isOvertaken = stored && stored.saved > own.saved && !(await this.#store.get(own.id));
    return isOvertaken && (await this.#store.isStored(own)) ? stored : own;
  }

  /** The game that a link began: the mode's current one, or else the latest that is unfinished. */
  async findLinked({ mode, link }: Route): Promise<Save | undefined> {
    const current = await this.find(mode);
    if (current?.link === link) return current;
    const { saves } = await this.#store.list();
    return saves.find((save) => save.mode === mode && save.link === link && !save.over);
  }

  record(board: TurnBoard, cause: TurnChangeDetail['cause'], origin: Origin = {}): void {
    const { state, record } = board;
    const previous = this.current;
    if (!state || (cause === 'load' && !origin.save && previous?.record === record)) return;

    const isNewGame = cause === 'load' || cause === 'restart' || cause === 'restore';
    const kept = cause === 'restore' ? this.#abandoned : origin.save;
    const lineage = isNewGame ? { began: Date.now(), link: origin.link ?? '' } : previous;
    const { mode, score, turns, over } = state;
    const save =
      kept ??
      createSave({
        mode,
        link: lineage?.link ?? '',
        began: lineage?.began ?? Date.now(),
        record,
        score,
        turns,
        over,
        undone: board.canRedo,
        ...(canRank(board) && { ranked: score }),
      });

    // A final score stands even if the last move is undone; a game never begun is not worth keeping.
    const before = this.#byMode.get(mode);
    const isSuperseded =
      before && before.id !== save.id && (isNewGame ? isBlank(before) : !(before.over && before.ranked));
    if (cause === 'restart' && previous && !isBlank(previous)) this.#abandoned = previous;
    this.#store.write(save, isSuperseded ? before : undefined);
    this.current = save;
    this.#byMode.set(mode, save);
    writeItem('sessionStorage', TAB_KEY, save.id);
    if (cause === 'move') this.#askToPersist();
  }

  /** Whether closing the page now would lose no game in progress. */
  async isSafe(): Promise<boolean> {
    const inProgress = [...this.#byMode.values()].filter((save) => !save.over && !isBlank(save));
    const stored = await Promise.all(inProgress.map((save) => this.#store.isStored(save)));
    return stored.every(Boolean);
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
