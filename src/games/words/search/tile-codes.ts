// The search holds tiles as small numbers, so that what it needs to know of one is in a table.
import { EMPTY } from '../rules/grid.ts';
import { ANY_LETTER, LETTERS, MORE } from '../rules/lexicon/graph.ts';
import type { TileSet } from '../rules/tile-sets/index.ts';
import { BLANK } from '../rules/tiles.ts';

/** A letter is its place in the set. On the board, a blank is its letter plus this. */
export const AS_BLANK = 64;
export const LETTER_BITS = AS_BLANK - 1;

/** English tiles are worth this much on average, and the search's constants are in their points. */
const USUAL_VALUE = 1.87;
const LEAST_SCALE = 0.25;

export class TileCodes {
  /** The kinds of tile on a rack are the letters from 0, and then this. */
  readonly blank: number;
  /**
   * A group of letters is a mask for each **page** of 26, as in the word graph. A mask has the bit `MORE` if the group
   * has a letter on a later page.
   */
  readonly pages: number;
  /** By kind and then by page, the letters that a tile can be. */
  readonly masks: readonly (readonly number[])[];
  /** By kind. */
  readonly isVowel: readonly boolean[];
  /** By a tile on the board. */
  readonly points = new Int8Array(2 * AS_BLANK);
  readonly notation: string[] = Array(2 * AS_BLANK).fill(EMPTY);
  /** How many times as much as English tiles these are worth. */
  readonly scale: number;

  constructor(readonly set: TileSet) {
    const letters = [...set.letters];
    this.blank = letters.length;
    this.pages = Math.ceil(letters.length / LETTERS);
    const maskOf = (letter: number, page: number): number => {
      const bit = letter - page * LETTERS;
      return bit < 0 ? 0 : bit < LETTERS ? 1 << bit : MORE;
    };
    const pages = Array.from({ length: this.pages }, (_, page) => page);
    this.masks = [
      ...letters.map((_, letter) => pages.map((page) => maskOf(letter, page))),
      pages.map((page) => (page < this.pages - 1 ? ANY_LETTER | MORE : ANY_LETTER)),
    ];
    this.isVowel = [...letters.map((tile) => set.isVowel(tile)), false];
    for (const [letter, tile] of letters.entries()) {
      this.points[letter] = set.pointsOf(tile);
      this.notation[letter] = set.format(tile);
      this.notation[letter + AS_BLANK] = set.format(tile.toLowerCase());
    }
    this.scale = Math.max(LEAST_SCALE, set.totalValue(set.all) / set.all.length / USUAL_VALUE);
  }

  /** Takes a tile on a rack. */
  kindOf(tile: string): number {
    return tile === BLANK ? this.blank : this.set.indexOf(tile);
  }

  /** Takes a tile on the board. */
  codeOf(tile: string): number {
    const letter = this.set.indexOf(tile);
    return this.set.letters[letter] === tile ? letter : letter + AS_BLANK;
  }
}

const madeCodes = new WeakMap<TileSet, TileCodes>();

export function codesOf(set: TileSet): TileCodes {
  const codes = madeCodes.get(set) ?? new TileCodes(set);
  madeCodes.set(set, codes);
  return codes;
}
