import { ANY_LETTER, LETTERS, letterAt, lowestBit } from '../rules/lexicon/graph.ts';
import { BLANK, pointsOf, sortTiles } from '../rules/tiles.ts';

/** The kinds of tile are the letters from 0, and then the blank. */
export const BLANK_KIND = LETTERS;
export const KINDS = LETTERS + 1;

export const kindOf = (tile: string): number => (tile === BLANK ? BLANK_KIND : letterAt(tile, 0));

/** Any part of a rack is a number with a bit for each slot, so what is known of a part can be looked up. */
export class Rack {
  readonly tiles: string;
  readonly whole: number;
  /** By kind. */
  readonly slots = new Int32Array(KINDS);
  /** By part: a bit for each letter that it can supply. */
  readonly letters: Int32Array;
  /** By part. */
  readonly points: Int32Array;

  constructor(tiles: string) {
    this.tiles = sortTiles(tiles);
    this.whole = (1 << tiles.length) - 1;
    this.letters = new Int32Array(this.whole + 1);
    this.points = new Int32Array(this.whole + 1);
    for (const [slot, tile] of [...this.tiles].entries()) {
      const [kind, bit, points] = [kindOf(tile), 1 << slot, pointsOf(tile)];
      this.slots[kind] = (this.slots[kind] as number) | bit;
      for (let rest = 0; rest < bit; rest++) {
        this.letters[rest | bit] = (this.letters[rest] as number) | (tile === BLANK ? ANY_LETTER : 1 << kind);
        this.points[rest | bit] = (this.points[rest] as number) + points;
      }
    }
  }

  /** What is left of a part after it supplies a letter, by a blank only if it must. */
  supply(part: number, letter: number): number {
    const slots = part & (this.slots[letter] as number) || part & (this.slots[BLANK_KIND] as number);
    return part ^ (slots & -slots);
  }

  /** The part that is left once these tiles are gone. */
  without(tiles: string): number {
    return [...tiles].reduce((part, tile) => this.supply(part, kindOf(tile)), this.whole);
  }

  spell(part: number): string {
    let tiles = '';
    for (let slots = part; slots; slots &= slots - 1) tiles += this.tiles.charAt(lowestBit(slots));
    return tiles;
  }
}
