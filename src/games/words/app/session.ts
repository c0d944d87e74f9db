import { randomId, type Save } from '../../../app/storage/save.ts';
import { candidatesFor, type LoadCandidate, Session } from '../../../app/storage/session.ts';
import type { Store } from '../../../app/storage/store.ts';
import type { WordsBoard } from '../index.ts';
import {
  createRecord,
  formatRecord,
  parseRecord,
  type SetupInput,
  start,
  type WordsRecord,
} from '../rules/index.ts';
import { newestListOf, tileSetOf } from '../rules/tile-sets/index.ts';
import { WordsAutosave } from './autosave.ts';
import { defaultTiles } from './new-game-choices.ts';
import { SAVE_FORMAT, SLOT } from './save-format.ts';
import { ownLexicon } from './word-lists.ts';

/** Throws an Error naming the bad field. */
export function newGame(fields: SetupInput, link = ''): LoadCandidate {
  const record = createRecord({ seed: randomId(), ...fields });
  // Only dealing it shows whether a position is possible.
  start(record.setup);
  return { record: formatRecord(record), link };
}

/** The game that is dealt unasked. Offline it is in English, since another language's list may not have been fetched. */
function firstGame(): LoadCandidate {
  const set = tileSetOf(navigator.onLine ? { tiles: defaultTiles() } : {});
  return newGame({ tiles: set.id, lexicon: newestListOf(set) });
}

/** A damaged record names none, and the board says what is wrong with it. */
function listNamedBy({ record }: Pick<Save, 'record'>): string | undefined {
  try {
    return parseRecord(record).setup.lexicon;
  } catch {
    return undefined;
  }
}

/** A tab that still ran an earlier release may have set aside a game whose rules were too new for it. */
function restoreNewerGames(store: Store): Promise<unknown> {
  return store.use(async (database) => {
    for (const id of await database.getAllKeys('aside')) {
      const [reason, save] = await Promise.all([database.get('aside', id), database.get('saves', id)]);
      const wasTooNew = typeof reason === 'object' && reason.code === 'record-rules-newer';
      if (wasTooNew && store.formats.isSave(save) && listNamedBy(save)) await database.delete('aside', id);
    }
  });
}

/** Decides which game the app's Words board shows. */
export class WordsSession extends Session {
  readonly board: WordsBoard = document.createElement('words-board');
  readonly autosave: WordsAutosave;

  readonly #restored: Promise<unknown>;

  constructor(store: Store) {
    super(store);
    this.#restored = restoreNewerGames(store);
    this.autosave = new WordsAutosave(store, 'words-save');
    this.board.addEventListener('words-error', (event) => this.onRefusal(event.detail));
    this.board.addEventListener('words-change', ({ detail: { cause } }) => {
      this.autosave.saveChange(this.board, cause, this.takeLoaded(cause));
      this.autosave.syncArrangement(this.board, cause);
      this.changed();
    });
    this.board.addEventListener('words-arrange', () => this.autosave.keepArrangement(this.board));
  }

  /** Opens the latest state of the game played last, or else deals one against the computer. */
  openLatest(): Promise<void> {
    return this.load(async () => this.#resumeOr(await this.#findLatest(), firstGame()));
  }

  /** Opens the unfinished game that a link began, or begins it. Throws an Error naming the link's bad field. */
  openLink(link: string): Promise<void> {
    const fresh = newGame(Object.fromEntries(new URLSearchParams(link)), link);
    return this.load(async () => {
      const save = await this.autosave.findLinked(SLOT, link);
      return this.#resumeOr(save?.over ? undefined : save, fresh);
    });
  }

  /** Changes the record of the game on screen, which stays the same game. */
  amend(change: (record: WordsRecord) => WordsRecord): Promise<void> {
    return this.load(async () => {
      const save = this.autosave.current;
      if (!save) return [];
      return [{ record: formatRecord(change(parseRecord(save.record))), link: save.link, began: save.began }];
    });
  }

  /** Goes on with the game on screen, with another word list. */
  useList(lexicon: string): Promise<void> {
    return this.amend((record) => ({ ...record, setup: { ...record.setup, lexicon } }));
  }

  /** Gives the game on screen its own word list, if that has come since the game was opened. */
  async findList(): Promise<void> {
    const { board } = this;
    const lexicon = await ownLexicon(board.state?.lexicon);
    if (!lexicon || lexicon.id !== board.state?.lexicon) return;
    board.lexicon = lexicon;
    this.changed();
  }

  async markAssisted(): Promise<void> {
    if (!this.board.assisted) await this.amend((record) => ({ ...record, assisted: true }));
  }

  protected override load(choose: () => Promise<LoadCandidate[]>): Promise<void> {
    return super.load(async () => {
      await this.#restored;
      const candidates = await choose();
      if (candidates[0]) this.board.lexicon = await ownLexicon(listNamedBy(candidates[0]));
      return candidates;
    });
  }

  #resumeOr(save: Save | undefined, fresh: LoadCandidate): LoadCandidate[] {
    return save && save.id === this.autosave.current?.id ? [] : [...candidatesFor(save), fresh];
  }

  /** A tab that played on from this one's game may since have gone to another. This one stays with its own. */
  async #findLatest(): Promise<Save | undefined> {
    const shown = this.autosave.current;
    const found = await this.autosave.find(SLOT);
    if (!shown || found?.began === shown.began) return found;
    const { saves } = await this.store.list();
    return saves.find(({ game, began }) => game === SAVE_FORMAT.id && began === shown.began) ?? found;
  }
}
