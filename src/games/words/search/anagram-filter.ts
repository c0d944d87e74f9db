// Tells at a glance that some letters spell no word, in any order. It is a Bloom filter of a list's words, each hashed
// as the sum of its letters' keys, so that the order does not count and two groups' hashes can be added.
import type { Work } from '../../../core/pausable-work.ts';
import { roll, streamKey } from '../../../core/random.ts';
import { ANY_LETTER, gradeAt, LETTERS, type Lexicon, lowestBit, MORE } from '../rules/lexicon/graph.ts';
import { AS_BLANK } from './tile-codes.ts';

/** By letter. */
export const LETTER_KEYS = Int32Array.from({ length: AS_BLANK }, (_, letter) =>
  roll(streamKey('', 'anagrams'), letter, 2 ** 32),
);

/** Enough for about one wrong "maybe" in a hundred. */
const WORDS_PER_BUCKET = 4;
const NODES_BETWEEN_PAUSES = 4096;

/** Buckets of 32 bits, as many as a power of two. */
export type AnagramFilter = Int32Array;

/** A hash's top bits choose its bucket, and its low ones two bits in it. */
const bucketOf = (filter: AnagramFilter, hash: number): number => hash >>> (Math.clz32(filter.length) + 1);
const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5));

/** False only if no word has these letters. */
export function mayHaveWord(filter: AnagramFilter, hash: number): boolean {
  const bits = bitsOf(hash);
  return ((filter[bucketOf(filter, hash)] as number) & bits) === bits;
}

function* buildFilter({ graph, root, size }: Lexicon): Work<AnagramFilter> {
  const filter = new Int32Array(2 ** Math.ceil(Math.log2(size / WORDS_PER_BUCKET + 2)));
  const waiting = [{ node: root, hash: 0, firstLetter: 0 }];
  for (let next = waiting.pop(), visits = 1; next; next = waiting.pop(), visits++) {
    const { node, hash, firstLetter } = next;
    const bucket = bucketOf(filter, hash);
    if (gradeAt(graph, node)) filter[bucket] = (filter[bucket] as number) | bitsOf(hash);
    if (visits % NODES_BETWEEN_PAUSES === 0) yield;
    const header = graph[node] as number;
    let child = node + 1;
    for (let letters = header & ANY_LETTER; letters; letters &= letters - 1) {
      const sum = (hash + (LETTER_KEYS[firstLetter + lowestBit(letters)] as number)) | 0;
      waiting.push({ node: graph[child++] as number, hash: sum, firstLetter: 0 });
    }
    if (header & MORE)
      waiting.push({ ...next, node: graph[child] as number, firstLetter: firstLetter + LETTERS });
  }
  return filter;
}

/** By a list's id, which its words decide, since a worker gets a new copy of the list with each job. */
const builtFilters = new Map<string, AnagramFilter>();
const MOST_FILTERS_KEPT = 8;

/** The first call for a list walks all its words. */
export function* anagramFilterOf(lexicon: Lexicon): Work<AnagramFilter> {
  const known = builtFilters.get(lexicon.id);
  if (known) return known;
  const filter = yield* buildFilter(lexicon);
  if (builtFilters.size === MOST_FILTERS_KEPT) builtFilters.clear();
  builtFilters.set(lexicon.id, filter);
  return filter;
}
