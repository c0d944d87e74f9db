import { OVERTIME_PENALTY } from './clock.ts';
import type { Ending, PublicState, State, Turn } from './state.ts';
import { tileSetOf } from './tile-sets/index.ts';

export const SCORELESS_ROUNDS = 3;

export function seatsInPlay({ resigned }: Pick<PublicState, 'resigned'>): number[] {
  return [...resigned.keys()].filter((seat) => !resigned[seat]);
}

export function seatAfter(game: Pick<PublicState, 'resigned'>, seat: number): number {
  const inPlay = seatsInPlay(game);
  return inPlay.find((other) => other > seat) ?? inPlay[0] ?? seat;
}

/** An imported game may be over, in that it has no more moves, and yet not have finished. */
export function hasFinished({ over, ending }: Pick<PublicState, 'over' | 'ending'>): boolean {
  return over && ending !== 'unfinished';
}

/** How the game ends, if it does, now that `seat` has moved or had a play answered. */
export function endingAfter(state: State, seat: number): Ending | undefined {
  const inPlay = seatsInPlay(state).length;
  if (inPlay < 2) return 'resigned';
  if (state.challengeable && state.racks.includes('')) return undefined;
  if (state.racks[seat] === '') return 'out';
  return state.scoreless >= SCORELESS_ROUNDS * inPlay ? 'scoreless' : undefined;
}

/** Each player loses the value of their rack, and one who went out gains them all. */
export function leftovers(state: Pick<State, 'racks' | 'scores' | 'tiles'>): Turn[] {
  const { racks, scores } = state;
  const set = tileSetOf(state);
  const line = (seat: number, tiles: string, sign: number): Turn => {
    const score = sign * set.totalValue(tiles) || 0;
    const total = (scores[seat] ?? 0) + score;
    const rack = racks[seat] ?? '';
    return {
      type: 'leftovers',
      seat,
      move: `(${set.format(tiles)})`,
      rack,
      tiles: [],
      words: [],
      score,
      total,
    };
  };
  const gains = racks.flatMap((rack, seat) => (rack ? [] : [line(seat, set.sort(racks.join('')), 1)]));
  return [...gains, ...racks.flatMap((rack, seat) => (rack ? [line(seat, rack, -1)] : []))];
}

/** `overtime` has each player's minutes beyond the clock. */
export function timePenalties({ racks, scores }: State, overtime: readonly number[]): Turn[] {
  return overtime.flatMap((minutes, seat): Turn[] => {
    if (minutes === 0) return [];
    const score = -OVERTIME_PENALTY * minutes;
    const total = (scores[seat] ?? 0) + score;
    return [
      { type: 'time', seat, move: '(time)', rack: racks[seat] ?? '', tiles: [], words: [], score, total },
    ];
  });
}

/** The seats with the top score, of those that did not resign. Several are a draw, and none an unfinished game. */
export function winners(game: Pick<PublicState, 'over' | 'ending' | 'scores' | 'resigned'>): number[] {
  const seats = hasFinished(game) ? seatsInPlay(game) : [];
  const top = Math.max(...seats.map((seat) => game.scores[seat] ?? 0));
  return seats.filter((seat) => game.scores[seat] === top);
}
