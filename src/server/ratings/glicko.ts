// Glicko-2, with each game as a rating period of its own.
import glicko2 from 'glicko2-lite';
import { DAY } from '../time.ts';

export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface Result {
  opponent: Pick<Strength, 'rating' | 'deviation'>;
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  score: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };

/** A newcomer gets below it in about seven games. */
const PROVISIONAL_DEVIATION = 150;
/** This much time away counts as a rating period without a game. */
const IDLE_PERIOD = 3 * DAY;
/** Rating points to one unit of Glicko-2's own scale, which the volatility is on. */
const SCALE = 173.7178;

/** How much the square of the deviation grows in a millisecond away. */
const growthOf = ({ volatility }: Strength): number => (volatility * SCALE) ** 2 / IDLE_PERIOD;

export function afterTimeAway(strength: Strength, time: number): Strength {
  // Another instance's clock may be a little ahead of this one's.
  const grown = Math.sqrt(strength.deviation ** 2 + growthOf(strength) * Math.max(0, time));
  return { ...strength, deviation: Math.min(grown, NEWCOMER.deviation) };
}

/** The time away after which a rating is provisional. It is 0 for one that is already. */
export function timeUntilProvisional(strength: Strength): number {
  const room = PROVISIONAL_DEVIATION ** 2 - strength.deviation ** 2;
  return Math.max(0, Math.round(room / growthOf(strength)));
}

export function afterResults({ rating, deviation, volatility }: Strength, results: Result[]): Strength {
  const next = glicko2(
    rating,
    deviation,
    volatility,
    results.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
  );
  return { rating: next.rating, deviation: next.rd, volatility: next.vol };
}
