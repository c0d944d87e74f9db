import { codedError } from '../../core/coded-message.ts';
import { addWords } from './rules/lexicon/add-words.ts';
import type { Lexicon } from './rules/lexicon/graph.ts';
import { type PackedList, unpackGraph } from './rules/lexicon/unpack.ts';
import {
  defaultListOf,
  nameOfSet,
  setOfBuiltInList,
  type TileSet,
  tileSetOf,
  tilesField,
} from './rules/tile-sets/index.ts';

type Download = () => Promise<{ default: PackedList }>;

/** By the name of the set. */
const DOWNLOADS: Partial<Record<string, Download>> = {
  english: () => import('virtual:word-list'),
  french: () => import('virtual:optional/french-words'),
  spanish: () => import('virtual:optional/spanish-words'),
};

/** By the list's id. */
const loading = new Map<string, Promise<Lexicon>>();

async function inflate(base64: string): Promise<Uint8Array> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function downloadOf(set: TileSet): Download {
  const download = DOWNLOADS[set.id];
  if (!download) {
    throw codedError(
      'no-built-in-list',
      'This tile set has no built-in word list: {set}. Use a list of your own.',
      {
        set: nameOfSet(set),
      },
    );
  }
  return download;
}

async function load(set: TileSet, id: string, download: Download): Promise<Lexicon> {
  const { default: packed } = await download().catch((cause: unknown) => {
    throw Object.assign(
      codedError('list-not-loaded', 'The word list could not be loaded. Check the connection and reload.'),
      { cause },
    );
  });
  const added = packed.additions?.[id];
  if (added) return addWords(await standardLexicon(set.id), added, id);
  const streams = {
    steps: await inflate(packed.steps),
    heads: await inflate(packed.heads),
    tails: await inflate(packed.tails),
  };
  const field = tilesField(set);
  return {
    id,
    size: packed.size,
    ...field,
    format: field.tiles ? 2 : 1,
    ...unpackGraph(streams, packed.length),
  };
}

/**
 * A built-in word list, which is no tournament list. It loads at the first call. `name` is a list's id, such as
 * `standard-2`, or else `english`, `french` or `spanish` for the list of a setup with those tiles that names none.
 */
export async function standardLexicon(name?: string): Promise<Lexicon> {
  const setOfList = name && setOfBuiltInList(name);
  const set = tileSetOf({ tiles: setOfList || name });
  const id = setOfList ? name : defaultListOf(set);
  const lexicon =
    loading.get(id) ??
    load(set, id, downloadOf(set)).catch((error: unknown) => {
      loading.delete(id);
      throw error;
    });
  loading.set(id, lexicon);
  return lexicon;
}
