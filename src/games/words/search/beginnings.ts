import { follow, type Lexicon, lowestBit } from '../rules/lexicon/graph.ts';
import type { Rack } from './rack.ts';

/** The beginnings of words that a rack can spell and then add to, shortest first. The first is the empty one. */
export class Beginnings {
  readonly nodes: number[] = [];
  /** The part of the rack that each leaves. */
  readonly kept: number[] = [];
  /** A bit for each letter that can come next. */
  readonly onward: number[] = [];
  readonly #lastLetters: number[] = [];
  readonly #parents: number[] = [];
  /** By length, the index after the last beginning of that length. */
  #ends: number[] = [];
  #count = 0;
  #rack!: Rack;

  constructor(readonly lexicon: Lexicon) {}

  reset(rack: Rack, held: number): void {
    this.#rack = rack;
    this.#count = 0;
    this.#add(0, 0, this.lexicon.root, held);
    this.#ends = [this.#count];
  }

  /** Lists a length only when an anchor has room for it. */
  endOf(length: number): number {
    const ends = this.#ends;
    while (ends.length <= length) {
      const end = this.#count;
      for (let parent = ends.at(-2) ?? 0; parent < end; parent++) {
        for (let letters = this.onward[parent] as number; letters; letters &= letters - 1) {
          const letter = lowestBit(letters);
          const node = follow(this.lexicon.graph, this.nodes[parent] as number, letter);
          this.#add(parent, letter, node, this.#rack.supply(this.kept[parent] as number, letter));
        }
      }
      ends.push(this.#count);
    }
    return ends[length] as number;
  }

  /** Spells one out, so that it ends just before `end`. */
  write(beginning: number, letters: Int8Array, end: number): void {
    for (let index = beginning, place = end - 1; index > 0; index = this.#parents[index] as number) {
      letters[place--] = this.#lastLetters[index] as number;
    }
  }

  #add(parent: number, letter: number, node: number, kept: number): void {
    const onward = (this.lexicon.graph[node] as number) & (this.#rack.letters[kept] as number);
    if (!onward) return;
    const index = this.#count++;
    this.nodes[index] = node;
    this.kept[index] = kept;
    this.onward[index] = onward;
    this.#lastLetters[index] = letter;
    this.#parents[index] = parent;
  }
}
