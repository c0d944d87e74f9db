import { coded, type Text } from '../../core/coded-message.ts';

/** What all the saves of one game have in common. */
export interface StartInfo {
  /** The query of the link that began the game, or empty. */
  link: string;
  /** In milliseconds. */
  began: number;
  /** In a game of the day, the player's local date then, or the board's own date once it is played on that. */
  day?: string;
  /** Set for a game that began from a game link or a review: at its start, or at one of its moves. */
  side?: 'race' | 'takeover';
  /** The record of the game whose score runs beside this one's. */
  rival?: string;
}

/** A game as stored. Every move makes a new save, with a new id; none is ever changed. */
export interface Save extends StartInfo {
  version: number;
  id: string;
  /** The game's id. */
  game: string;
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

/** What storage needs to know of a game. */
export interface SaveFormat {
  readonly id: string;
  /** The `version` of its saves. A save with a higher one is set aside. */
  readonly saveVersion: number;
  /** A save's slot, `<id>/<name>`. Each slot remembers the save written to it last, which is the one to resume. */
  slotOf(save: Save): string;
  /** A second slot that remembers every save written to this one. */
  aliasOf?(slot: string): string | undefined;
}

export const UNKNOWN_GAME = coded(
  'save-of-unknown-game',
  'It is of a game that this version of Tileturn does not have.',
);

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

/** Checks and files the saves of every game. */
export class SaveFormats {
  constructor(private readonly formats: readonly SaveFormat[]) {}

  /** Why a stored value is not a save that this version can use, or undefined if it is one. */
  validate(value: unknown): Text | undefined {
    const fields: Record<string, unknown> = Object(value);
    const format = this.#find(fields.game);
    const version = format?.saveVersion ?? 1;
    if (Number(fields.version) > version)
      return coded('save-newer', 'It is from a newer version of Tileturn.');
    const damaged = Object.entries(FIELD_TYPES).find(([field, type]) => typeof fields[field] !== type);
    const field = fields.version === version ? damaged?.[0] : 'version';
    if (field) return coded('save-field-damaged', 'Its "{field}" is missing or damaged.', { field });
    return format ? undefined : UNKNOWN_GAME;
  }

  isSave(value: unknown): value is Save {
    return this.validate(value) === undefined;
  }

  slotOf(save: Save): string {
    return this.#find(save.game)?.slotOf(save) ?? save.game;
  }

  /** A slot, and its alias if it has one. */
  withAlias(slot: string): string[] {
    const alias = this.#find(slot.split('/')[0])?.aliasOf?.(slot);
    return alias ? [slot, alias] : [slot];
  }

  belongsIn(slot: string, save: Save): boolean {
    return this.withAlias(this.slotOf(save)).includes(slot);
  }

  #find(id: unknown): SaveFormat | undefined {
    return this.formats.find((format) => format.id === id);
  }
}

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

/** A board that was dealt and never played. */
export function isUnplayed(save: Save): boolean {
  return save.turns === 0 && !save.undone;
}
