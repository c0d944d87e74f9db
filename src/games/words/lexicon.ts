import type { Lexicon } from './rules/lexicon/graph.ts';
import { unpackGraph } from './rules/lexicon/unpack.ts';
import { STANDARD_LEXICON } from './rules/state.ts';

let loading: Promise<Lexicon> | undefined;

async function inflate(base64: string): Promise<Uint8Array> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function load(): Promise<Lexicon> {
  const { default: packed } = await import('virtual:word-list');
  const streams = {
    steps: await inflate(packed.steps),
    heads: await inflate(packed.heads),
    tails: await inflate(packed.tails),
  };
  return { id: STANDARD_LEXICON, size: packed.size, format: 1, ...unpackGraph(streams, packed.length) };
}

/** The built-in word list, which is no tournament list. It loads at the first call. */
export function standardLexicon(): Promise<Lexicon> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
