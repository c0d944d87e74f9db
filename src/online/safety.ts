// What the server and the app say to each other of blocks, reports, bans and entry.

/** In characters. */
export const LONGEST_REASON = 500;

/** For how many days the server keeps a report. */
export const REPORT_DAYS = 90;

/** The code of the cause with which a banned player's every request is refused. */
export const BANNED = 'player-banned';

export interface NamedPlayer {
  readonly id: string;
  readonly name: string;
}

export interface BlockList {
  /** Those whom the caller has blocked, the latest first. */
  readonly blocked: readonly NamedPlayer[];
}

export interface Report {
  /** The id of the player who is reported. */
  readonly player: string;
  readonly game?: string;
  readonly reason?: string;
}

/** What lets a new player in where registration is by invitation: a host's code, or a game's id and invitation. */
export interface Entry {
  readonly code?: string;
  readonly game?: string;
  readonly invite?: string;
  /** Sent again with the same key, the request gets the same player. */
  readonly key?: string;
}
