// The player's own word lists.
import * as v from 'valibot';
import { searchEngine } from '../engine/index.ts';
import { standardLexicon } from '../lexicon.ts';
import { isLexicon, type Lexicon, listWords } from '../rules/lexicon/index.ts';
import { checkListSize } from '../rules/lexicon/parse-list.ts';
import { STANDARD_LEXICON } from '../rules/state.ts';
import { type BackedUpList, readList, readLists } from './word-list-database.ts';

export interface WordList {
  name: string;
  lexicon: Lexicon;
}

const Stored = v.object({ name: v.string(), lexicon: v.custom<Lexicon>(isLexicon) });

/** One that is damaged, or from a newer version, is passed over and stays where it is. */
const isList = (value: unknown): value is WordList => v.is(Stored, value);

/** An id is the list's name, `#`, and a hash of its words. */
export function nameOfList(id: string): string {
  return id.replace(/#[^#]*$/, '');
}

export async function ownLists(): Promise<WordList[]> {
  return (await readLists()).filter(isList);
}

/** The player's list with that id, if there is one. */
export async function ownLexicon(id = STANDARD_LEXICON): Promise<Lexicon | undefined> {
  if (id === STANDARD_LEXICON) return undefined;
  const list = await readList(id);
  return isList(list) ? list.lexicon : undefined;
}

/** Throws an Error naming what is wrong with the file. It stores nothing. */
export async function readListFile(
  file: Blob,
  name: string,
  signal: AbortSignal,
): Promise<{ list: WordList; skipped: number; firstSkipped?: string; note?: string }> {
  checkListSize(file.size);
  const input = { file: new Uint8Array(await file.arrayBuffer()), name, standard: await standardLexicon() };
  const { lexicon, ...skips } = await searchEngine.ask('readList', input, signal);
  return { list: { name: nameOfList(lexicon.id), lexicon }, ...skips };
}

export async function exportLists(): Promise<BackedUpList[]> {
  return (await ownLists()).map(({ name, lexicon }) => ({ name, words: listWords(lexicon).join(' ') }));
}

export async function rebuildList({ name, words }: BackedUpList, signal: AbortSignal): Promise<WordList> {
  return (await readListFile(new Blob([words.replaceAll(' ', '\n')]), name, signal)).list;
}
