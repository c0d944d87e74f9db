// What the tiles that a move keeps are worth, in points: a sum of weights.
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

export function leaveWorth(rack: Rack, kept: number, weights: readonly number[]): number {
  const sum = featuresOf(rack, kept).reduce((total, feature) => total + (weights[feature] as number), 0);
  return sum / WEIGHTS_PER_POINT;
}

/** Looks up the worth of any part of a rack, working each out at most once. */
export function leavesOf(rack: Rack, weights: readonly number[]): (kept: number) => number {
  const worths = new Float64Array(rack.whole + 1).fill(Number.NaN);
  return (kept) => {
    if (Number.isNaN(worths[kept])) worths[kept] = leaveWorth(rack, kept, weights);
    return worths[kept] as number;
  };
}
