const SAVE_VERSION = 1;

/** A game as stored. Every move makes a new save, with a new id; none is ever changed. */
export interface Save {
  version: typeof SAVE_VERSION;
  id: string;
  game: 'turn';
  mode: string;
  /** The query of the link that began the game, or empty. */
  link: string;
  record: string;
  /** Times in milliseconds. `began` is the same in every save of one game. */
  began: number;
  saved: number;
  // The rest repeats what replaying the record gives, so that lists need not replay it.
  score: number;
  turns: number;
  over: boolean;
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

export function createSave(fields: Omit<Save, 'version' | 'id' | 'game' | 'saved'>): Save {
  return { version: SAVE_VERSION, id: randomId(), game: 'turn', saved: Date.now(), ...fields };
}

/** Why a stored value is not a save that this version can use, if it is not. */
export function faultOfSave(value: unknown): string | undefined {
  const fields: Record<string, unknown> = Object(value);
  if (Number(fields.version) > SAVE_VERSION) return 'It is from a newer version of Tileturn.';
  const damaged = Object.entries(FIELD_TYPES).find(([field, type]) => typeof fields[field] !== type);
  const field = fields.version === SAVE_VERSION ? damaged?.[0] : 'version';
  return field && `Its "${field}" is missing or damaged.`;
}

export function isSave(value: unknown): value is Save {
  return faultOfSave(value) === undefined;
}

/** A board that was dealt and never played. */
export function isBlank(save: Save): boolean {
  return save.turns === 0 && !save.undone;
}
