import { lowestBit } from '../rules/lexicon/graph.ts';
import type { TileCodes } from './tile-codes.ts';

/** Any part of a rack is a number with a bit for each slot, so what is known of a part can be looked up. */
export class Rack {
  readonly tiles: string;
  readonly whole: number;
  /** By slot. */
  readonly kinds: readonly number[];
  /** By kind. */
  readonly slots: Int32Array;
  /** The part that is blanks. */
  readonly blanks: number;
  /** By part, for one page after another: the letters that it can supply. */
  readonly letters: Int32Array;
  /** By part. */
  readonly points: Int32Array;

  constructor(
    tiles: string,
    readonly codes: TileCodes,
  ) {
    const parts = 1 << tiles.length;
    this.tiles = codes.set.sort(tiles);
    this.whole = parts - 1;
    this.kinds = [...this.tiles].map((tile) => codes.kindOf(tile));
    this.slots = new Int32Array(codes.blank + 1);
    this.letters = new Int32Array(parts * codes.pages);
    this.points = new Int32Array(parts);
    for (const [slot, kind] of this.kinds.entries()) {
      const [bit, points] = [1 << slot, codes.points[kind] as number];
      this.slots[kind] = (this.slots[kind] as number) | bit;
      for (let rest = 0; rest < bit; rest++) this.points[rest | bit] = (this.points[rest] as number) + points;
      for (let page = 0; page < codes.pages; page++) {
        const mask = codes.masks[kind]?.[page] as number;
        for (let rest = page * parts, end = rest + bit; rest < end; rest++)
          this.letters[rest | bit] = (this.letters[rest] as number) | mask;
      }
    }
    this.blanks = this.slots[codes.blank] as number;
  }

  lettersOn(page: number, part: number): number {
    return this.letters[page * (this.whole + 1) + part] as number;
  }

  /** What is left of a part after it supplies a letter, by a blank only if it must. */
  supply(part: number, letter: number): number {
    const slots = part & (this.slots[letter] as number) || part & this.blanks;
    return part ^ (slots & -slots);
  }

  /** Of equal tiles a move keeps the last, so that it has one form. */
  canKeep(part: number): boolean {
    const { kinds } = this;
    return kinds.every(
      (kind, slot) => kind !== kinds[slot + 1] || !(part & (1 << slot)) || part & (2 << slot),
    );
  }

  /** The part that is left once these tiles are gone. */
  without(tiles: string): number {
    return [...tiles].reduce((part, tile) => this.supply(part, this.codes.kindOf(tile)), this.whole);
  }

  /** One character a tile. */
  tilesIn(part: number): string {
    let tiles = '';
    for (let slots = part; slots; slots &= slots - 1) tiles += this.tiles.charAt(lowestBit(slots));
    return tiles;
  }

  /** In notation. */
  format(part: number): string {
    return this.codes.set.format(this.tilesIn(part));
  }
}
