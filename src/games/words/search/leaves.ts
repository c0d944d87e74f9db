// What the tiles that a move keeps are worth, in points: a sum of weights that self-play has learned.
import { LARGEST_RACK } from '../rules/tiles.ts';
import { BLANK_KIND, KINDS, kindOf, type Rack } from './rack.ts';

/** Further copies of a tile count as this one does. */
const MOST_COPIES = 4;
const VOWELS = [...'AEIOU'].map(kindOf);

/** The weights: for each copy of each tile, for each pair of different tiles, and for each mix of vowels and consonants. */
const PAIRS = KINDS * MOST_COPIES;
const MIXES = PAIRS + (KINDS * (KINDS - 1)) / 2;
export const WEIGHTS = MIXES + (LARGEST_RACK + 1) ** 2;
export const WEIGHTS_PER_POINT = 10;

const pairOf = (one: number, other: number): number =>
  one < other ? pairOf(other, one) : PAIRS + (one * (one - 1)) / 2 + other;

/** The weights that a leave sums, by their indexes. Takes sorted tiles. */
export function featuresOf(leave: string): number[] {
  const features: number[] = [];
  const kinds: number[] = [];
  let [copy, vowels, consonants] = [0, 0, 0];
  for (const tile of leave) {
    const kind = kindOf(tile);
    copy = kind === kinds.at(-1) ? Math.min(copy + 1, MOST_COPIES - 1) : 0;
    features.push(kind * MOST_COPIES + copy);
    if (copy === 0) {
      for (const other of kinds) features.push(pairOf(kind, other));
      kinds.push(kind);
    }
    if (VOWELS.includes(kind)) vowels++;
    else if (kind !== BLANK_KIND) consonants++;
  }
  if (vowels + consonants > 0) features.push(MIXES + vowels * (LARGEST_RACK + 1) + consonants);
  return features;
}

export function leaveWorth(leave: string, weights: readonly number[]): number {
  return (
    featuresOf(leave).reduce((sum, feature) => sum + (weights[feature] as number), 0) / WEIGHTS_PER_POINT
  );
}

/** Looks up the worth of any part of a rack, working each out at most once. */
export function leavesOf(rack: Rack, weights: readonly number[]): (kept: number) => number {
  const worths = new Float64Array(rack.whole + 1).fill(Number.NaN);
  return (kept) => {
    if (Number.isNaN(worths[kept])) worths[kept] = leaveWorth(rack.spell(kept), weights);
    return worths[kept] as number;
  };
}
