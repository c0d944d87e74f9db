import { messageOf, quote } from '../core/messages.ts';
import type { Phrasebook } from './phrases.ts';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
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
  if (typeof value === 'string') return;
  if (!isTable(value) || !('other' in value)) {
    throw new Error(
      `strings.${key} must be text, or plural forms that include "other", not ${quote(value)}.`,
    );
  }
  for (const [form, text] of Object.entries(value)) {
    if (!PLURAL_FORMS.includes(form))
      throw new Error(`strings.${key} has the unknown plural form ${quote(form)}.`);
    if (typeof text !== 'string') throw new Error(`strings.${key}.${form} must be text, not ${quote(text)}.`);
  }
}

/** Lays an object of phrases, or its JSON, over the standard ones. Throws an Error naming what is wrong. */
function readPhrases<Book extends Phrasebook>(standard: Book, input: unknown): Book {
  const given = Object.entries(parseTable(input)).filter(([, value]) => value !== undefined);
  const phrases = given.map(([key, value]) => {
    if (!Object.hasOwn(standard, key)) throw new Error(`strings has the unknown key ${quote(key)}.`);
    if (key === 'locale') return [key, readLocale(value)];
    checkPhrase(key, value);
    return [key, value];
  });
  return { ...standard, ...Object.fromEntries(phrases) };
}

/** Reads a `strings` attribute whenever it has changed. Strings that are refused leave the last good ones in use. */
export function phraseReader<Book extends Phrasebook>(
  standard: Book,
): (strings: unknown) => { wording: Book; fault?: string } {
  let last: { strings?: unknown; wording: Book; fault?: string } = { wording: standard };
  return (strings) => {
    if (Object.is(strings, last.strings)) return last;
    try {
      last = { strings, wording: readPhrases(standard, strings) };
    } catch (error) {
      last = { strings, wording: last.wording, fault: messageOf(error) };
    }
    return last;
  };
}
