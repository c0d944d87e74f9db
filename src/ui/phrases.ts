import { quote } from '../core/error-messages.ts';
import { isObject, readEntries } from './json-attribute.ts';

/** Text with `{name}` gaps, or one such text for each plural form of its `{count}`. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Phrasebook = Readonly<Record<string, Phrase>> & { readonly locale: string };

type PhraseValues = Readonly<Record<string, string | number>>;

/** English numbers are formatted by hand, since loading locale data would hold up the first frame. */
export function formatValue(value: string | number, locale: string): string {
  const isPlain = locale === 'en' && Number.isInteger(value);
  return isPlain ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value.toLocaleString(locale);
}

/** Fills a phrase's gaps, writing numbers as its language does. A gap with no value stays, to be noticed. */
function fillPhrase(phrase: Phrase, locale: string, values: PhraseValues = {}): string {
  const text =
    typeof phrase === 'string'
      ? phrase
      : (phrase[new Intl.PluralRules(locale).select(Number(values.count))] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (gap, name: string) =>
    Object.hasOwn(values, name) ? formatValue(values[name] ?? gap, locale) : gap,
  );
}

/** Makes the function that gives a phrasebook's phrases by key, with their gaps filled. */
export function translator<Key extends string>(
  wording: Readonly<Record<Key, Phrase>> & { readonly locale: string },
): (key: Key, values?: PhraseValues) => string {
  return (key, values) => fillPhrase(wording[key], wording.locale, values);
}

/** In the order in which a translation lists those that its language has. */
export const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const STRINGS = { name: 'strings', example: '{"playAgain": "Encore"}', limit: 50_000 };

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
  if (!isObject(value) || !('other' in value)) {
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

/** Reads a `strings` attribute: an object with some of the standard phrases, or its JSON. Throws an Error naming what is wrong. */
export function readPhrases(standard: Phrasebook, input: unknown): Partial<Phrasebook> {
  const phrases = readEntries(input, STRINGS).map(([key, value]) => {
    if (!Object.hasOwn(standard, key)) throw new Error(`strings has the unknown key ${quote(key)}.`);
    if (key === 'locale') return [key, readLocale(value)];
    checkPhrase(key, value);
    return [key, value];
  });
  return Object.fromEntries(phrases);
}
