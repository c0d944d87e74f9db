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
