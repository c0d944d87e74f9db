// Which games count toward a player's best score.
import type { GameRecord } from '../../../core/record.ts';
import { humanSeats } from './players.ts';
import type { Setup, State } from './state.ts';
import { tileSetOf } from './tile-sets/index.ts';

/** The seat of the one person among computers, if that is how the game is played. */
export function soloSeat({ players }: Pick<State, 'players'>): number | undefined {
  const [seat, other] = humanSeats(players);
  return other === undefined ? seat : undefined;
}

/** Whether a game would count if it were played out. */
export function canRank({ setup, assisted }: GameRecord<Setup>, state: State): boolean {
  const isDealt = !setup.cgp && !setup.gcg && !setup.bag;
  // A player's own tiles may be worth anything.
  const hasBuiltInTiles = tileSetOf(setup).isBuiltIn;
  return soloSeat(state) !== undefined && isDealt && hasBuiltInTiles && !assisted;
}

/** The person's final score in a game that counts, and otherwise 0. */
export function rankedScore(record: GameRecord<Setup>, state: State): number {
  const isPlayedOut = state.over && state.ending !== 'resigned';
  return isPlayedOut && canRank(record, state) ? (state.scores[soloSeat(state) ?? 0] ?? 0) : 0;
}
