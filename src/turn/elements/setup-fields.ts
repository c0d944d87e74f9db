// The attributes that describe a game to start. They are passed on as given, for the rules to check.
import type { PropertyValues } from 'lit';
import { today } from '../../ui/today.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import type { Setup, State } from '../rules/state.ts';

const CUSTOM_FIELDS = ['rows', 'columns', 'faces', 'action', 'locks'] as const;
const FIELDS = ['mode', 'seed', ...CUSTOM_FIELDS, 'board', 'supply'] as const;

export type SetupFields = Partial<Record<(typeof FIELDS)[number], unknown>>;

export function setupChanged(changed: PropertyValues): boolean {
  return FIELDS.some((field) => changed.has(field));
}

/** The fields that are set. An empty attribute counts as unset. */
export function readSetupFields(element: SetupFields): SetupFields {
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

/** Whether they differ by no more than spaces and the case of their keywords. */
export function areAlike(first: SetupFields, second: SetupFields | undefined): boolean {
  const spelling = (fields: SetupFields, field: keyof SetupFields): string => {
    const text = String(fields[field] ?? '').trim();
    return field === 'mode' || field === 'action' ? text.toLowerCase() : text;
  };
  return second !== undefined && FIELDS.every((field) => spelling(first, field) === spelling(second, field));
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
