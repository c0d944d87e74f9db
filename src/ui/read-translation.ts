import { englishOf, fillGaps, type Grammar } from '../core/coded-message.ts';
import { formatValue, type Phrase } from './phrases.ts';
import { regionalLocale, type Translation, type TranslationFile } from './translation.ts';

/** In the order in which a translation lists those that its language has. */
export const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

export function readTranslation({ locale, texts }: TranslationFile): Translation {
  const rules = new Intl.PluralRules(locale);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const formNames = PLURAL_FORMS.filter((form) => known.includes(form));

  const grammar: Grammar = {
    formOf: (count) => formNames.indexOf(rules.select(count)),
    number: (value) => formatValue(value, locale),
    list: (items) => new Intl.ListFormat(regionalLocale(locale)).format(items),
    text(text) {
      const template = typeof text !== 'string' && texts[`message.${text.code}`];
      return template ? fillGaps(template, text.values, grammar) : englishOf(text);
    },
  };

  function toPhrase(text: string): Phrase {
    const forms = text.split(' | ');
    const other = forms.pop() ?? text;
    if (forms.length === 0) return text;
    return { ...Object.fromEntries(forms.map((form, index) => [formNames[index], form])), other };
  }

  return {
    locale,
    texts,
    grammar,
    phrases(game, english) {
      const translated = Object.keys(english).flatMap((key) => {
        const text = texts[`${game}.${key}`];
        return text ? [[key, toPhrase(text)]] : [];
      });
      return { ...english, ...Object.fromEntries(translated), locale };
    },
  };
}
