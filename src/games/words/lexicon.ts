import { codedError } from '../../core/coded-message.ts';
import type { Lexicon } from './rules/lexicon/graph.ts';
import { type PackedList, unpackGraph } from './rules/lexicon/unpack.ts';
import { builtInListOf, nameOfSet, type TileSet, tileSetOf, tilesField } from './rules/tile-sets/index.ts';

/** By the name of the set. */
const DOWNLOADS: Partial<Record<string, () => Promise<{ default: PackedList }>>> = {
  english: () => import('virtual:word-list'),
  french: () => import('virtual:optional/french-words'),
  spanish: () => import('virtual:optional/spanish-words'),
};

const loading = new Map<string, Promise<Lexicon>>();

async function inflate(base64: string): Promise<Uint8Array> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function load(set: TileSet): Promise<Lexicon> {
  const [id, download] = [builtInListOf(set), DOWNLOADS[set.id]];
  if (!id || !download) {
    throw codedError(
      'no-built-in-list',
      'This tile set has no built-in word list: {set}. Use a list of your own.',
      {
        set: nameOfSet(set),
      },
    );
  }
  const { default: packed } = await download().catch((cause: unknown) => {
    throw Object.assign(
      codedError('list-not-loaded', 'The word list could not be loaded. Check the connection and reload.'),
      { cause },
    );
  });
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

/** The built-in word list of `english`, `french` or `spanish`, which is no tournament list. It loads at the first call. */
export async function standardLexicon(tiles?: string): Promise<Lexicon> {
  const set = tileSetOf({ tiles });
  const lexicon =
    loading.get(set.id) ??
    load(set).catch((error: unknown) => {
      loading.delete(set.id);
      throw error;
    });
  loading.set(set.id, lexicon);
  return lexicon;
}
