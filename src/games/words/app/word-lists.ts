// The player's own word lists.
import * as v from 'valibot';
import { msg } from '../../../app/text.ts';
import { searchEngine } from '../engine/index.ts';
import { standardLexicon } from '../lexicon.ts';
import type { ListReading } from '../rules/lexicon/custom-lexicon.ts';
import { isLexicon, type Lexicon, listWords } from '../rules/lexicon/index.ts';
import { checkListSize, type ReadingChoices } from '../rules/lexicon/read-words.ts';
import { STANDARD_LEXICON } from '../rules/state.ts';
import {
  builtInListOf,
  haveSameLetters,
  SET_NAMES,
  type SetName,
  setOfBuiltInList,
  tileSetOf,
} from '../rules/tile-sets/index.ts';
import { type BackedUpList, readList, readLists } from './word-list-database.ts';

export interface WordList {
  name: string;
  lexicon: Lexicon;
}

const Stored = v.object({ name: v.string(), lexicon: v.custom<Lexicon>(isLexicon) });

/** One that is damaged, or from a newer version, is passed over and stays where it is. */
const isList = (value: unknown): value is WordList => v.is(Stored, value);

/** The id of a player's list is its name, `#`, and a hash of its words. */
export function nameOfList(id: string): string {
  if (setOfBuiltInList(id)) return msg('Built-in', { desc: 'The word list that comes with the app' });
  return id.replace(/#[^#]*$/, '');
}

export function listOf(lexicon: Lexicon): WordList {
  return { name: nameOfList(lexicon.id), lexicon };
}

/** They are not complete if storage could not be read, or holds a list that this version cannot open. */
export async function ownLists(): Promise<{ lists: WordList[]; isComplete: boolean }> {
  const { stored, isComplete } = await readLists();
  return { lists: stored.filter(isList), isComplete: isComplete && stored.every(isList) };
}

export interface ListChoice {
  id: string;
  name: string;
  /** How many words it has. It is left out for a built-in list, which may not be here yet. */
  size?: number;
}

/** The lists on this device that can be played with a set, the built-in one first. */
export async function listsFor(tiles?: string): Promise<ListChoice[]> {
  const set = tileSetOf({ tiles });
  const builtIn = builtInListOf(set);
  const own = (await ownLists()).lists
    .filter(({ lexicon }) => haveSameLetters(tileSetOf(lexicon), set))
    .map(({ name, lexicon: { id, size } }) => ({ id, name, size }));
  return builtIn ? [{ id: builtIn, name: nameOfList(builtIn) }, ...own] : own;
}

/** The tables of the player's own tile sets. A set is kept only with its lists. */
export async function ownTileSets(): Promise<string[]> {
  const sets = new Set((await ownLists()).lists.map(({ lexicon }) => tileSetOf(lexicon).id));
  return [...sets].filter((id) => !SET_NAMES.includes(id as SetName));
}

/** Rejects if storage cannot be read, since the list may then well be there. */
export async function hasOwnList(id: string): Promise<boolean> {
  return isList(await readList(id));
}

/** The player's list with that id, if it can be had now. A game opens without it, and then asks for it. */
export async function ownLexicon(id = STANDARD_LEXICON): Promise<Lexicon | undefined> {
  if (setOfBuiltInList(id)) return undefined;
  const list = await readList(id).catch(() => undefined);
  return isList(list) ? list.lexicon : undefined;
}

/** A built-in list or the player's own. It rejects if a built-in one has to be fetched and cannot be. */
export function lexiconFor(id: string): Promise<Lexicon | undefined> {
  const set = setOfBuiltInList(id);
  return set ? standardLexicon(set) : ownLexicon(id);
}

/** Reads one file in any way that the player chooses. It stores nothing. */
export type ListFileReader = (choices: ReadingChoices, signal: AbortSignal) => Promise<ListReading>;

/** Both it and its reader reject a file that is too large or is not text. */
export async function openListFile(blob: Blob, name: string): Promise<ListFileReader> {
  checkListSize(blob.size);
  const input = { file: new Uint8Array(await blob.arrayBuffer()), name, standard: await standardLexicon() };
  return (choices, signal) => searchEngine.ask('readList', { ...input, choices }, signal);
}

export async function exportLists(): Promise<{ items: BackedUpList[]; isComplete: boolean }> {
  const { lists, isComplete } = await ownLists();
  const items = lists.map(({ name, lexicon }) => ({ name, words: listWords(lexicon).join(' ') }));
  return { items, isComplete };
}

export async function rebuildList({ name, words }: BackedUpList, signal: AbortSignal): Promise<WordList> {
  const read = await openListFile(new Blob([words.replaceAll(' ', '\n')]), name);
  const { lexicon, refusal } = await read({}, signal);
  if (refusal) throw new Error(refusal);
  return listOf(lexicon);
}
