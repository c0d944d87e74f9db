import type { Setup, State } from '../../games/turn/rules/index.ts';
import { isWon } from '../../games/turn/rules/modes.ts';

/** Words' begin at 2, so that a release without Words takes them for newer ones and leaves them alone. */
export const SAVE_VERSIONS = { turn: 1, words: 2 };

/** Where side games go, in place of a mode, so that none displaces the player's own. */
export const SIDE = 'side';
/** The one place of all games of Words. No address of Turn's can name it. */
export const WORDS_PLACE = 'words/current';

/** What all the saves of one game have in common. */
export interface Lineage {
  /** The query of the link that began the game, or empty. */
  link: string;
  /** In milliseconds. */
  began: number;
  /** In a Daily, the player's local date then, or the board's own date once it is played on that. */
  day?: string;
  /** Set for a game that began from a game link or a review: at its start, or at one of its moves. */
  side?: 'race' | 'takeover';
  /** The record of the game whose score runs beside this one's. */
  rival?: string;
}

/** A game as stored. Every move makes a new save, with a new id; none is ever changed. */
export interface Save extends Lineage {
  version: number;
  id: string;
  game: keyof typeof SAVE_VERSIONS;
  mode: string;
  record: string;
  /** In milliseconds. */
  saved: number;
  // The rest repeats what replaying the record gives, so that lists need not replay it.
  score: number;
  turns: number;
  over: boolean;
  /** Set if the game reached its goal, as a cleared puzzle has. */
  won?: true;
  /** Whether there are moves to redo. */
  undone: boolean;
  /** The score again, only if it can count as a best. */
  ranked?: number;
}

const FIELD_TYPES = {
  id: 'string',
  game: 'string',
  mode: 'string',
  link: 'string',
  record: 'string',
  began: 'number',
  saved: 'number',
  score: 'number',
  turns: 'number',
  over: 'boolean',
  undone: 'boolean',
};

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

/** A game as a board reports it. */
export interface Played {
  record: string;
  state: State;
  setup?: Setup;
  assisted: boolean;
  canRedo: boolean;
}

export const RANKED_MODES = ['levels', 'classic', 'blitz'];

export function createSave(played: Played, { link, began, day, side, rival }: Lineage): Save {
  const { record, state, setup, assisted, canRedo } = played;
  const { mode, score, turns, over } = state;
  const canRank = RANKED_MODES.includes(mode) && !setup?.board && !setup?.supply && !assisted && score > 0;
  return {
    version: SAVE_VERSIONS.turn,
    id: randomId(),
    game: 'turn',
    mode,
    link,
    record,
    began,
    saved: Date.now(),
    score,
    turns,
    over,
    undone: canRedo,
    ...(over && isWon(state) && { won: true }),
    ...(canRank && { ranked: score }),
    ...(mode === 'daily' && { day }),
    ...(side && { side, rival }),
  };
}

/** Each mode has one current game, and the side games have one between them. */
export function placeOf(save: Save): string {
  if (save.game === 'words') return WORDS_PLACE;
  return save.side ? SIDE : save.mode;
}

/** Why a stored value is not a save that this version can use, if it is not. */
export function faultOfSave(value: unknown): string | undefined {
  const fields: Record<string, unknown> = Object(value);
  const version = fields.game === 'words' ? SAVE_VERSIONS.words : SAVE_VERSIONS.turn;
  if (Number(fields.version) > version) return 'It is from a newer version of Tileturn.';
  const damaged = Object.entries(FIELD_TYPES).find(([field, type]) => typeof fields[field] !== type);
  const field = fields.version === version ? damaged?.[0] : 'version';
  return field && `Its "${field}" is missing or damaged.`;
}

export function isSave(value: unknown): value is Save {
  return faultOfSave(value) === undefined;
}

/** A board that was dealt and never played. */
export function isBlank(save: Save): boolean {
  return save.turns === 0 && !save.undone;
}
