import * as v from 'valibot';
import type { BackedUpList } from '../../../app/backup/format.ts';
import type { Notices } from '../../../app/notices.ts';
import {
  checkListSize,
  type Lexicon,
  listWords,
  STANDARD_LEXICON,
  searchEngine,
  standardLexicon,
} from '../workshop.ts';
import { type StoredList, useListDatabase } from './list-database.ts';

export type List = StoredList<Lexicon>;

const Stored = v.object({
  name: v.string(),
  lexicon: v.looseObject({
    id: v.string(),
    size: v.number(),
    format: v.literal(1),
    graph: v.instance(Int32Array),
    root: v.number(),
  }),
});

/** One that is damaged, or from a newer version, is passed over and stays where it is. */
const isList = (value: unknown): value is List => v.is(Stored, value);

/** An id is the list's name, `#`, and a hash of its words. */
export function nameOfList(id: string): string {
  return id.replace(/#[^#]*$/, '');
}

/** The player's own word lists. */
export class Lists {
  readonly #notices: Notices;
  readonly #onAdd: () => Promise<void>;
  /** Those that storage would not take, which last for the visit. */
  readonly #unstored = new Map<string, StoredList>();

  constructor(notices: Notices, onAdd: () => Promise<void>) {
    this.#onAdd = onAdd;
    this.#notices = notices;
  }

  async all(): Promise<List[]> {
    const stored = (await useListDatabase((database) => database.getAll('lists'))) ?? [];
    return [...stored, ...this.#unstored.values()].filter(isList);
  }

  /** The player's list with that id, if there is one. */
  async own(id = STANDARD_LEXICON): Promise<Lexicon | undefined> {
    if (id === STANDARD_LEXICON) return undefined;
    const list = this.#unstored.get(id) ?? (await useListDatabase((database) => database.get('lists', id)));
    return isList(list) ? list.lexicon : undefined;
  }

  /** Throws an Error naming what is wrong with the file. It changes nothing. */
  async read(
    file: Blob,
    name: string,
    signal: AbortSignal,
  ): Promise<{ list: List; skipped: number; firstSkipped?: string; note?: string }> {
    checkListSize(file.size);
    const input = { file: new Uint8Array(await file.arrayBuffer()), name, standard: await standardLexicon() };
    const { lexicon, ...skips } = await searchEngine.ask('readList', input, signal);
    return { list: { name: nameOfList(lexicon.id), lexicon }, ...skips };
  }

  async add(list: StoredList): Promise<void> {
    const { id } = list.lexicon;
    if (await useListDatabase((database) => database.put('lists', list, id))) {
      this.#unstored.delete(id);
    } else {
      this.#unstored.set(id, list);
      this.#notices.show('list', {
        text: 'The word list could not be stored, so it lasts only for this visit.',
      });
    }
    await this.#onAdd();
  }

  async remove(id: string): Promise<void> {
    this.#unstored.delete(id);
    await useListDatabase((database) => database.delete('lists', id));
  }

  async export(): Promise<BackedUpList[]> {
    return (await this.all()).map(({ name, lexicon }) => ({ name, words: listWords(lexicon).join(' ') }));
  }

  async rebuild({ name, words }: BackedUpList, signal: AbortSignal): Promise<List> {
    return (await this.read(new Blob([words.replaceAll(' ', '\n')]), name, signal)).list;
  }
}
