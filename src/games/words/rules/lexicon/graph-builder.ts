import { SIZE } from '../grid.ts';
import { DEAD_END, LETTERS, letterAt } from './graph.ts';

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** Builds the smallest graph of words that arrive in alphabetical order, storing each distinct node once. */
export class GraphBuilder {
  #graph = new Int32Array(1024);
  #length = DEAD_END + 1;
  /** A chained hash table of the stored nodes. A Map would be slower, and too small for the largest lists. */
  readonly #buckets: Int32Array;
  #nextInBucket = new Int32Array(1024);
  /** The nodes along the last word, which may still gain children. */
  readonly #open: number[][] = Array.from({ length: SIZE + 1 }, () => [0]);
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
      parent[0] = (parent[0] as number) | (1 << letterAt(this.#last, at - 1));
      parent.push(this.#store(this.#open[at] as number[]));
      this.#open[at] = [0];
    }
  }

  #store(fields: number[]): number {
    const hash = fields.reduce((sum, field) => Math.imul(sum ^ (sum >>> 15) ^ field, 0x9e3779b1), 0);
    const bucket = (hash >>> 1) % this.#buckets.length;
    const first = this.#buckets[bucket] as number;
    for (let twin = first; twin !== DEAD_END; twin = this.#nextInBucket[twin] as number) {
      if (fields.every((field, index) => this.#graph[twin + index] === field)) return twin;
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
