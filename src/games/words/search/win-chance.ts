// A player's chance of winning, from the scores and the tiles left alone. Self-play shows how far the lead still moves
// from each stage of a game, and the chance is that of its ending above 0.
import { seatsInPlay } from '../rules/ending.ts';
import type { View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { SWINGS } from './learned-weights/swings.ts';
import { codesOf } from './tile-codes.ts';

export type Standing = Pick<View, 'scores' | 'toPlay' | 'inBag' | 'held' | 'resigned' | 'tiles'>;

/** With an empty bag, a stage is how many more tiles the player to move holds than the next, within these limits. */
const LEAST_DIFFERENCE = -5;
const MOST_DIFFERENCE = 6;
/** The stage with one tile in the bag. Each further tile adds one. */
export const FIRST_BAG_STAGE = MOST_DIFFERENCE - LEAST_DIFFERENCE + 1;
/** A logistic curve is closest to a normal one whose deviation is this many times its scale. */
const DEVIATION_PER_SCALE = 1.7;

export function stageOf({ inBag, held, toPlay }: Standing): number {
  if (inBag > 0) return FIRST_BAG_STAGE + inBag - 1;
  const difference = (held[toPlay] as number) - (held[(toPlay + 1) % held.length] as number);
  return Math.max(LEAST_DIFFERENCE, Math.min(MOST_DIFFERENCE, difference)) - LEAST_DIFFERENCE;
}

/** A seat's share of the chances, if `scale` points make a player e times as likely to win as another. */
export function shareOfChances(game: Pick<View, 'scores' | 'resigned'>, seat: number, scale: number): number {
  if (game.resigned[seat]) return 0;
  const own = game.scores[seat] as number;
  const odds = seatsInPlay(game).map((other) => Math.exp(((game.scores[other] as number) - own) / scale));
  return 1 / odds.reduce((sum, each) => sum + each);
}

/** From 0 to 1, in a game that is not over. */
export function winChance(standing: Standing, seat: number): number {
  const { scores, toPlay, resigned } = standing;
  const [gain, deviation] = SWINGS[Math.min(stageOf(standing), SWINGS.length - 1)] as [number, number];
  // About half of a game's points are bonuses, which are the same whatever the tiles' values.
  const scale = (1 + codesOf(tileSetOf(standing)).scale) / 2;
  const expected = scores.with(toPlay, (scores[toPlay] as number) + scale * gain);
  return shareOfChances({ scores: expected, resigned }, seat, (scale * deviation) / DEVIATION_PER_SCALE);
}
