import type { CodedMessage, Text } from '../../core/coded-message.ts';
import type { BoardSettings } from '../settings.ts';
import type { Autosave, Origin } from './autosave.ts';
import { isUnplayed, type Save } from './save.ts';
import type { Store } from './store.ts';

/** What a session needs of a game's board. */
interface Board extends HTMLElement, BoardSettings {
  record: string;
  readonly ready: Promise<void>;
  cancelHint(): void;
}

/** A game to try loading. */
export interface LoadCandidate extends Origin {
  record: string;
  refusal?: Text;
}

export function candidatesFor(save: Save | undefined): LoadCandidate[] {
  return save ? [{ record: save.record, save }] : [];
}

/** Loads games into a game's board, and sets aside the saves that it refuses. It fires `change` as the game does. */
export abstract class Session extends EventTarget {
  abstract readonly board: Board;
  abstract readonly autosave: Autosave;
  /** The board must not join the page before it has a record, or it would deal a game of its own. */
  started = false;
  /** The game being loaded, and those to try if it is refused. */
  #untried: LoadCandidate[] = [];
  #queue = Promise.resolve();

  constructor(protected readonly store: Store) {
    super();
  }

  resume(save: Save): Promise<void> {
    return this.load(async () => candidatesFor(save));
  }

  start(candidate: LoadCandidate): Promise<void> {
    return this.load(async () => [candidate]);
  }

  /** Puts back the saved game, if an unplayed board was dealt in its place while the database could not be read. */
  resumeStored(): Promise<void> {
    const { autosave, store } = this;
    return this.load(async () => {
      const shown = autosave.current;
      autosave.forget((save) => save !== shown && isUnplayed(save));
      if (!shown || !isUnplayed(shown)) return [];
      // The slot itself may hold the dealt board by now.
      const { saves } = await store.list();
      const played = saves.filter((save) => !isUnplayed(save));
      const inSlot = played.filter((save) => store.formats.slotOf(save) === store.formats.slotOf(shown));
      const sameGame = inSlot.find(({ link }) => shown.link === '' || link === shown.link);
      return candidatesFor(this.findSaveToReplaceFirstVisit(played) ?? sameGame);
    });
  }

  /**
   * For a game that opens on a lesson when it finds no saves. If that is on the board, unplayed, and `saves` have turned
   * up since, this gives the first of them to show in its place.
   */
  findSaveToReplaceFirstVisit(_saves: readonly Save[]): Save | undefined {
    return undefined;
  }

  protected changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  /** Loads the first of the chosen games that the board accepts. */
  protected load(choose: () => Promise<LoadCandidate[]>): Promise<void> {
    const loading = this.#queue.then(async () => {
      const candidates = await this.#chooseWhenIdle(choose);
      if (!candidates[0]) return;
      this.#untried = [...candidates];
      this.board.record = candidates[0].record;
      this.started = true;
      this.changed();
      await this.board.ready;
      // If nothing loaded, the fault may be the engine's, and the board is already showing it.
      if (candidates.at(-1)?.refusal === undefined) this.#reportRefusals(candidates);
    });
    this.#queue = loading.catch(() => {});
    return loading;
  }

  /** To be called at each of the board's errors. */
  protected onRefusal({ message, code, values }: Partial<CodedMessage> & { message: string }): void {
    const refused = this.#untried.shift();
    if (refused) refused.refusal = code && values ? { code, values, message } : message;
    // Offered at once, so that the board's `ready` covers the whole search.
    if (this.#untried[0]) this.board.record = this.#untried[0].record;
  }

  /** To be called at each of the board's changes. It gives the candidate that has just loaded, if one has. */
  protected takeLoaded(cause: string): LoadCandidate | undefined {
    return cause === 'load' ? this.#untried.splice(0)[0] : undefined;
  }

  /** A move made while the store is being read puts the choice out of date, so it is made again. */
  async #chooseWhenIdle(choose: () => Promise<LoadCandidate[]>): Promise<LoadCandidate[]> {
    this.board.cancelHint();
    if (this.started) await this.board.ready;
    const shown = this.autosave.current;
    this.store.recover();
    const candidates = await choose();
    if (this.started) await this.board.ready;
    return shown === this.autosave.current ? candidates : this.#chooseWhenIdle(choose);
  }

  #reportRefusals(candidates: LoadCandidate[]): void {
    for (const { save, record, refusal } of candidates) {
      if (refusal === undefined) return;
      if (save) void this.store.setAside(save.id, refusal);
      // Loading the fallback cleared the board's message about the link. Offering the link again restores it.
      else this.board.record = record;
    }
  }
}
