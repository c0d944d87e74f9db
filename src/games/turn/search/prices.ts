// What the look-ahead counts besides points, all in points.
import type { Mode } from '../rules/state.ts';

export interface Prices {
  /** Earned by every turn that matches. */
  readonly match: number;
  /** Paid for every tile cleared. */
  readonly clearedTile: number;
  /** Earned for each tile more that is unlocked afterwards, and paid for each fewer. */
  readonly freeTile: number;
}

const USUAL: Prices = { match: 0, clearedTile: 0, freeTile: 10 };

/** In Levels, every tile cleared brings more locks nearer, so only a cascade that pays well for its tiles is good. */
const LEVELS: Prices = { match: 500, clearedTile: 40, freeTile: 100 };

export function pricesOf(mode: Mode): Prices {
  return mode === 'levels' ? LEVELS : USUAL;
}

export function turnWorth(prices: Prices, points: number, tiles: number): number {
  return points > 0 ? points + prices.match - prices.clearedTile * tiles : 0;
}

// A cascade goes on through tiles that are not yet shown. These two come from a least-squares fit of the next four
// turns' score to the best cascade in sight, over 26,000 positions on the standard board.
const POINTS_PER_SEEN_POINT = 1.7;
const POINTS_PER_SEEN_TILE = 19;
/** Real tiles cleared for each one foreseen. */
const TILES_PER_SEEN_TILE = 2;

/** The likely worth of a turn, from the part of its cascade that can be foreseen. */
export function foreseenWorth(prices: Prices, points: number, tiles: number): number {
  return turnWorth(
    prices,
    POINTS_PER_SEEN_POINT * points + POINTS_PER_SEEN_TILE * tiles,
    TILES_PER_SEEN_TILE * tiles,
  );
}
