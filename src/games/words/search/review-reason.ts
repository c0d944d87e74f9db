// Why a review's best move beats the move that was made. A reason is given only when the numbers bear it out.
import { BLANK, without } from '../rules/tiles.ts';
import { weightsFor } from './leave-weights.ts';
import { leavesOf, mixIndex, WEIGHTS_PER_POINT } from './leaves.ts';
import { Rack } from './rack.ts';
import type { TileCodes } from './tile-codes.ts';

/** A smaller difference between two leaves is not worth a learner's attention. In points. */
const NOTICEABLE = 2;

/** What is better about a leave. A `tile` is as it is printed. */
export type LeaveGain =
  | { kind: 'saves' | 'sheds' | 'sheds-repeat'; tile: string }
  | { kind: 'blank' | 'balance' | 'fresh-rack' | 'better-tiles' };

/** A move of an endgame. A pass has no word. */
export interface LineMove {
  word: string;
  score: number;
}

/** `points` is how many more the best move scores. It may be 0 or less only for a `leave`. */
export type Reason =
  | { kind: 'bingo' | 'points' | 'points-over-leave'; points: number }
  | { kind: 'leave'; points: number; gain: LeaveGain }
  | { kind: 'exchange'; gain: LeaveGain }
  | { kind: 'out-in-two'; reply: string; finish: string }
  | { kind: 'line'; moves: LineMove[] }
  | { kind: 'possible-endings'; leave: string }
  | { kind: 'out' | 'leftovers' | 'ending' };

/** One of the two moves that are compared. */
export interface Compared {
  score: number;
  worth: number;
  isExchange: boolean;
  isBingo: boolean;
  /** One character a tile. */
  kept: string;
}

/** What a turn's worths rest on: score plus leave, score less leftovers, or playing the game to its end. */
export type Basis = 'leave' | 'leftovers' | 'ending';

interface Comparison {
  best: Compared;
  made: Compared;
  basis: Basis;
  codes: TileCodes;
  inBag: number;
  /** An imported game may show only part of a rack. */
  isWholeRack: boolean;
}

const countIn = (tiles: string, tile: string): number => tiles.split(tile).length - 1;
const repeatsIn = (tiles: string): number => tiles.length - new Set(tiles).size;

function worthOf(tiles: string, codes: TileCodes): number {
  const rack = new Rack(tiles, codes);
  return leavesOf(rack, weightsFor(codes))(rack.whole);
}

/** How far a leave is from having as many vowels as consonants, and what its mix of them is worth. */
function mixOf(tiles: string, codes: TileCodes): { skew: number; worth: number } {
  const letters = [...tiles].filter((tile) => tile !== BLANK);
  const vowels = letters.filter((tile) => codes.set.isVowel(tile)).length;
  const consonants = letters.length - vowels;
  const weight = weightsFor(codes)[mixIndex(codes, vowels, consonants)] as number;
  return { skew: Math.abs(vowels - consonants), worth: weight / WEIGHTS_PER_POINT };
}

/** Each true difference between two leaves, with the points that it accounts for. */
function* gainsBetween(better: string, worse: string, codes: TileCodes): Generator<[LeaveGain, number]> {
  const addedBy = (tile: string, leave: string): number =>
    worthOf(leave, codes) - worthOf(without(leave, tile), codes);
  if (countIn(better, BLANK) > countIn(worse, BLANK)) yield [{ kind: 'blank' }, addedBy(BLANK, better)];
  for (const letter of new Set((better + worse).replaceAll(BLANK, ''))) {
    const tile = codes.set.labelOf(letter);
    const [kept, keptInstead] = [countIn(better, letter), countIn(worse, letter)];
    // A middling tile may help or hurt one leave, but to name it would teach the wrong lesson.
    const alone = worthOf(letter, codes);
    if (keptInstead === 0 && alone >= NOTICEABLE) yield [{ kind: 'saves', tile }, addedBy(letter, better)];
    else if (keptInstead > 1 && kept <= 1 && repeatsIn(better) < repeatsIn(worse))
      yield [{ kind: 'sheds-repeat', tile }, -addedBy(letter, worse)];
    else if (kept === 0 && alone <= -NOTICEABLE) yield [{ kind: 'sheds', tile }, -addedBy(letter, worse)];
  }
  const [mix, worseMix] = [mixOf(better, codes), mixOf(worse, codes)];
  if (better.length > 1 && mix.skew < worseMix.skew) yield [{ kind: 'balance' }, mix.worth - worseMix.worth];
}

function mainGain(better: string, worse: string, codes: TileCodes): LeaveGain {
  const gains = [...gainsBetween(better, worse, codes)].filter(([, points]) => points >= NOTICEABLE);
  const [main] = gains.sort(([, one], [, other]) => other - one);
  return main?.[0] ?? { kind: better ? 'better-tiles' : 'fresh-rack' };
}

function reasonByLeave({ best, made, codes }: Comparison, points: number): Reason {
  const byLeave = best.worth - made.worth - points;
  if (points > 0 && byLeave <= -NOTICEABLE) return { kind: 'points-over-leave', points };
  if (points > 0 && byLeave < Math.max(NOTICEABLE, points / 3)) return { kind: 'points', points };
  const gain = mainGain(best.kept, made.kept, codes);
  return best.isExchange && points < 0 ? { kind: 'exchange', gain } : { kind: 'leave', points, gain };
}

/** Takes a best move that is worth more than the move made. Of a partial rack, only scores are known for sure. */
export function findReason(comparison: Comparison): Reason | undefined {
  const { best, made, basis, codes, inBag, isWholeRack } = comparison;
  const points = best.score - made.score;
  if (best.isBingo && !made.isBingo && points > 0) return { kind: 'bingo', points };
  if (!isWholeRack) return points > 0 ? { kind: 'points', points } : undefined;
  if (basis === 'leave') return reasonByLeave(comparison, points);

  if (inBag === 0 && !best.kept && made.kept) return { kind: 'out' };
  if (points > (best.worth - made.worth) / 2) return { kind: 'points', points };
  // No one line follows while the draws are unknown.
  if (basis === 'ending' && inBag > 0)
    return { kind: 'possible-endings', leave: codes.set.format(best.kept) };
  return { kind: basis };
}
