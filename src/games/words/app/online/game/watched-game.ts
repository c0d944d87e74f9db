import type { Online } from '../../../../../online/client.ts';
import type { OnlineGame } from '../../../online/protocol.ts';
import type { Words } from '../../words-app.ts';
import { listOf } from '../summary.ts';

/** The player's place at one game, which every part of its screen is given. */
export interface Place {
  readonly words: Words;
  readonly online: Online;
  /** The last known view, which outlasts the game's removal. */
  readonly game: OnlineGame;
  /** Whether the server has been out of reach for more than a blip. */
  readonly isCutOff: boolean;
  /** Aborts when the screen is closed. */
  readonly signal: AbortSignal;
  /** Draws the screen again. */
  refresh(): void;
}

export const HOME_HASH = '#/words/online';

export const hashOf = (id: string): string => `${HOME_HASH}/${id}`;

export function nameAt({ players }: Pick<OnlineGame, 'players'>, seat: number): string {
  return players[seat]?.name ?? `Player ${seat + 1}`;
}

/** The seats that others have taken. */
export function otherSeats({ players, seat }: OnlineGame): number[] {
  return [...players.keys()].filter((other) => other !== seat && players[other]?.name);
}

/** Such as `Ada, Bo and Cy`. */
export function listNames(game: Pick<OnlineGame, 'players'>, seats: readonly number[]): string {
  return listOf(seats.map((seat) => nameAt(game, seat)));
}
