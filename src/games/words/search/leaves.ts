// What the tiles that a move keeps are worth, in points: a sum of weights.
import { countBits, lowestBit } from '../rules/lexicon/graph.ts';
import { LARGEST_RACK } from '../rules/tiles.ts';
import type { Rack } from './rack.ts';
import type { TileCodes } from './tile-codes.ts';

/** Further copies of a tile count as this one does. */
export const MOST_COPIES = 4;
export const WEIGHTS_PER_POINT = 10;

// A set's weights are for each copy of each kind of tile, then each pair of kinds, and then each mix of vowels and consonants.
export const copyIndex = (kind: number, copy: number): number => kind * MOST_COPIES + copy;

function pairIndex(codes: TileCodes, one: number, other: number): number {
  if (one < other) return pairIndex(codes, other, one);
  return copyIndex(codes.blank + 1, 0) + (one * (one - 1)) / 2 + other;
}

export const mixIndex = (codes: TileCodes, vowels: number, consonants: number): number =>
  pairIndex(codes, codes.blank + 1, 0) + vowels * (LARGEST_RACK + 1) + consonants;

export const zeroWeights = (codes: TileCodes): number[] =>
  Array(mixIndex(codes, LARGEST_RACK + 1, 0)).fill(0);

/** The weights that a part of a rack sums, by their indexes. */
export function featuresOf(rack: Rack, kept: number): number[] {
  const { codes } = rack;
  const features: number[] = [];
  const kinds: number[] = [];
  let [copy, vowels, consonants] = [0, 0, 0];
  for (let slot = 0; kept >> slot; slot++) {
    if (!(kept & (1 << slot))) continue;
    const kind = rack.kinds[slot] as number;
    copy = kind === kinds.at(-1) ? Math.min(copy + 1, MOST_COPIES - 1) : 0;
    features.push(copyIndex(kind, copy));
    if (copy === 0) {
      for (const other of kinds) features.push(pairIndex(codes, kind, other));
      kinds.push(kind);
    }
    if (codes.isVowel[kind]) vowels++;
    else if (kind !== codes.blank) consonants++;
  }
  if (vowels + consonants > 0) features.push(mixIndex(codes, vowels, consonants));
  return features;
}

/** Looks up the sum of the features of any part of a rack. Each sum is a smaller part's and what one more slot adds. */
export function leavesOf(rack: Rack, weights: readonly number[]): (kept: number) => number {
  const { codes, kinds, slots, whole } = rack;
  const worths = new Float64Array(whole + 1);
  let vowels = 0;
  for (const [slot, kind] of kinds.entries()) {
    const bit = 1 << slot;
    if (codes.isVowel[kind]) vowels |= bit;
    for (let rest = 0; rest < bit; rest++) {
      const copy = Math.min(countBits(rest & (slots[kind] as number)), MOST_COPIES - 1);
      let sum = (worths[rest] as number) + (weights[copyIndex(kind, copy)] as number);
      for (let others = copy === 0 ? rest : 0; others; ) {
        const other = kinds[lowestBit(others)] as number;
        sum += weights[pairIndex(codes, kind, other)] as number;
        others &= ~(slots[other] as number);
      }
      worths[rest | bit] = sum;
    }
  }
  for (let kept = 1; kept <= whole; kept++) {
    const letters = kept & ~rack.blanks;
    const mix = mixIndex(codes, countBits(letters & vowels), countBits(letters & ~vowels));
    worths[kept] = ((worths[kept] as number) + (letters ? (weights[mix] as number) : 0)) / WEIGHTS_PER_POINT;
  }
  return (kept) => worths[kept] as number;
}
