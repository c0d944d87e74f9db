// The games that a player may join without a link, and the players whom they may invite.
import { DEFAULT_TIME_LIMIT, type Invitation } from './protocol.ts';
import type { Rating } from './ratings.ts';

/** Another player, as a list shows them. */
export interface ListedPlayer {
  readonly id: string;
  readonly name: string;
  /** Whether they have the app on screen. */
  readonly present: boolean;
  readonly rating?: Rating;
}

/** An open game, or one to which the player is invited. A game adds its own terms. */
export interface Offer extends Pick<Invitation, 'timeLimit'> {
  readonly id: string;
  readonly seats: number;
  /** Those who wait. */
  readonly players: readonly ListedPlayer[];
}

export interface Opponent extends ListedPlayer {
  /** When the latest game with them began. */
  readonly played: number;
}

/** Whether a player who is away when the game begins is likely to lose it on time. */
export function isQuick(timeLimit: number | null): boolean {
  return timeLimit !== null && timeLimit < DEFAULT_TIME_LIMIT;
}
