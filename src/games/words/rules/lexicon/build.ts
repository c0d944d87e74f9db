// Builds a word graph from a list of words.

import { quote } from '../../../../core/error-messages.ts';
import { finish, type Work } from '../../../../core/pausable-work.ts';
import { streamKey } from '../../../../core/random.ts';
import { SIZE } from '../grid.ts';
import { type HasTiles, tileSetOf, tilesField } from '../tile-sets/index.ts';
import { CODE_OF_A, DEAD_END, GRADES, LETTERS, type Lexicon, MORE } from './graph.ts';
import { MORE_STEP, PathList, pathOf } from './paths.ts';
import { isPlayable, Speller } from './spelling.ts';

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

const LONGEST_PATH = 3 * SIZE;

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

/** With its hash, a name of this many code points still fits a setup's 200 characters. */
const LONGEST_NAME = 80;

/** Spelled as a setup would spell it, so that a record's `lexicon` equals the id. */
function idOf(name: string, hashes: number[]): string {
  const tidy = [...name.normalize('NFC').replace(/\s+/g, ' ').trim()].slice(0, LONGEST_NAME).join('');
  return `${tidy.trim() || 'custom'}#${hashes.map((hash) => hash.toString(16).padStart(8, '0')).join('')}`;
}

/** Takes paths in any order, and uses them up. The id depends on the set, and on neither their order nor their grades. */
export function* compile(
  paths: PathList,
  name: string,
  grade: (path: string) => number,
  set = tileSetOf({}),
): Work<Lexicon> {
  const field = tilesField(set);
  const builder = new GraphBuilder(paths.length);
  let [size, done, low, last] = [0, 0, 0, ''];
  let high = field.tiles ? streamKey(field.tiles, 'set') : 0;
  for (const batch of paths.drainSorted()) {
    for (const path of batch) {
      if (path === last) continue;
      builder.add(path, grade(path));
      high = (high + streamKey(path, 'h')) >>> 0;
      low = (low + streamKey(path, 'l')) >>> 0;
      last = path;
      size++;
    }
    done += batch.length;
    yield done / (paths.length || 1);
  }
  return { id: idOf(name, [high, low]), size, ...field, format: field.tiles ? 2 : 1, ...builder.finish() };
}

/**
 * Takes words in any order and letter case, and leaves out any that is not 2 to 15 of the set's tiles. English words
 * must be in the letters A to Z. Those of another set are spelled as its players spell them.
 */
export function buildLexicon(words: Iterable<string>, name = 'custom', options?: HasTiles): Lexicon {
  if (typeof words !== 'object' || words === null || !(Symbol.iterator in words)) {
    throw new Error(`words must be a list, not ${quote(words)}.`);
  }
  if (typeof name !== 'string') throw new Error(`name must be text, not ${quote(name)}.`);
  const speller = new Speller(tileSetOf(checkOptions(options)));
  const paths = new PathList();
  for (const entry of words) {
    if (typeof entry !== 'string') throw new Error(`A word must be text, not ${quote(entry)}.`);
    const word = speller.tidy(entry.trim());
    const tiles = speller.isEnglish && !isPlayable(word) ? undefined : speller.tilesOf(word);
    if (tiles) paths.add(pathOf(tiles, speller.set));
  }
  // Nothing tells how common these words are, so every level may play them all.
  return finish(compile(paths, name, () => GRADES.everyday, speller.set));
}

/** A set's name in the place of the options would otherwise give an English list. */
export function checkOptions<Options extends HasTiles>(options?: Options): Partial<Options> {
  if (typeof options !== 'string') return options ?? {};
  throw new Error(`options must be an object such as { tiles: 'french' }, not ${quote(options)}.`);
}
