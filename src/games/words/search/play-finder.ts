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

/** Limits a search to some plays. Each field has a bit for each value that is wanted. */
export interface Wanted {
  /** Of the main word. */
  readonly lengths: number;
  /** Of the new tiles, as a mask of the first page. */
  readonly letters: number;
}

const EVERY_PLAY: Wanted = { lengths: -1, letters: -1 };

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
  /** The letters that each has, as a mask of the first page. */
  readonly spelled: number[] = [];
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
    this.#add(0, 0, this.lexicon.root, held, 0);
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
      const spelled = (this.spelled[parent] as number) | (page > 0 ? MORE : 1 << bit);
      this.#add(parent, letter, follow(graph, node, bit), this.#rack.supply(held, letter), spelled);
    }
    if (!(letters & MORE)) return;
    const more = followMore(graph, node);
    this.#addChildren(parent, more, (graph[more] as number) & this.#rack.lettersOn(page + 1, held), page + 1);
  }

  #add(parent: number, letter: number, node: number, kept: number, spelled: number): void {
    const onward = (this.lexicon.graph[node] as number) & (this.#rack.letters[kept] as number);
    if (!onward) return;
    const index = this.#count++;
    this.nodes[index] = node;
    this.kept[index] = kept;
    this.onward[index] = onward;
    this.spelled[index] = spelled;
    this.#lastLetters[index] = letter;
    this.#parents[index] = parent;
  }
}

/** `kept` is the part of the rack that the play leaves. The finder describes the play until this returns. */
export type Visitor = (score: number, kept: number) => void;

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
  #lengths = EVERY_PLAY.lengths;
  #letters = EVERY_PLAY.letters;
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
    const { lines } = this;
    this.begin(rack, held, visit);
    const letters = rack.letters[held] as number;
    const longest = countBits(held) - 1;
    for (
      let anchor = lines.nextAnchor(0, letters);
      anchor < PLACES;
      anchor = lines.nextAnchor(anchor + 1, letters)
    ) {
      const room = lines.roomBefore(anchor, longest);
      for (let before = 0; before <= room; before++) yield* this.searchAt(anchor, before, EVERY_PLAY);
    }
    yield* this.spend(PLACES);
  }

  /** Sets the tiles and the visitor for `searchAt`. */
  begin(rack: Rack, held: number, visit: Visitor): void {
    this.#rack = rack;
    this.#held = held;
    this.#visit = visit;
    this.#prefixes.reset(rack, held);
  }

  /** Visits the wanted plays that lay `before` tiles before an anchor. */
  *searchAt(anchor: number, before: number, { lengths, letters }: Wanted): Work<void> {
    const prefixes = this.#prefixes;
    this.#anchor = anchor;
    this.#lengths = lengths;
    this.#letters = letters;
    if (before === 0) {
      this.#extendTilesDown();
      if (this.steps >= this.#pauseAt) yield* this.#pause();
      return;
    }
    while (prefixes.ends.length <= before) yield* prefixes.listNextLength();
    const end = prefixes.ends[before] as number;
    let index = prefixes.ends[before - 1] as number;
    this.start = anchor - before;
    this.steps += (end - index) >> 2;
    while (index < end) {
      index = this.#extendPrefixes(index, end);
      if (this.steps >= this.#pauseAt) yield* this.#pause();
    }
  }

  /** Counts work that was done outside the walk. */
  *spend(steps: number): Work<void> {
    this.steps += steps;
    if (this.steps >= this.#pauseAt) yield* this.#pause();
  }

  /** A lasting copy of the play being visited. */
  placement(): Placement {
    const tiles: number[] = [];
    for (let index = 0; index < this.count; index++)
      tiles.push(this.laid[this.#places[index] as number] as number);
    return { start: this.start, tiles };
  }

  /** Walks on from the tiles just before the anchor, which may be none. */
  #extendTilesDown(): void {
    const { lines } = this;
    const anchor = this.#anchor;
    this.#prefix = 0;
    this.start = lines.startOf(anchor, 0);
    const node = lines.followRun(lines.lexicon.root, this.start);
    const fitting = (lines.allowed[anchor] as number) & (this.#rack.letters[this.#held] as number);
    this.#extend(anchor, node, this.#held, (this.#graph[node] as number) & fitting & this.#letters, 0);
  }

  /** Walks on from each prefix until a pause is due, and returns the first that it did not reach. */
  #extendPrefixes(from: number, end: number): number {
    const { nodes, kept, onward, spelled } = this.#prefixes;
    const allowed = (this.lines.allowed[this.#anchor] as number) & this.#letters;
    const unwanted = ~this.#letters;
    for (let index = from; index < end; index++) {
      const next = (onward[index] as number) & allowed;
      if (next === 0 || (spelled[index] as number) & unwanted) continue;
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
      const lengths = this.#lengths >> (next - this.start);
      if (lengths & 1 && lines.isWordAt(reached)) this.#score(next);
      if (lengths >> 1 === 0) continue;
      const kept = rack.supply(held, letter);
      const fitting = (allowed[next] as number) & (rack.letters[kept] as number) & this.#letters;
      const onward = (graph[reached] as number) & fitting;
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
