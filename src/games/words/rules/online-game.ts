// What Words adds to the server's messages.
import type { Offer } from '../../../online/offers.ts';
import type { GameSummary, GameView, Invitation } from '../../../online/protocol.ts';
import type { RatingChange } from '../../../online/ratings.ts';
import type { View } from './state.ts';

/** Each is left out of an ordinary English game. */
export type Terms = Pick<View, 'tiles' | 'challenge' | 'clock'>;

export interface WordsInvitation extends Invitation, Terms, Pick<View, 'layout' | 'rackSize'> {}

export interface WordsOffer extends Offer, Terms, Pick<View, 'layout' | 'rackSize'> {}

/** The clocks of a game that has a `clock`. */
interface Clocks {
  /** For each seat, the milliseconds that it had used by `since`. */
  readonly used: readonly number[];
  /** From when the clock of the side to move has been running. Null before the clocks start, and after the game. */
  readonly since: number | null;
}

/** Enough for a thumbnail. A free seat's player has no name. */
export interface WordsSummary
  extends GameSummary,
    Terms,
    Pick<View, 'players' | 'rackSize' | 'layout' | 'board' | 'scores' | 'resigned' | 'toPlay' | 'ending'> {
  readonly clocks?: Clocks;
  /** For each seat, once a rated game is over. */
  readonly ratings?: readonly RatingChange[];
}

/** One seat's view. It leaves out `unseen`, which follows from the board and the rack. No tile is dealt while it waits. */
export interface OnlineGame
  extends WordsSummary,
    Pick<GameView, 'record'>,
    Omit<View, 'unseen' | keyof WordsSummary> {
  /** This seat's moves, in a game with challenges. The `log` of such a game does not have one line for each turn. */
  readonly ownMoves?: readonly { readonly turn: number; readonly move: string }[];
}
