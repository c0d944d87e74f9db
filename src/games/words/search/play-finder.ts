// Appel and Jacobson's search: each play is found once, from the first anchor that it covers. Two things differ.
// The prefixes that a rack can spell are listed once for all anchors. And the walk uses a blank only where it
// must, leaving the other places for blanks to be tried when it has a word.

import type { Work } from '../../../core/pausable-work.ts';
import { SIZE } from '../rules/grid.ts';
import {
  ANY_LETTER,
  countBits,
  follow,
  followAny,
  followMore,
  LETTERS,
  type Lexicon,
  lowestBit,
  MORE,
} from '../rules/lexicon/graph.ts';
import { BONUS, BONUS_TILES } from '../rules/play.ts';
import {
  type BoardLines,
  FIRST_COLUMN,
  NO_CROSSING,
  NO_TILE,
  PLACES,
  type Placement,
} from './board-lines.ts';
import type { Rack } from './rack.ts';
import { AS_BLANK, LETTER_BITS } from './tile-codes.ts';

/** A fraction of a millisecond each. */
const STEPS_BETWEEN_PAUSES = 8192;
const PREFIXES_BETWEEN_PAUSES = 4096;

/** The prefixes of words that a rack can spell and then add to, shortest first. The first is the empty one. */
class Prefixes {
  readonly nodes: number[] = [];
  /** The part of the rack that each leaves. */
  readonly kept: number[] = [];
  /** The letters that can come next, on the first page. */
  readonly onward: number[] = [];
  readonly #lastLetters: number[] = [];
  readonly #parents: number[] = [];
  /** By length, the index after the last prefix of that length. */
  ends: number[] = [];
  #count = 0;
  #rack!: Rack;

  constructor(readonly lexicon: Lexicon) {}

  reset(rack: Rack, held: number): void {
    this.#rack = rack;
    this.#count = 0;
    this.#add(0, 0, this.lexicon.root, held);
    this.ends = [this.#count];
  }

  /** A length is listed only when an anchor has room for it. */
  *listNextLength(): Work<void> {
    const end = this.#count;
    for (let parent = this.ends.at(-2) ?? 0; parent < end; parent++) {
      this.#addChildren(parent, this.nodes[parent] as number, this.onward[parent] as number, 0);
      if ((parent + 1) % PREFIXES_BETWEEN_PAUSES === 0) yield;
    }
    this.ends.push(this.#count);
  }

  /** Spells one out, so that it ends just before `end`. */
  write(prefix: number, letters: Int8Array, end: number): void {
    for (let index = prefix, place = end - 1; index > 0; index = this.#parents[index] as number) {
      letters[place--] = this.#lastLetters[index] as number;
    }
  }

  #addChildren(parent: number, node: number, letters: number, page: number): void {
    const { graph } = this.lexicon;
    const held = this.kept[parent] as number;
    for (let rest = letters & ANY_LETTER; rest; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const letter = page * LETTERS + bit;
      this.#add(parent, letter, follow(graph, node, bit), this.#rack.supply(held, letter));
    }
    if (!(letters & MORE)) return;
    const more = followMore(graph, node);
    this.#addChildren(parent, more, (graph[more] as number) & this.#rack.lettersOn(page + 1, held), page + 1);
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

/** An open place, the node and the part of the rack that reach it, and the letters of a page still to try on it. */
type Branch = [place: number, node: number, held: number, letters: number, page: number];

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
  readonly #points: Int8Array;
  readonly #prefixes: Prefixes;
  /** For each new tile, its place and how many times its points count. */
  readonly #places = new Int16Array(SIZE);
  readonly #weights = new Int32Array(SIZE);
  #rack!: Rack;
  #visit!: Visitor;
  #held = 0;
  #anchor = 0;
  #prefix = 0;
  #pauseAt = STEPS_BETWEEN_PAUSES;
  /** What the walk had left to do when a pause fell due, deepest first. */
  readonly #unfinished: Branch[] = [];

  constructor(readonly lines: BoardLines) {
    this.#graph = lines.lexicon.graph;
    this.#points = lines.codes.points;
    this.#prefixes = new Prefixes(lines.lexicon);
  }

  /** Visits every play of a part of a rack. */
  *search(rack: Rack, held: number, visit: Visitor): Work<void> {
    const prefixes = this.#prefixes;
    this.#rack = rack;
    this.#held = held;
    this.#visit = visit;
    prefixes.reset(rack, held);
    const longest = countBits(held) - 1;
    for (let anchor = this.#nextAnchor(0); anchor < PLACES; anchor = this.#nextAnchor(anchor + 1)) {
      this.#anchor = anchor;
      this.#extendTilesDown();
      if (this.steps >= this.#pauseAt) yield* this.#pause();
      const room = this.#roomBefore(anchor, longest);
      for (let length = 1, index = 1; length <= room; length++) {
        if (prefixes.ends.length === length) yield* prefixes.listNextLength();
        const end = prefixes.ends[length] as number;
        this.start = anchor - length;
        this.steps += (end - index) >> 2;
        while (index < end) {
          index = this.#extendPrefixes(index, end);
          if (this.steps >= this.#pauseAt) yield* this.#pause();
        }
      }
    }
    this.steps += PLACES;
    if (this.steps >= this.#pauseAt) yield* this.#pause();
  }

  /** A lasting copy of the play being visited. */
  placement(): Placement {
    const tiles: number[] = [];
    for (let index = 0; index < this.count; index++)
      tiles.push(this.laid[this.#places[index] as number] as number);
    return { start: this.start, tiles };
  }

  /** The first anchor from `from` on that the rack has a letter for, or else `PLACES`. */
  #nextAnchor(from: number): number {
    const { lines } = this;
    const letters = this.#rack.letters[this.#held] as number;
    for (let place = from; place < PLACES; place++) {
      if (lines.isOpen(place) && lines.isAnchor(place) && letters & (lines.allowed[place] as number))
        return place;
    }
    return PLACES;
  }

  #roomBefore(anchor: number, most: number): number {
    const { lines } = this;
    let room = 0;
    while (room < most && lines.isOpen(anchor - room - 1) && !lines.isAnchor(anchor - room - 1)) room++;
    return room;
  }

  /** Walks on from the tiles just before the anchor, which may be none. */
  #extendTilesDown(): void {
    const { lines } = this;
    const anchor = this.#anchor;
    this.#prefix = 0;
    this.start = lines.beyondRun(anchor, -1) + 1;
    const node = lines.followRun(lines.lexicon.root, this.start);
    const fitting = (lines.allowed[anchor] as number) & (this.#rack.letters[this.#held] as number);
    this.#extend(anchor, node, this.#held, (this.#graph[node] as number) & fitting, 0);
  }

  /** Walks on from each prefix until a pause is due, and returns the first that it did not reach. */
  #extendPrefixes(from: number, end: number): number {
    const { nodes, kept, onward } = this.#prefixes;
    const allowed = this.lines.allowed[this.#anchor] as number;
    for (let index = from; index < end; index++) {
      const next = (onward[index] as number) & allowed;
      if (next === 0) continue;
      this.#prefix = index;
      this.#extend(this.#anchor, nodes[index] as number, kept[index] as number, next, 0);
      if (this.steps >= this.#pauseAt) return index + 1;
    }
    return end;
  }

  /** Pauses, and then finishes the walk that was interrupted, with as many more pauses as that takes. */
  *#pause(): Work<void> {
    do {
      yield;
      this.#pauseAt = this.steps + STEPS_BETWEEN_PAUSES;
      for (const branch of this.#unfinished.splice(0)) this.#extend(...branch);
    } while (this.#unfinished.length > 0);
  }

  /** Tries each of `letters` on an open place. A generator would be too slow, so a pause goes through `#unfinished`. */
  #extend(place: number, node: number, held: number, letters: number, page: number): void {
    const { lines } = this;
    const { tiles, allowed } = lines;
    const graph = this.#graph;
    const rack = this.#rack;
    for (let rest = letters & ANY_LETTER; rest; rest &= rest - 1) {
      if (this.steps >= this.#pauseAt) {
        this.#unfinished.push([place, node, held, rest | (letters & MORE), page]);
        return;
      }
      const bit = lowestBit(rest);
      const letter = page * LETTERS + bit;
      let reached = follow(graph, node, bit);
      let next = place + 1;
      for (; reached && tiles[next] !== NO_TILE; next++) {
        reached = followAny(graph, reached, (tiles[next] as number) & LETTER_BITS);
      }
      this.steps++;
      if (!reached) continue;
      this.laid[place] = letter;
      if (lines.isWordAt(reached)) this.#score(next);
      const kept = rack.supply(held, letter);
      const onward = (graph[reached] as number) & (allowed[next] as number) & (rack.letters[kept] as number);
      if (onward) this.#extend(next, reached, kept, onward, 0);
    }
    if (letters & MORE) this.#extendOnPage(place, followMore(graph, node), held, page + 1);
  }

  #extendOnPage(place: number, node: number, held: number, page: number): void {
    const fitting = this.lines.allowedOn(page, place) & this.#rack.lettersOn(page, held);
    this.#extend(place, node, held, (this.#graph[node] as number) & fitting, page);
  }

  /** Splits a word's score into what is fixed and a weight for each new tile. */
  #score(end: number): void {
    const { tiles, letterFactors, wordFactors, crossPoints } = this.lines;
    this.#prefixes.write(this.#prefix, this.laid, this.#anchor);
    let [count, crossings, factor, down, crossed] = [0, 0, 1, 0, 0];
    for (let place = this.start; place < end; place++) {
      if (tiles[place] !== NO_TILE) down += this.#points[tiles[place] as number] as number;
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
    const { slots, blanks: allBlanks } = this.#rack;
    let held = part;
    let score = sum;
    for (let index = from; index < this.count; index++) {
      const place = this.#places[index] as number;
      const letter = (this.laid[place] as number) & LETTER_BITS;
      const blanks = held & allBlanks;
      if (blanks) {
        this.laid[place] = letter + AS_BLANK;
        this.#assign(index + 1, held ^ (blanks & -blanks), score);
        this.laid[place] = letter;
      }
      const own = held & (slots[letter] as number);
      if (!own) return;
      held ^= own & -own;
      score += (this.#points[letter] as number) * (this.#weights[index] as number);
    }
    this.steps += 4;
    this.#visit(score, held);
  }
}
