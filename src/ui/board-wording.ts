import type { ReactiveControllerHost } from 'lit';
import { messageOf } from '../core/error-messages.ts';
import { type Phrase, type Phrasebook, readPhrases } from './phrases.ts';
import {
  appTranslation,
  followAppTranslation,
  NO_TRANSLATION,
  pluralFormsOf,
  type Translation,
} from './translation.ts';

const languageOf = (tag: string): string | undefined => tag.split('-')[0];

function toPhrase(text: string, locale: string): Phrase {
  const forms = text.split(' | ');
  const other = forms.pop() ?? text;
  if (forms.length === 0) return text;
  return { ...Object.fromEntries(forms.map((form, index) => [pluralFormsOf(locale)[index], form])), other };
}

/** `game` begins the ids of its phrases in a translation. */
export function translatePhrases<Book extends Phrasebook>(
  game: string,
  english: Book,
  { locale, texts }: Translation,
): Book {
  const translated = Object.keys(english).flatMap((key) => {
    const text = texts[`${game}.${key}`];
    return text ? [[key, toPhrase(text, locale)]] : [];
  });
  return { ...english, ...Object.fromEntries(translated), locale };
}

/** A board's phrases: each from its `strings`, or else from the translation at hand, or else in English. */
export class BoardWording<Book extends Phrasebook> {
  /** Without one, the board is in the app's language. */
  pageLanguage?: { readonly translation: Translation };
  /** Strings that are refused leave the last good ones in use. */
  #strings: { input?: unknown; english?: Book; phrases: Partial<Phrasebook>; error?: string } = {
    phrases: {},
  };
  #merged?: { inputs: unknown[]; phrases: Book };

  /** An add-on may replace `english` with a longer book. */
  constructor(
    private readonly board: ReactiveControllerHost & { strings?: unknown },
    private readonly game: string,
    public english: Book,
    /** The phrases that the page's own imply, for keys that it has not set. */
    private readonly implied?: (own: Partial<Phrasebook>, standard: Book) => Partial<Record<string, Phrase>>,
  ) {
    followAppTranslation(board);
  }

  /** What is wrong with `strings`. */
  get error(): string | undefined {
    return this.#readStrings().error;
  }

  /** There is none if `strings` is in another language, so that the two are not mixed. */
  get translation(): Translation {
    const translation = this.pageLanguage?.translation ?? appTranslation();
    const { locale = translation.locale } = this.#readStrings().phrases;
    return languageOf(locale) === languageOf(translation.locale) ? translation : NO_TRANSLATION;
  }

  /** It is the same object until a phrase changes. */
  get phrases(): Book {
    const { translation, english } = this;
    const own = this.#readStrings().phrases;
    const inputs = [translation, own];
    if (this.#merged?.inputs.every((input, index) => input === inputs[index])) return this.#merged.phrases;
    const standard = translatePhrases(this.game, english, translation);
    this.#merged = { inputs, phrases: { ...standard, ...this.implied?.(own, standard), ...own } };
    return this.#merged.phrases;
  }

  #readStrings(): { phrases: Partial<Phrasebook>; error?: string } {
    const { english } = this;
    const input = this.board.strings;
    if (Object.is(input, this.#strings.input) && english === this.#strings.english) return this.#strings;
    try {
      this.#strings = { input, english, phrases: readPhrases(english, input) };
    } catch (error) {
      this.#strings = { ...this.#strings, input, english, error: messageOf(error) };
    }
    return this.#strings;
  }
}
