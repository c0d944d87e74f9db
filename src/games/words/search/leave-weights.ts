// A set's leave weights: those that self-play has learned, or else ones derived from its tiles.
import { LARGEST_RACK } from '../rules/tiles.ts';
import { ENGLISH_WEIGHTS } from './learned-weights/english.ts';
import { copyIndex, MOST_COPIES, mixIndex, WEIGHTS_PER_POINT, zeroWeights } from './leaves.ts';
import type { TileCodes } from './tile-codes.ts';

export function deriveWeights(codes: TileCodes): number[] {
  const weights = zeroWeights(codes);
  for (let kind = 0; kind <= codes.blank; kind++) {
    for (let copy = 0; copy < MOST_COPIES; copy++)
      weights[copyIndex(kind, copy)] = kind === codes.blank ? 24 / (copy + 1) : -1 - 5 * Math.min(copy, 1);
  }
  for (let vowels = 0; vowels <= LARGEST_RACK && codes.isVowel.includes(true); vowels++) {
    for (let consonants = 0; vowels + consonants <= LARGEST_RACK; consonants++)
      weights[mixIndex(codes, vowels, consonants)] =
        vowels + consonants - 2 * Math.abs(1.2 * vowels - 0.8 * consonants);
  }
  return weights.map((points) => Math.round(points * WEIGHTS_PER_POINT));
}

const LEARNED: Partial<Record<string, readonly number[]>> = { english: ENGLISH_WEIGHTS };
const derived = new WeakMap<TileCodes, readonly number[]>();

export function weightsFor(codes: TileCodes): readonly number[] {
  const known = LEARNED[codes.set.id] ?? derived.get(codes);
  if (known) return known;
  const weights = deriveWeights(codes);
  derived.set(codes, weights);
  return weights;
}
