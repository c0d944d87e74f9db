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

const MINUTE = 60_000;

/**
 * For how many milliseconds a game stays open after its players were last there. Whoever is away when a quick game
 * begins loses it on time.
 */
export function openFor(timeLimit: number | null): number {
  return timeLimit !== null && timeLimit < DEFAULT_TIME_LIMIT ? 5 * MINUTE : 7 * 24 * 60 * MINUTE;
}
