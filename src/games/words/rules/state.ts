import { quote } from '../../../core/error-messages.ts';

export const GAME = 'words';
/** The newest. `rulesVersionOf` says which a game needs. */
export const RULES_VERSION = 2;
export const STANDARD_LEXICON = 'standard-1';
/** The `lexicon` of a game that names no word list, and whose tiles have no built-in one. */
export const NO_LEXICON = 'none';

/** From the easiest to the strongest. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** They are apart from the layouts' spaces, which the shell's Backup sheet should not have to download. */
export const LAYOUT_NAMES = ['meadow', 'compass', 'islands', 'jackpot', 'pebbles', 'tournament'] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** What a challenge of a good play costs. Under `void` there are none, and a play with an unlisted word is refused. */
export const CHALLENGE_RULES = ['void', 'single', 'five', 'ten', 'double'] as const;
export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

/** The rules of tournament play. Each is left out where it is not used. */
export interface ClubRules {
  readonly challenge?: Exclude<ChallengeRule, 'void'>;
  /** Each player's minutes for the whole game. */
  readonly clock?: number;
}

/** Copies those that are set. */
export function clubRulesOf({ challenge, clock }: ClubRules): ClubRules {
  return { ...(challenge && { challenge }), ...(clock && { clock }) };
}

/** Only a game that earlier releases cannot play has the newer version, so they still open all the others. */
export function rulesVersionOf({ challenge, clock, players }: Setup): number {
  return challenge || clock || players.some(({ level }) => level === 'master') ? RULES_VERSION : 1;
}

/** A seat with a `level` is the computer's. */
export interface Player {
  readonly name?: string;
  readonly level?: Level;
}

export interface Setup extends ClubRules {
  readonly seed: string;
  /** Two to four, in playing order. */
  readonly players: readonly Player[];
  readonly rack: 7 | 8;
  /** A layout's name, or its 225 characters. */
  readonly layout: string;
  /** A tile set's name, or its table. It is left out for English. */
  readonly tiles?: string;
  /** The `id` of the word list that the game is played with. Replaying does not need the list. */
  readonly lexicon: string;
  /** The first tiles to be drawn, in order and written as in a move. The seed shuffles the rest. */
  readonly bag?: string;
  /** For each tile that goes back to the bag in turn, how many tiles of the bag come before it. The seed places the rest. */
  readonly returns?: readonly number[];
  /** A position to start from. */
  readonly cgp?: string;
  /** An imported game. Its only legal move is the next one recorded. */
  readonly gcg?: string;
}

/** A tile on the board. `cell` counts row by row from 0, and a lower-case letter is a blank. */
export interface Placed {
  readonly cell: number;
  readonly letter: string;
}

/** One line of the score sheet. A `withdrawn` or `challenge` line has the seat whose play was challenged. */
export interface Turn {
  readonly type: 'play' | 'pass' | 'exchange' | 'resign' | 'leftovers' | 'withdrawn' | 'challenge' | 'time';
  readonly seat: number;
  /** `8H WO.D`, `-`, `-ABC` (`-3` where hidden), `resign`, `(ABC)`, `--`, `(challenge)` or `(time)`. */
  readonly move: string;
  /** The player's tiles before the turn, as far as they are known. `?` is a blank. */
  readonly rack: string;
  /** The tiles laid, or withdrawn. */
  readonly tiles: readonly Placed[];
  /** The words formed, the main one first, as people spell them. */
  readonly words: readonly string[];
  readonly score: number;
  readonly total: number;
  readonly note?: string;
  /** On the resignation of a player who ran out of time. */
  readonly timedOut?: boolean;
}

/** Whether a line is a player's turn, as opposed to a ruling on one. */
export function isOwnTurn(type: Turn['type']): boolean {
  return type === 'play' || type === 'pass' || type === 'exchange' || type === 'resign';
}

/** Not part of the API. What an imported file says besides its players' names and turns. */
export interface GcgDetails {
  readonly nicks: readonly string[];
  /** Lines such as `#title`, which an export repeats. */
  readonly headers: string;
  /** The racks after the last turn, as far as they are known. */
  readonly lastRacks: readonly string[];
}

/**
 * `out`: a player used their last tile. An imported game ends as `recorded`, or as `unfinished` if its file stops
 * before the game did.
 */
export type Ending = 'out' | 'scoreless' | 'resigned' | 'recorded' | 'unfinished';

/** What every player can see. */
export interface PublicState extends ClubRules {
  readonly players: readonly Player[];
  readonly rackSize: number;
  /** As in the setup. Boards, racks and bags have one character a tile, and `listTiles` says which. */
  readonly tiles?: string;
  readonly lexicon: string;
  /** 225 spaces, row by row. */
  readonly layout: string;
  /** 225 characters, row by row: `.` where there is no tile, and lower case for a blank. */
  readonly board: string;
  readonly scores: readonly number[];
  readonly resigned: readonly boolean[];
  readonly toPlay: number;
  /** The number of moves made. */
  readonly turn: number;
  /** The turns in a row that have scored nothing. */
  readonly scoreless: number;
  readonly log: readonly Turn[];
  /** Set while the side to move may challenge the last play. */
  readonly challengeable?: true;
  readonly over: boolean;
  readonly ending?: Ending;
}

export interface State extends PublicState {
  readonly seed: string;
  /** Each in alphabetical order, blanks first. */
  readonly racks: readonly string[];
  /** In the order of drawing. */
  readonly bag: string;
  /** Not part of the API. The setup's `returns` that are not yet used. */
  readonly returns?: readonly number[];
  /** Not part of the API. While `challengeable`, what `scoreless` was before the play. */
  readonly scorelessBeforePlay?: number;
  /** Not part of the API. In a game begun from a position, that position as CGP, with the racks as they were filled. */
  readonly opening?: string;
  /** Not part of the API. In an imported game, all its turns. `racks` then has the tiles known to be held, and `bag` all the others. */
  readonly script?: readonly Turn[];
  /** Not part of the API. In an imported game, how many tiles each player really holds. */
  readonly held?: readonly number[];
  /** Not part of the API. */
  readonly source?: GcgDetails;
}

/** A view is the likely mistake: it has no bag and only one rack. */
export function checkState(state: State): void {
  if (Array.isArray(state?.racks)) return;
  const given = typeof state === 'object' && state !== null && 'unseen' in state ? 'a view' : quote(state);
  throw new TypeError(`state must come from start, apply or replay, not be ${given}.`);
}

/** The game as one seat knows it. */
export interface View extends PublicState {
  /** A spectator has none, and no rack. */
  readonly seat?: number;
  readonly rack: string;
  /** How many tiles each player holds. */
  readonly held: readonly number[];
  readonly inBag: number;
  /** The tiles in the bag and on the other racks together, in alphabetical order. */
  readonly unseen: string;
}

/** A position to study. The side to move comes first. */
export interface Position {
  /** A tile set's name, or its table. Without it, the tiles are English. */
  readonly tiles?: string;
  readonly layout: string;
  readonly board: string;
  /** The rack of the side to move. Any rack may be partial or empty. */
  readonly rack: string;
  readonly otherRacks: readonly string[];
  readonly scores: readonly number[];
  readonly scoreless: number;
}
