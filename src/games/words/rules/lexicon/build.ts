// Builds a word graph from a list of words.

import { quote } from '../../../../core/error-messages.ts';
import { finish, type Work } from '../../../../core/pausable-work.ts';
import { streamKey } from '../../../../core/random.ts';
import { SIZE } from '../grid.ts';
import { type HasTiles, type TileSet, tileSetOf, tilesField } from '../tile-sets/index.ts';
import { CODE_OF_A, DEAD_END, GRADES, LETTERS, type Lexicon, MORE } from './graph.ts';

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** In a path, it leads to the node for the next 26 letters. It follows Z, so that paths sort in the set's order. */
const MORE_STEP = String.fromCharCode(CODE_OF_A + LETTERS);
const LONGEST_PATH = 3 * SIZE;

/** The steps through the graph that spell some tiles: A to Z for a node's letters. An English word is its own path. */
export function pathOf(tiles: string, set: TileSet): string {
  let path = '';
  for (const tile of tiles) {
    const letter = set.indexOf(tile);
    path += MORE_STEP.repeat(letter / LETTERS) + String.fromCharCode(CODE_OF_A + (letter % LETTERS));
  }
  return path;
}

const bitOf = (step: string): number => (step === MORE_STEP ? MORE : 1 << (step.charCodeAt(0) - CODE_OF_A));

/** Builds the smallest graph of paths that arrive in order, storing each distinct node once. */
class GraphBuilder {
  #graph = new Int32Array(1024);
  #length = DEAD_END + 1;
  /** A chained hash table of the stored nodes. A Map would be slower, and too small for the largest lists. */
  readonly #buckets: Int32Array;
  #nextInBucket = new Int32Array(1024);
  /** The nodes along the last word, which may still gain children. */
  readonly #open: number[][] = Array.from({ length: LONGEST_PATH + 1 }, () => [0]);
  #last = '';

  constructor(expectedWords: number) {
    this.#buckets = new Int32Array(expectedWords + 1);
  }

  add(word: string, grade: number): void {
    let shared = 0;
    while (shared < word.length && word[shared] === this.#last[shared]) shared++;
    this.#closeDownTo(shared);
    this.#open[word.length] = [grade << LETTERS];
    this.#last = word;
  }

  finish(): { graph: Int32Array; root: number } {
    this.#closeDownTo(0);
    const root = this.#store(this.#open[0] as number[]);
    return { graph: this.#graph.slice(0, this.#length), root };
  }

  #closeDownTo(depth: number): void {
    for (let at = this.#last.length; at > depth; at--) {
      const parent = this.#open[at - 1] as number[];
      parent[0] = (parent[0] as number) | bitOf(this.#last.charAt(at - 1));
      parent.push(this.#store(this.#open[at] as number[]));
      this.#open[at] = [0];
    }
  }

  #store(fields: number[]): number {
    const hash = fields.reduce((sum, field) => Math.imul(sum ^ (sum >>> 15) ^ field, 0x9e3779b1), 0);
    const bucket = (hash >>> 1) % this.#buckets.length;
    const first = this.#buckets[bucket] as number;
    for (let stored = first; stored !== DEAD_END; stored = this.#nextInBucket[stored] as number) {
      if (fields.every((field, index) => this.#graph[stored + index] === field)) return stored;
    }

    const node = this.#length;
    this.#length += fields.length;
    if (this.#length > this.#graph.length) {
      this.#graph = doubled(this.#graph);
      this.#nextInBucket = doubled(this.#nextInBucket);
    }
    this.#graph.set(fields, node);
    this.#nextInBucket[node] = first;
    this.#buckets[bucket] = node;
    return node;
  }
}

/** Words handled between two pauses. */
export const BATCH = 2048;
/** With its hash, a name of this many code points still fits a setup's 200 characters. */
const LONGEST_NAME = 80;
const PLAYABLE = new RegExp(`^[a-z]{2,${SIZE}}$`, 'i');

export const isPlayable = (word: string): boolean => PLAYABLE.test(word);

/** Sorts a batch at a time, since one sort of millions of words could not pause. */
function* sortedBatches(words: string[], depth = 0): Generator<string[]> {
  if (words.length <= BATCH) return yield words.sort();
  const groups: Record<string, string[]> = {};
  for (const [index, word] of words.entries()) {
    const letter = word.charAt(depth);
    groups[letter] ??= [];
    groups[letter].push(word);
    if (index % BATCH === 0) yield [];
  }
  for (const [letter, group] of Object.entries(groups).sort(([one], [other]) => (one < other ? -1 : 1))) {
    // Those that end here are all the same word.
    if (letter) yield* sortedBatches(group, depth + 1);
    else yield group.slice(0, 1);
  }
}

/** Spelled as a setup would spell it, so that a record's `lexicon` equals the id. */
function idOf(name: string, hashes: number[]): string {
  const tidy = [...name.normalize('NFC').replace(/\s+/g, ' ').trim()].slice(0, LONGEST_NAME).join('');
  return `${tidy.trim() || 'custom'}#${hashes.map((hash) => hash.toString(16).padStart(8, '0')).join('')}`;
}

/** Takes playable words in capitals, in any order. The id depends on neither their order nor their grades. */
export function* compile(
  words: string[],
  name: string,
  grade: (word: string) => number,
  set = tileSetOf({}),
): Work<Lexicon> {
  const builder = new GraphBuilder(words.length);
  let [size, high, low, last] = [0, 0, 0, ''];
  for (const batch of sortedBatches(words)) {
    for (const word of batch) {
      if (word === last) continue;
      builder.add(word, grade(word));
      high = (high + streamKey(word, 'h')) >>> 0;
      low = (low + streamKey(word, 'l')) >>> 0;
      last = word;
      size++;
    }
    yield;
  }
  return {
    id: idOf(name, [high, low]),
    size,
    ...tilesField(set),
    format: tilesField(set).tiles ? 2 : 1,
    ...builder.finish(),
  };
}

/** Takes words in any order and letter case, and leaves out any that is not 2 to 15 of the letters A to Z. */
export function buildLexicon(words: Iterable<string>, name = 'custom', options: HasTiles = {}): Lexicon {
  if (typeof words !== 'object' || words === null || !(Symbol.iterator in words)) {
    throw new Error(`words must be a list, not ${quote(words)}.`);
  }
  if (typeof name !== 'string') throw new Error(`name must be text, not ${quote(name)}.`);
  const set = tileSetOf(options);
  const playable: string[] = [];
  for (const entry of words) {
    if (typeof entry !== 'string') throw new Error(`A word must be text, not ${quote(entry)}.`);
    const word = entry.trim();
    const tiles = set.tilesOfWord(options.tiles ? set.respell(word) : word.toUpperCase()) ?? '';
    if (tiles.length >= 2 && tiles.length <= SIZE) playable.push(pathOf(tiles, set));
  }
  // Nothing tells how common these words are, so every level may play them all.
  return finish(compile(playable, name, () => GRADES.everyday, set));
}
