// A set's leave weights: those that self-play has learned, or else ones derived from its tiles.
// The constants are in points, and are round numbers that come close to the learned English and French weights.
import { LARGEST_RACK } from '../rules/tiles.ts';
import { ENGLISH_WEIGHTS } from './learned-weights/english.ts';
import { FRENCH_WEIGHTS } from './learned-weights/french.ts';
import { SPANISH_WEIGHTS } from './learned-weights/spanish.ts';
import { copyIndex, MOST_COPIES, mixIndex, WEIGHTS_PER_POINT, zeroWeights } from './leaves.ts';
import type { TileCodes } from './tile-codes.ts';

/** By copy. */
const BLANK_WORTHS = [23, 10, 5, 3];
const REPEAT_COSTS = [0, 7, 10, 10];
/** A repeat costs this much less for each hundredth of the bag that its letter makes up. */
const REPEAT_RELIEF = 0.25;
/** A letter with this share of the bag is neither easy nor hard to use. Each doubling adds a point. */
const FAIR_SHARE = 0.08;
/** How much of a tile's value above the average counts for keeping it. */
const VALUE_KEPT = 0.25;
const KEPT_TILE_WORTH = 0.5;
const IMBALANCE_COST = 2;

/** A set has many tiles of the letters that fit many words. Takes a letter's share of the bag. */
function easeOfUse(share: number, copy: number): number {
  if (copy === 0) return Math.log2(share / FAIR_SHARE);
  return Math.min(0, REPEAT_RELIEF * 100 * share - (REPEAT_COSTS[copy] as number));
}

/** Above 0 if the vowels are nearer to their share than a random draw's would be. A set may have none. */
function balanceOf(vowels: number, consonants: number, vowelShare: number): number {
  const size = vowels + consonants;
  return size * vowelShare * (1 - vowelShare) - (vowels - size * vowelShare) ** 2;
}

export function deriveWeights(codes: TileCodes): number[] {
  const { set, blank } = codes;
  const kinds = [...set.all].map((tile) => codes.kindOf(tile)).filter((kind) => kind !== blank);
  const shareOf = (test: (kind: number) => unknown): number => kinds.filter(test).length / kinds.length;
  const meanValue = set.totalValue(set.all) / set.all.length;
  // About half of what good tiles earn is the bonus for a whole rack, which is the same whatever their values.
  const scale = (1 + codes.scale) / 2;
  const weights = zeroWeights(codes);
  for (let copy = 0; copy < MOST_COPIES; copy++) {
    weights[copyIndex(blank, copy)] = scale * (BLANK_WORTHS[copy] as number);
    for (const kind of new Set(kinds)) {
      const share = shareOf((other) => other === kind);
      const extraValue = (codes.points[kind] as number) - meanValue;
      weights[copyIndex(kind, copy)] = scale * easeOfUse(share, copy) + VALUE_KEPT * extraValue;
    }
  }
  const vowelShare = shareOf((kind) => codes.isVowel[kind]);
  for (let vowels = 0; vowels <= LARGEST_RACK; vowels++) {
    for (let consonants = 0; vowels + consonants <= LARGEST_RACK; consonants++) {
      const worth =
        KEPT_TILE_WORTH * (vowels + consonants) + IMBALANCE_COST * balanceOf(vowels, consonants, vowelShare);
      weights[mixIndex(codes, vowels, consonants)] = scale * worth;
    }
  }
  return weights.map((points) => Math.round(points * WEIGHTS_PER_POINT));
}

const LEARNED: Partial<Record<string, readonly number[]>> = {
  english: ENGLISH_WEIGHTS,
  french: FRENCH_WEIGHTS,
  spanish: SPANISH_WEIGHTS,
};
const derived = new WeakMap<TileCodes, readonly number[]>();

export function weightsFor(codes: TileCodes): readonly number[] {
  const known = LEARNED[codes.set.id] ?? derived.get(codes);
  if (known) return known;
  const weights = deriveWeights(codes);
  derived.set(codes, weights);
  return weights;
}
