import type { ReactiveElement } from 'lit';
import { messageOf, quote } from '../core/error-messages.ts';
import { isObject, readEntries } from './json-attribute.ts';
import { PageLanguage } from './page-language.ts';
import type { Phrase, Phrasebook } from './phrases.ts';
import { PLURAL_FORMS } from './read-translation.ts';
import { type Downloads, NO_TRANSLATION, type Translation } from './translation.ts';
import { Wording } from './wording.ts';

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
function readPhrases(standard: Phrasebook, input: unknown): Partial<Phrasebook> {
  const phrases = readEntries(input, STRINGS).map(([key, value]) => {
    if (!Object.hasOwn(standard, key)) throw new Error(`strings has the unknown key ${quote(key)}.`);
    if (key === 'locale') return [key, readLocale(value)];
    checkPhrase(key, value);
    return [key, value];
  });
  return Object.fromEntries(phrases);
}

export const languageOf = (tag: string): string | undefined => tag.split('-')[0];

/** A published board's phrases: each from its `strings`, or else in its page's language, or else in English. */
export class PageWording<Book extends Phrasebook> extends Wording<Book> {
  readonly #language: PageLanguage;
  /** Strings that are refused leave the last good ones in use. */
  #strings: { input?: unknown; phrases: Partial<Phrasebook>; error?: string } = { phrases: {} };
  #merged?: { standard: Book; own: Partial<Phrasebook>; phrases: Book };

  constructor(
    private readonly board: ReactiveElement & { strings?: unknown },
    game: string,
    english: Book,
    downloads: Downloads,
    /** The phrases that the page's own imply, for keys that it has not set. */
    private readonly implied?: (own: Partial<Phrasebook>, standard: Book) => Partial<Record<string, Phrase>>,
  ) {
    super(board, game, () => english);
    this.#language = new PageLanguage(board, downloads);
  }

  /** What is wrong with `strings`. */
  get error(): string | undefined {
    return this.#readStrings().error;
  }

  /** There is none if `strings` is in another language, so that the two are not mixed. */
  override get translation(): Translation {
    const { translation } = this.#language;
    const { locale = translation.locale } = this.#readStrings().phrases;
    return languageOf(locale) === languageOf(translation.locale) ? translation : NO_TRANSLATION;
  }

  override get phrases(): Book {
    const standard = super.phrases;
    const own = this.#readStrings().phrases;
    if (this.#merged?.standard !== standard || this.#merged.own !== own)
      this.#merged = { standard, own, phrases: { ...standard, ...this.implied?.(own, standard), ...own } };
    return this.#merged.phrases;
  }

  #readStrings(): { phrases: Partial<Phrasebook>; error?: string } {
    const input = this.board.strings;
    if (Object.is(input, this.#strings.input)) return this.#strings;
    try {
      this.#strings = { input, phrases: readPhrases(this.english(), input) };
    } catch (error) {
      this.#strings = { ...this.#strings, input, error: messageOf(error) };
    }
    return this.#strings;
  }
}
