// The player's own word lists.
import * as v from 'valibot';
import { MAX_BACKUP_BYTES } from '../../../app/backup/format.ts';
import { optionalNameOf } from '../../../app/cache-protocol.ts';
import { msg, str } from '../../../app/text.ts';
import { errorFrom } from '../../../core/coded-message.ts';
import { searchEngine } from '../engine/index.ts';
import { standardLexicon } from '../lexicon.ts';
import type { ListReading } from '../rules/lexicon/custom-lexicon.ts';
import { isLexicon, type Lexicon, listWords } from '../rules/lexicon/index.ts';
import { checkListSize } from '../rules/lexicon/list-size.ts';
import type { ReadingChoices } from '../rules/lexicon/read-words.ts';
import { STANDARD_LEXICON } from '../rules/state.ts';
import {
  DEFAULT_SET,
  haveSameLetters,
  isTileSet,
  newestListOf,
  setOfBuiltInList,
  type TileSet,
  tileSetOf,
} from '../rules/tile-sets/index.ts';
import { type BackedUpList, readList, readLists } from './word-list-database.ts';

export interface WordList {
  name: string;
  lexicon: Lexicon;
}

const BACKUP_LIST_FORMAT = 2;
/** Up to this size, an English list is backed up as earlier releases read it. */
const MOST_PLAIN_WORDS = 1_500_000;
/** It leaves room for the rest of a backup's file. */
const LARGEST_BACKED_UP_BYTES = 0.95 * MAX_BACKUP_BYTES;

const Stored = v.object({
  name: v.string(),
  lexicon: v.pipe(
    v.custom<Lexicon>(isLexicon),
    v.check(({ tiles }) => isTileSet(tiles)),
  ),
});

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

/** The version of a set's built-in list to offer: `chosen` if it is one, so that a game keeps its words, or else the newest. */
export function builtInVersion(set: TileSet, chosen = ''): string | undefined {
  return setOfBuiltInList(chosen) === set.id ? chosen : newestListOf(set);
}

/** The lists on this device that can be played with a set, the built-in one first. */
export async function listsFor(tiles?: string, chosen?: string): Promise<ListChoice[]> {
  const set = tileSetOf({ tiles });
  const builtIn = builtInVersion(set, chosen);
  const own = (await ownLists()).lists
    .filter(({ lexicon }) => haveSameLetters(tileSetOf(lexicon), set))
    .map(({ name, lexicon: { id, size } }) => ({ id, name, size }));
  return builtIn ? [{ id: builtIn, name: nameOfList(builtIn) }, ...own] : own;
}

/** The tables of the player's own tile sets. A set is kept only with its lists. */
export async function ownTileSets(): Promise<string[]> {
  const sets = new Set((await ownLists()).lists.map(({ lexicon }) => tileSetOf(lexicon).id));
  return [...sets].filter((id) => !tileSetOf({ tiles: id }).isBuiltIn);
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
  return setOfBuiltInList(id) ? standardLexicon(id) : ownLexicon(id);
}

/** Whether an optional file is in the offline cache. */
export async function isCached(file: string): Promise<boolean> {
  // A page that is not secure has no caches.
  const names = (await globalThis.caches?.keys().catch(() => undefined)) ?? [];
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some(({ url }) => optionalNameOf(url) === file);
}

/** Whether a built-in list is in the offline cache. The English one comes with the game. */
export async function isFetched(set: TileSet): Promise<boolean> {
  return set.id === DEFAULT_SET || isCached(`${set.id}-words`);
}

/** The built-in list that grades a player's own. The French and Spanish ones only mark what is impolite, and may be missing. */
async function graderFor(tiles?: string): Promise<Lexicon | undefined> {
  const { id } = tileSetOf({ tiles });
  return id === DEFAULT_SET ? standardLexicon() : standardLexicon(id).catch(() => undefined);
}

/** Reads one file in any way that the player chooses. It stores nothing. */
export type ListFileReader = (
  choices: ReadingChoices,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
) => Promise<ListReading>;

/** Both it and its reader reject a file that is too large or is not text. */
export async function openListFile(blob: Blob, name: string): Promise<ListFileReader> {
  checkListSize(blob.size);
  const file = new Uint8Array(await blob.arrayBuffer());
  return async (choices, signal, onProgress) =>
    searchEngine.ask(
      'readList',
      { file, name, choices, standard: await graderFor(choices.tiles) },
      signal,
      onProgress,
    );
}

async function backUp({ name, lexicon }: WordList): Promise<BackedUpList> {
  const { tiles, size } = lexicon;
  if (!tiles && size <= MOST_PLAIN_WORDS) return { name, words: listWords(lexicon).join(' ') };
  const compact = await searchEngine.ask('formatCompactWords', lexicon);
  return { name, words: '', format: BACKUP_LIST_FORMAT, tiles, compact };
}

export async function exportLists(): Promise<{
  items: BackedUpList[];
  isComplete: boolean;
  notes: string[];
}> {
  const { lists, isComplete } = await ownLists();
  const all = await Promise.all(lists.map(backUp));
  const tooLarge = all.filter(({ compact = '' }) => new Blob([compact]).size > LARGEST_BACKED_UP_BYTES);
  return {
    items: all.filter((list) => !tooLarge.includes(list)),
    isComplete,
    notes: tooLarge.map(({ name }) =>
      msg(str`The word list ${name} was left out, because it is too large for a backup. Keep its file.`),
    ),
  };
}

export async function rebuildList(list: BackedUpList, signal: AbortSignal): Promise<WordList> {
  const { name, words, format = 1, tiles, compact = '' } = list;
  if (format > BACKUP_LIST_FORMAT)
    throw new Error(
      msg('It is from a newer version of Tileturn. Update to open it.', {
        desc: 'Of a word list in a backup.',
      }),
    );
  if (format === BACKUP_LIST_FORMAT) {
    const input = { name, tiles, compact, standard: await graderFor(tiles) };
    return listOf(await searchEngine.ask('restoreList', input, signal));
  }
  const read = await openListFile(new Blob([words.replaceAll(' ', '\n')]), name);
  const { lexicon, refusal } = await read({ tiles }, signal);
  if (refusal) throw errorFrom(refusal);
  return listOf(lexicon);
}
