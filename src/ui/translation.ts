import type { ReactiveControllerHost } from 'lit';
import { ENGLISH_GRAMMAR, type Grammar } from '../core/coded-message.ts';
import { formatValue, type Phrasebook } from './phrases.ts';

/** One language's texts, as they are downloaded. */
export interface TranslationFile {
  readonly locale: string;
  /** By id, such as `message.game-over` or `turn.undo`. One that is missing is shown in English. */
  readonly texts: Readonly<Record<string, string>>;
}

/** `read-translation.ts` makes one from its file. English needs none of that code. */
export interface Translation extends TranslationFile {
  /** Its `text` translates a coded message. */
  readonly grammar: Grammar;
  /** `game` begins the ids of its phrases. */
  phrases<Book extends Phrasebook>(game: string, english: Book): Book;
}

export const NO_TRANSLATION: Translation = {
  locale: 'en',
  texts: {},
  grammar: { ...ENGLISH_GRAMMAR, number: (value) => formatValue(value, 'en') },
  phrases: (_game, english) => english,
};

/** The translations that can be downloaded, by their locales. */
export type Downloads<Data = TranslationFile> = Readonly<Record<string, () => Promise<{ default: Data }>>>;

let ofApp = NO_TRANSLATION;
const followers = new Set<ReactiveControllerHost>();

/** The language that the app is in. On someone else's page it stays English. */
export const appTranslation = (): Translation => ofApp;

export function setAppTranslation(translation: Translation): void {
  ofApp = translation;
  for (const host of followers) host.requestUpdate();
}

/** Renders an element again when the app's language changes, or may have while the element was out of the page. */
export function followAppTranslation(host: ReactiveControllerHost): void {
  host.addController({
    hostConnected() {
      followers.add(host);
      host.requestUpdate();
    },
    hostDisconnected: () => followers.delete(host),
  });
}

/** Which of `locales` serves a language tag: `fr` for `fr-CA`, unless `fr-CA` is there too. */
export function matchLocale(tag: string, locales: readonly string[]): string | undefined {
  const wanted = `${tag.trim().replaceAll('_', '-').toLowerCase()}-`;
  return locales.findLast((locale) => wanted.startsWith(`${locale.toLowerCase()}-`));
}

/** The app's English is British, which has no comma before a list's "and" and puts the day before the month. */
export const regionalLocale = (locale: string): string => (locale === 'en' ? 'en-GB' : locale);
