import { quote } from '../core/error-messages.ts';

interface JsonAttribute {
  name: string;
  /** For the message that says that it is not JSON. */
  example: string;
  /** In characters. */
  limit: number;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a property that takes an object, or its JSON. Throws an Error naming what is wrong. */
export function readEntries(input: unknown, { name, example, limit }: JsonAttribute): [string, unknown][] {
  let table = input ?? {};
  if (typeof table === 'string') {
    if (table.length > limit)
      throw new Error(`${name} is over the limit of ${limit.toLocaleString('en')} characters.`);
    try {
      table = JSON.parse(table.trim() || '{}');
    } catch {
      throw new Error(`${name} must be JSON, such as ${example}, not ${quote(table)}.`);
    }
  }
  if (!isObject(table)) throw new Error(`${name} must be an object, not ${quote(table)}.`);
  return Object.entries(table).filter(([, value]) => value !== undefined);
}
