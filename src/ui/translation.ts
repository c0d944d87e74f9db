import { causeOf, englishOf, fillGaps, type Grammar, type Text, type Values } from '../core/coded-message.ts';
import { formatValue } from './phrases.ts';

/** One language's texts, other than the app's own. */
export interface Translation {
  readonly locale: string;
  /** By id, such as `message.game-over` or `turn.undo`. One that is missing is shown in English. */
  readonly texts: Readonly<Record<string, string>>;
}

export const NO_TRANSLATION: Translation = { locale: 'en', texts: {} };

/** The order in which a translation lists the plural forms that its language has. */
const PLURAL_ORDER: readonly Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The app's English is British, which has no comma before a list's "and" and puts the day before the month. */
export const regionalLocale = (locale: string): string => (locale === 'en' ? 'en-GB' : locale);

function grammarOf(translation: Translation): Grammar {
  const { locale } = translation;
  return {
    formOf(count) {
      const rules = new Intl.PluralRules(locale);
      const { pluralCategories } = rules.resolvedOptions();
      return PLURAL_ORDER.filter((form) => pluralCategories.includes(form)).indexOf(rules.select(count));
    },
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
