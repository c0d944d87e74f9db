// What the server and the app say to each other, whatever the game. docs/reference/server-api.md is its manual.
import type { CodedMessage, Text } from '../core/coded-message.ts';

export const API_VERSION = 1;

/** The app sends it with every request. A copy from before tile sets does not, and would take any game for English. */
export const TILE_SETS_HEADER = 'Tileturn-Tile-Sets';

/** Likewise for a copy that has challenges, game clocks and the word list that came with them. */
export const CLUB_PLAY_HEADER = 'Tileturn-Club-Play';

/** In characters. */
export const LONGEST_MESSAGE = 500;

/** In seconds. */
export const DEFAULT_TIME_LIMIT = 24 * 60 * 60;

/** A static host may answer any address with a page, so the app looks for this name. */
export interface Health {
  readonly service: 'tileturn';
  readonly api: number;
  /** Only where a new player needs an invitation or an entry code. */
  readonly registration?: 'invited';
}

export type RefusalCode =
  | 'invalid'
  | 'unauthorised'
  | 'signed-out'
  | 'forbidden'
  | 'unknown'
  | 'conflict'
  | 'stale'
  | 'illegal'
  | 'too-large'
  | 'too-many'
  | 'unavailable';

/** What a message is translated by. It is sent and stored beside the English, which is all that earlier releases read. */
export type Cause = Pick<CodedMessage, 'code' | 'values'>;

/** To spread beside a message's English. */
export function causeField(text: Text): { cause?: Cause } {
  return typeof text === 'string' ? {} : { cause: { code: text.code, values: text.values } };
}

/** Puts a message together again. Without a cause that can be read, it is only its English. */
export function withCause(message: string, cause: unknown): Text {
  const { code, values } = Object(cause);
  return typeof code === 'string' && values instanceof Object ? { code, values, message } : message;
}

/** The body of every answer that is not a 200. */
export interface Refused {
  readonly code: RefusalCode;
  /** A sentence for the player. */
  readonly error: string;
  readonly cause?: Cause;
  /** With a move's 409, the game as it now is. */
  readonly game?: GameView;
}

export interface SignedIn {
  /** The player's. */
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

/** Times are milliseconds since 1970, by the server's clock. */
export interface Device {
  readonly id: string;
  readonly label: string;
  readonly created: number;
  /** To within an hour. */
  readonly used: number;
  readonly current: boolean;
  /** Whether its token has been used. If not, the token may never have arrived, and the device cannot keep the account. */
  readonly confirmed: boolean;
}

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly devices: readonly Device[];
}

export interface SignInLink {
  readonly code: string;
  readonly expires: number;
}

export interface GameOptions {
  readonly seats: number;
  /** The seconds for each move, or null for no limit. */
  readonly timeLimit?: number | null;
  /** Whether anyone on the server may join. */
  readonly open?: boolean;
  /** The ids of the past opponents to invite. */
  readonly guests?: readonly string[];
  /** Asked for again with the same key, the game is not made again. */
  readonly key?: string;
}

export type GameStatus = 'waiting' | 'playing' | 'over';

/** What the holder of an invitation may know before joining. */
export interface Invitation {
  readonly status: GameStatus;
  /** One for each seat, and null while it is free. */
  readonly names: readonly (string | null)[];
  readonly timeLimit: number | null;
  /** While it is an open game. */
  readonly open?: true;
}

/** How far one seat has read a game's chat. Neither `last` nor `read` ever falls. */
export interface ChatStatus {
  /** The number of the latest message, or 0. */
  readonly last: number;
  readonly read: number;
  /** The other players' messages after `read`. */
  readonly unread: number;
  readonly muted: boolean;
  /** The player's, and left out while it is 0. When it rises, messages that were fetched before may now be withheld, or no longer. */
  readonly edition?: number;
}

export interface ChatMessage {
  /** From 1, without gaps. */
  readonly number: number;
  readonly seat: number;
  /** It is empty if the message is withheld, because of a block or because its writer is deleted. */
  readonly text: string;
  readonly sent: number;
  /** The sender's own name for it, if it gave one. */
  readonly key?: string;
}

export interface ChatPage {
  /** The oldest first. */
  readonly messages: readonly ChatMessage[];
  readonly chat: ChatStatus;
}

export interface Guest {
  readonly id: string;
  readonly name: string;
  readonly declined: boolean;
}

/** Enough to list a game. A game adds what its thumbnail needs. */
export interface GameSummary {
  readonly id: string;
  readonly status: GameStatus;
  /** Rises with every change but those of `chat` and `present`. */
  readonly version: number;
  readonly seat: number;
  readonly turn: number;
  readonly over: boolean;
  readonly updated: number;
  readonly timeLimit: number | null;
  /** When the side to move runs out of time. */
  readonly deadline: number | null;
  /** While seats are free. */
  readonly invite?: string;
  /** Whether anyone on the server may take a free seat. */
  readonly open?: true;
  /** While seats are free, the past opponents who are invited and have not joined. */
  readonly guests?: readonly Guest[];
  /** The game that follows this one, the seats here that have joined it, and those that will not. */
  readonly rematch?: {
    readonly id: string;
    readonly seats: readonly number[];
    readonly declined: readonly number[];
    /** Whether it has begun, and can no longer be joined. */
    readonly full: boolean;
  };
  /** For each seat, its player's id, or null if it is free or the player is deleted. An earlier release stored none. */
  readonly playerIds?: readonly (string | null)[];
  /** For each seat, whether its player has the app on screen. */
  readonly present: readonly boolean[];
  readonly chat: ChatStatus;
}

/** All that one seat may know of a game. */
export interface GameView extends GameSummary {
  /** The moves so far. */
  readonly log: readonly unknown[];
  /** Once the game is over, its whole record as text. */
  readonly record?: string;
}

export interface GameList<Summary extends GameSummary = GameSummary> {
  /** Every unfinished game, and then the finished ones, each the latest first. */
  readonly games: readonly Summary[];
  /** The games to which past opponents have invited the player, who has yet to answer. */
  readonly invitations?: readonly { readonly id: string }[];
  /** Whether there are more finished games than were asked for. */
  readonly more: boolean;
  /** The player's, which another device may have changed. */
  readonly name: string;
  readonly now: number;
}

/** The first must be `hello`, so that no token is ever in an address. */
export type ClientMessage =
  | { type: 'hello'; token: string; away?: boolean }
  | { type: 'away'; away: boolean }
  | { type: 'seen'; id: string; revision: number }
  | { type: 'ping' };

export type ServerMessage =
  /** Everything from now on will be pushed. */
  | { type: 'ready'; now: number }
  | { type: 'renamed'; name: string }
  | { type: 'game'; game: GameView }
  | { type: 'removed'; id: string }
  /** The list of games has other invitations than it had. */
  | { type: 'invitations' }
  /** The player's chats have a new edition. */
  | { type: 'withheld' }
  /** Without a message, the chat was read or muted. */
  | { type: 'chat'; id: string; chat: ChatStatus; message?: ChatMessage }
  | { type: 'presence'; id: string; seat: number; present: boolean }
  | { type: 'pong' };

/** The codes with which the server closes a socket. */
export const CLOSED = {
  restarting: 1012,
  invalid: 4400,
  unauthorised: 4401,
  signedOut: 4403,
  tooMany: 4429,
} as const;
