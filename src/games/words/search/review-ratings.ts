// A turn's ratings, and how a simulation amends them. A page can load this without the search.
import { PASS } from '../rules/parse-move.ts';
import type { View } from '../rules/state.ts';
import type { Reason } from './review-reason.ts';

export interface RatedMove {
  /** A play, an exchange or a pass, in its standard spelling. */
  move: string;
  /** A play's main word, in capitals. Otherwise empty. */
  word: string;
  score: number;
  /** Whether it earns the bonus for seven tiles. */
  isBingo: boolean;
  /** The tiles that it keeps, in notation. */
  leave: string;
  /** What those tiles add to `worth`. Missing near the end of a game, where a move is worth what follows from it. */
  leaveWorth?: number;
  /** Its score and what it does for later turns, in points. Compare worths only within one turn. */
  worth: number;
  /** From 0 to 1, once the turn has been simulated. */
  winChance?: number;
}

export interface TurnReview {
  /** Up to five, best first. The move made is among them if it is that good. Empty if the rack is unknown. */
  best: RatedMove[];
  /** Missing if the move or the rack is unknown, and for a resignation. */
  made?: RatedMove;
  /** The worth that the move made gave up: 0 if none was better, or if `made` is missing. */
  loss: number;
  /** Why the best move is better. Missing if it is not, if the play was withdrawn, or if too little of the rack is known. */
  reason?: Reason;
  /** Whether a simulation has found another move best than the ratings did. `best` is then in its order. */
  isOverruled?: boolean;
  /** After a simulation, the most deals that a move was played in. A clear loser has fewer. */
  deals?: number;
}

export interface RatedPosition extends TurnReview {
  /** The mover's, before the move. */
  view: View;
  /** Whether the move made was challenged off, and so had the effect of a pass. */
  isWithdrawn?: boolean;
}

/** In whole points, since less than half of one is within the error of the ratings. */
export const costOf = (loss: number): number => Math.round(loss);

/** An imported or recorded game may give only some of the mover's tiles, or none. */
export const hasPartialRack = ({ view: { rack, held, seat = 0 } }: Pick<RatedPosition, 'view'>): boolean =>
  rack.length < (held[seat] ?? 0);

/** Whether another move is better than the one that was made. */
export function isBeaten({ best, made, loss, isOverruled }: TurnReview): boolean {
  return isOverruled ? best[0]?.move !== made?.move : costOf(loss) > 0;
}

/** The move that a review recommends: the one that was made, unless it is beaten. */
export function mainMoveOf(review: TurnReview): RatedMove | undefined {
  return isBeaten(review) ? review.best[0] : (review.made ?? review.best[0]);
}

/** The move that may be called best. One that no known tiles beat may still be beaten by the rest of its rack. */
export function bestMoveOf(review: RatedPosition): RatedMove | undefined {
  const main = mainMoveOf(review);
  return main === review.made && (review.isWithdrawn || hasPartialRack(review)) ? undefined : main;
}

/** Sums up one player's choices. Those from a partial rack are only counted, as `leftOut`. */
export function totalsOf(choices: readonly RatedPosition[]): {
  found: number;
  total: number;
  missed: number;
  leftOut: number;
} {
  const counted = choices.filter((review) => review.made && !hasPartialRack(review));
  return {
    found: counted.filter((review) => bestMoveOf(review) === review.made).length,
    total: counted.length,
    missed: counted.reduce((sum, { loss }) => sum + costOf(loss), 0),
    leftOut: choices.filter(hasPartialRack).length,
  };
}

/** The best moves in order, with the move made in its place or else last. */
export function candidatesOf({ best, made }: TurnReview): RatedMove[] {
  const ranked = best.map((option) => (option.move === made?.move ? made : option));
  return made && !ranked.includes(made) ? [...ranked, made] : ranked;
}

function textToSimulate({ made, isWithdrawn }: RatedPosition, option: RatedMove): string {
  return isWithdrawn && option === made ? PASS : option.move;
}

export function movesToSimulate(review: RatedPosition): string[] {
  return [...new Set(candidatesOf(review).map((option) => textToSimulate(review, option)))];
}

/**
 * Gives each candidate its chance, in whole hundredths as it is shown, and orders them by that. The rating stands
 * unless another move has a better chance than the one that it recommends. The loss is then measured from that move.
 */
export function withChances<Review extends RatedPosition>(
  review: Review,
  simulated: readonly { move: string; winChance: number; iterations: number }[],
): Review {
  const chances = new Map(simulated.map(({ move, winChance }) => [move, Math.round(100 * winChance) / 100]));
  const chanceOf = (option: RatedMove): number => chances.get(textToSimulate(review, option)) ?? 0;
  const withChance = (option: RatedMove): RatedMove => ({ ...option, winChance: chanceOf(option) });
  const candidates = candidatesOf(review);
  const topChance = Math.max(...candidates.map(chanceOf));
  const recommended = mainMoveOf(review);
  const leader = [recommended, review.made, ...candidates].find(
    (option) => option && chanceOf(option) === topChance,
  );
  if (!leader) return review;

  const others = candidates.filter((option) => option !== leader);
  const best = [leader, ...others.sort((one, other) => chanceOf(other) - chanceOf(one))].map(withChance);
  const made = review.made && withChance(review.made);
  const deals = Math.max(...simulated.map(({ iterations }) => iterations));
  if (leader === recommended) return { ...review, best, made, deals };
  const loss = made ? Math.max(0, leader.worth - made.worth) : 0;
  return { ...review, best, made, deals, loss, reason: undefined, isOverruled: true };
}
