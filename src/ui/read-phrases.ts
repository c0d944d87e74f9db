import { quote } from '../core/messages.ts';
import type { Phrasebook } from './phrases.ts';

const LONGEST_JSON = 50_000;

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseTable(input: unknown): Record<string, unknown> {
  let table = input ?? {};
  if (typeof table === 'string') {
    if (table.length > LONGEST_JSON) throw new Error('strings is over the limit of 50,000 characters.');
    try {
      table = JSON.parse(table.trim() || '{}');
    } catch {
      throw new Error(`strings must be JSON, such as {"playAgain": "Encore"}, not ${quote(table)}.`);
    }
  }
  if (!isTable(table)) throw new Error(`strings must be an object, not ${quote(table)}.`);
  return table;
}

function readLocale(value: unknown): string {
  try {
    const [locale] = Intl.getCanonicalLocales(String(value).trim().replaceAll('_', '-'));
    if (locale && typeof value === 'string') return locale;
  } catch {
    // The browser's own message does not say which attribute is at fault.
  }
  throw new Error(`strings.locale must be a language tag, such as pt-BR, not ${quote(value)}.`);
}

function checkPhrase(key: string, value: unknown): void {
  const forms = isTable(value) && 'other' in value ? Object.values(value) : [value];
  if (forms.some((form) => typeof form !== 'string')) {
    throw new Error(
      `strings.${key} must be text, or plural forms that include "other", not ${quote(value)}.`,
    );
  }
}

/** Lays an object of phrases, or its JSON, over the standard ones. Throws an Error naming what is wrong. */
export function readPhrases<Book extends Phrasebook>(standard: Book, input: unknown): Book {
  const given = Object.entries(parseTable(input)).filter(([, value]) => value !== undefined);
  const phrases = given.map(([key, value]) => {
    if (!Object.hasOwn(standard, key)) throw new Error(`strings has the unknown key ${quote(key)}.`);
    if (key === 'locale') return [key, readLocale(value)];
    checkPhrase(key, value);
    return [key, value];
  });
  return { ...standard, ...Object.fromEntries(phrases) };
}
