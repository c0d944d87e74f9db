import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { today } from '../../ui/today.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import type { Setup, State } from '../rules/state.ts';

const CUSTOM_FIELDS = ['rows', 'columns', 'faces', 'action', 'locks'] as const;
const FIELDS = ['mode', 'seed', ...CUSTOM_FIELDS, 'board', 'supply'] as const;

export type SetupFields = Partial<Record<(typeof FIELDS)[number], unknown>>;

/** The attributes that describe a game to start. They are passed on as given, for the rules to check. */
export class SetupElement extends LitElement {
  /** One of the rules' modes. Left out, it is `custom` if an option of that mode is set, or else `levels`. */
  @property() mode?: string;
  /** The same seed deals the same game. Left out, a Daily gets today's date and any other game a random one. */
  @property() seed?: string;
  @property() rows?: number | string;
  @property() columns?: number | string;
  @property() faces?: number | string;
  /** `turn` or `swap`. */
  @property() action?: string;
  /** How many tiles a miss locks. */
  @property() locks?: number | string;
  /** The starting board, such as `urd/dlu/rdl`. */
  @property() board?: string;
  /** Each column's first new tiles: a list, or a text with commas between the columns. */
  @property() supply?: string | readonly string[];
}

export function setupChanged(changed: PropertyValues): boolean {
  return FIELDS.some((field) => changed.has(field));
}

/** The fields that are set. An empty attribute counts as unset. */
export function readSetupFields(element: SetupElement): SetupFields {
  const fields: SetupFields = {};
  for (const field of FIELDS) {
    const value = element[field] ?? '';
    // Made plain, since a framework's reactive list cannot be sent to a worker.
    const plain = Array.isArray(value) ? Array.from(value, String) : String(value);
    if (typeof plain !== 'string' || plain.trim()) fields[field] = plain;
  }
  if (CUSTOM_FIELDS.some((field) => field in fields)) fields.mode ??= 'custom';
  return fields;
}

export function seeded(fields: SetupFields): SetupFields {
  const isDaily = /daily/i.test(String(fields.mode));
  return { seed: isDaily ? today() : Math.random().toString(36).slice(2, 10), ...fields };
}

/** The setup of the game after this one. A loaded game's seed, board and supply were its own, and go with it. */
export function nextSetup(attributes: SetupFields, setup: Setup | undefined, state: State): SetupFields {
  const { mode, rows, columns, faces, action, locks } = state;
  if (Object.keys(attributes).length > 0) return seeded(attributes);
  if (hasFixedBoard(mode)) return { ...setup };
  return seeded(mode === 'custom' ? { mode, rows, columns, faces, action, locks } : { mode });
}
