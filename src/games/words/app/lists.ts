import * as v from 'valibot';
import type { Notices } from '../../../app/notices.ts';
import { searchEngine } from '../engine/index.ts';
import { standardLexicon } from '../lexicon.ts';
import { type Lexicon, listWords } from '../rules/lexicon/index.ts';
import { checkListSize } from '../rules/lexicon/parse-list.ts';
import { STANDARD_LEXICON } from '../rules/state.ts';
import { type BackedUpList, deleteList, readList, readLists, writeList } from './list-database.ts';

export interface WordList {
  name: string;
  lexicon: Lexicon;
}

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
const isList = (value: unknown): value is WordList => v.is(Stored, value);

/** An id is the list's name, `#`, and a hash of its words. */
export function nameOfList(id: string): string {
  return id.replace(/#[^#]*$/, '');
}

/** The player's own word lists. */
export class WordLists {
  constructor(
    private readonly notices: Notices,
    private readonly onAdd: () => Promise<void>,
  ) {}

  async all(): Promise<WordList[]> {
    return (await readLists()).filter(isList);
  }

  /** The player's list with that id, if there is one. */
  async own(id = STANDARD_LEXICON): Promise<Lexicon | undefined> {
    if (id === STANDARD_LEXICON) return undefined;
    const list = await readList(id);
    return isList(list) ? list.lexicon : undefined;
  }

  /** Throws an Error naming what is wrong with the file. It changes nothing. */
  async read(
    file: Blob,
    name: string,
    signal: AbortSignal,
  ): Promise<{ list: WordList; skipped: number; firstSkipped?: string; note?: string }> {
    checkListSize(file.size);
    const input = { file: new Uint8Array(await file.arrayBuffer()), name, standard: await standardLexicon() };
    const { lexicon, ...skips } = await searchEngine.ask('readList', input, signal);
    return { list: { name: nameOfList(lexicon.id), lexicon }, ...skips };
  }

  async add(list: WordList): Promise<void> {
    if (!(await writeList(list.lexicon.id, list))) {
      this.notices.show('list', {
        text: 'The word list could not be stored, so it lasts only for this visit.',
      });
    }
    await this.onAdd();
  }

  remove(id: string): Promise<void> {
    return deleteList(id);
  }

  async export(): Promise<BackedUpList[]> {
    return (await this.all()).map(({ name, lexicon }) => ({ name, words: listWords(lexicon).join(' ') }));
  }

  async rebuild({ name, words }: BackedUpList, signal: AbortSignal): Promise<WordList> {
    return (await this.read(new Blob([words.replaceAll(' ', '\n')]), name, signal)).list;
  }
}
