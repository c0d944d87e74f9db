// Appel and Jacobson's search: each play is found once, from the first anchor that it covers. Two things differ.
// The prefixes that a rack can spell are listed once for all anchors. And the walk uses a blank only where it
// must, leaving the other places for blanks to be tried when it has a word.

import { SIZE } from '../rules/grid.ts';
import { countBits, follow, type Lexicon, lowestBit } from '../rules/lexicon/graph.ts';
import { BONUS, BONUS_TILES } from '../rules/play.ts';
import {
  AS_BLANK,
  type BoardLines,
  FIRST_COLUMN,
  LETTER_BITS,
  NO_CROSSING,
  NO_TILE,
  PLACES,
  type Placement,
  POINTS,
} from './board-lines.ts';
import { BLANK_KIND, type Rack } from './rack.ts';

/** The prefixes of words that a rack can spell and then add to, shortest first. The first is the empty one. */
export class Prefixes {
  readonly nodes: number[] = [];
  /** The part of the rack that each leaves. */
  readonly kept: number[] = [];
  /** A bit for each letter that can come next. */
  readonly onward: number[] = [];
  readonly #lastLetters: number[] = [];
  readonly #parents: number[] = [];
  /** By length, the index after the last prefix of that length. */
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
  write(prefix: number, letters: Int8Array, end: number): void {
    for (let index = prefix, place = end - 1; index > 0; index = this.#parents[index] as number) {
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

/** `kept` is the part of the rack that the play leaves. The finder describes the play until this returns. */
type Visitor = (score: number, kept: number) => void;

export class PlayFinder {
  /** The work done so far, which is what searches are budgeted in. */
  steps = 0;
  /** Where the main word of the play being visited begins, and the place after its end. */
  start = 0;
  end = 0;
  /** How many tiles it lays, and in how many crossing words. */
  count = 0;
  crossings = 0;
  /** Its new tiles, by place. */
  readonly laid = new Int8Array(PLACES);

  readonly #graph: Int32Array;
  readonly #prefixes: Prefixes;
  /** For each new tile, its place and how many times its points count. */
  readonly #places = new Int16Array(SIZE);
  readonly #weights = new Int32Array(SIZE);
  #rack!: Rack;
  #visit!: Visitor;
  #held = 0;
  #anchor = 0;
  #prefix = 0;

  constructor(readonly lines: BoardLines) {
    this.#graph = lines.lexicon.graph;
    this.#prefixes = new Prefixes(lines.lexicon);
  }

  /** Visits every play of a part of a rack. */
  search(rack: Rack, held: number, visit: Visitor): void {
    const { lines } = this;
    this.#rack = rack;
    this.#held = held;
    this.#visit = visit;
    this.#prefixes.reset(rack, held);
    const longest = countBits(held) - 1;
    const letters = rack.letters[held] as number;
    let room = 0;
    for (let place = 0; place < PLACES; place++) {
      if (!lines.isOpen(place)) room = 0;
      else if (!lines.isAnchor(place)) room++;
      else {
        if (letters & (lines.allowed[place] as number)) this.#searchAnchor(place, Math.min(room, longest));
        room = 0;
      }
    }
    this.steps += PLACES;
  }

  /** A lasting copy of the play being visited. */
  placement(): Placement {
    const tiles: number[] = [];
    for (let index = 0; index < this.count; index++)
      tiles.push(this.laid[this.#places[index] as number] as number);
    return { start: this.start, tiles };
  }

  #searchAnchor(anchor: number, room: number): void {
    const { lines } = this;
    const allowed = lines.allowed[anchor] as number;
    this.#anchor = anchor;
    this.#prefix = 0;
    this.start = lines.beyondRun(anchor, -1) + 1;
    const node = lines.followRun(lines.lexicon.root, this.start);
    const letters = (this.#graph[node] as number) & allowed & (this.#rack.letters[this.#held] as number);
    this.#extend(anchor, node, this.#held, letters);

    const prefixes = this.#prefixes;
    for (let length = 1, index = 1; length <= room; length++) {
      const end = prefixes.endOf(length);
      const { nodes, kept, onward } = prefixes;
      this.start = anchor - length;
      this.steps += (end - index) >> 2;
      for (; index < end; index++) {
        const next = (onward[index] as number) & allowed;
        if (next === 0) continue;
        this.#prefix = index;
        this.#extend(anchor, nodes[index] as number, kept[index] as number, next);
      }
    }
  }

  /** Tries each of `letters` on an open place. */
  #extend(place: number, node: number, held: number, letters: number): void {
    const { lines } = this;
    const { tiles, allowed } = lines;
    const graph = this.#graph;
    const rack = this.#rack;
    for (let rest = letters; rest; rest &= rest - 1) {
      const letter = lowestBit(rest);
      let reached = follow(graph, node, letter);
      let next = place + 1;
      for (; reached && tiles[next] !== NO_TILE; next++) {
        reached = follow(graph, reached, (tiles[next] as number) & LETTER_BITS);
      }
      this.steps++;
      if (!reached) continue;
      this.laid[place] = letter;
      if (lines.isWordAt(reached)) this.#score(next);
      const kept = rack.supply(held, letter);
      const onward = (graph[reached] as number) & (allowed[next] as number) & (rack.letters[kept] as number);
      if (onward) this.#extend(next, reached, kept, onward);
    }
  }

  /** Splits a word's score into what is fixed and a weight for each new tile. */
  #score(end: number): void {
    const { tiles, letterFactors, wordFactors, crossPoints } = this.lines;
    this.#prefixes.write(this.#prefix, this.laid, this.#anchor);
    let [count, crossings, factor, down, crossed] = [0, 0, 1, 0, 0];
    for (let place = this.start; place < end; place++) {
      if (tiles[place] !== NO_TILE) down += POINTS[tiles[place] as number] as number;
      else {
        factor *= wordFactors[place] as number;
        this.#places[count++] = place;
      }
    }
    for (let index = 0; index < count; index++) {
      const place = this.#places[index] as number;
      const crossFactor = crossPoints[place] === NO_CROSSING ? 0 : (wordFactors[place] as number);
      crossed += crossFactor * (crossPoints[place] as number);
      if (crossFactor) crossings++;
      this.#weights[index] = (letterFactors[place] as number) * (factor + crossFactor);
    }
    // A single tile that forms two words is found in its row.
    if (count === 1 && crossings === 1 && end > FIRST_COLUMN) return;
    this.end = end;
    this.count = count;
    this.crossings = crossings;
    this.#assign(0, this.#held, down * factor + crossed + (count >= BONUS_TILES ? BONUS : 0));
  }

  /** Visits each way to supply the letters from `from` on, by their own tiles or by blanks. */
  #assign(from: number, part: number, sum: number): void {
    const { slots } = this.#rack;
    let held = part;
    let score = sum;
    for (let index = from; index < this.count; index++) {
      const place = this.#places[index] as number;
      const letter = (this.laid[place] as number) & LETTER_BITS;
      const blanks = held & (slots[BLANK_KIND] as number);
      if (blanks) {
        this.laid[place] = letter + AS_BLANK;
        this.#assign(index + 1, held ^ (blanks & -blanks), score);
        this.laid[place] = letter;
      }
      const own = held & (slots[letter] as number);
      if (!own) return;
      held ^= own & -own;
      score += (POINTS[letter] as number) * (this.#weights[index] as number);
    }
    this.steps += 4;
    this.#visit(score, held);
  }
}
