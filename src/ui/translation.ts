import type { ReactiveControllerHost } from 'lit';
import { causeOf, englishOf, fillGaps, type Grammar, type Text, type Values } from '../core/coded-message.ts';
import { formatValue, PLURAL_FORMS } from './phrases.ts';

/** One language's texts. */
export interface Translation {
  readonly locale: string;
  /** By id, such as `message.game-over` or `turn.undo`. One that is missing is shown in English. */
  readonly texts: Readonly<Record<string, string>>;
}

export const NO_TRANSLATION: Translation = { locale: 'en', texts: {} };

/** The translations that can be downloaded, by their locales. */
export type Downloads<Data = Translation> = Readonly<Record<string, () => Promise<{ default: Data }>>>;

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

export function pluralFormsOf(locale: string): string[] {
  const known: string[] = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
  return PLURAL_FORMS.filter((form) => known.includes(form));
}

/** The app's English is British, which has no comma before a list's "and" and puts the day before the month. */
export const regionalLocale = (locale: string): string => (locale === 'en' ? 'en-GB' : locale);

function grammarOf(translation: Translation): Grammar {
  const { locale } = translation;
  return {
    formOf: (count) => pluralFormsOf(locale).indexOf(new Intl.PluralRules(locale).select(count)),
    number: (value) => formatValue(value, locale),
    list: (items) => new Intl.ListFormat(regionalLocale(locale)).format(items),
    text: (text) => translateText(text, translation),
  };
}

function translateText(text: Text, translation: Translation): string {
  const template = typeof text === 'string' ? undefined : translation.texts[`message.${text.code}`];
  return template && typeof text !== 'string' ? fillIn(template, text.values, translation) : englishOf(text);
}

/** Fills a template's gaps and chooses its plural form, as the translation's language does. */
export function fillIn(template: string, values: Values, translation: Translation): string {
  return fillGaps(template, values, grammarOf(translation));
}

/** A coded message, or whatever was thrown, in the translation's language. */
export function explainIn(error: unknown, translation: Translation): string {
  return translateText(causeOf(error), translation);
}
