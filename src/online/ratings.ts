// What the server says of ratings and results. docs/reference/server-api.md is its manual.

export interface Rating {
  /** A whole number. */
  readonly rating: number;
  /** Whether too few recent games stand behind it to be sure of it. */
  readonly provisional: boolean;
}

/** A seat's rating as its game left it. */
export interface RatingChange extends Rating {
  readonly change: number;
}

export interface TableEntry extends Rating {
  /** From 1, and shared by equals. Provisional ratings come after all the others. */
  readonly place: number;
  /** The player's. */
  readonly id: string;
  readonly name: string;
  /** Rated games only. */
  readonly games: number;
}

export interface RatingTable {
  /** The best of the players who are listed. The caller is among them or after them, listed or not, once rated. */
  readonly entries: readonly TableEntry[];
  /** Whether others see the caller. */
  readonly listed: boolean;
  /** While the caller has made no choice, so that finishing a rated open game would list them. */
  readonly undecided?: true;
}

/** All of a player's finished games, rated or not, summed up from their own seat. */
export interface Totals {
  readonly games: number;
  readonly won: number;
  readonly turns: number;
  /** The games that the player saw to their proper end. Only these set `points` and `best`. */
  readonly playedOut: number;
  readonly points: number;
  readonly best: number;
}
