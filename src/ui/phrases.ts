/** Text with `{name}` gaps, or one such text for each plural form of its `{count}`. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Phrasebook = Readonly<Record<string, Phrase>> & { readonly locale: string };

/** English is written by hand, since loading locale data would hold up the first frame. */
export function formatValue(value: string | number, locale: string): string {
  const isPlain = locale === 'en' && Number.isInteger(value);
  return isPlain ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value.toLocaleString(locale);
}

/** Fills a phrase's gaps, writing numbers as its language does. A gap with no value stays, to be noticed. */
export function fillPhrase(
  phrase: Phrase,
  locale: string,
  values: Readonly<Record<string, string | number>> = {},
): string {
  const text =
    typeof phrase === 'string'
      ? phrase
      : (phrase[new Intl.PluralRules(locale).select(Number(values.count))] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (gap, name: string) =>
    Object.hasOwn(values, name) ? formatValue(values[name] ?? gap, locale) : gap,
  );
}
