import { type Contents, placeholdersOf, textOf, type Unit } from './xliff.ts';

const gapsOf = (text: string): string => [...new Set(text.match(/\{\w+\}/g))].sort().join(' ') || 'none';

const indexesOf = (contents: Contents): string =>
  placeholdersOf(contents)
    .map(({ index }) => index)
    .sort()
    .join(' ') || 'none';

/** The last form serves for those that are left out, such as French's for millions and Polish's for fractions. */
function pluralFormsOf(locale: string): { least: number; most: number } {
  const rules = new Intl.PluralRules(locale);
  const usual = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  return { least: usual.size, most: rules.resolvedOptions().pluralCategories.length };
}

function validateForms(source: string, target: string, locale: string): string | undefined {
  const forms = target.split(' | ').length;
  const isPlural = source.includes(' | ');
  if (!isPlural && forms === 1) return undefined;
  if (!isPlural && !source.includes('{count}')) return 'has plural forms, but its source has no count';
  const { least, most } = pluralFormsOf(locale);
  return forms < least || forms > most ? `needs ${least} plural forms, not ${forms}` : undefined;
}

/** What keeps a unit's target from standing in for its source, if anything. */
export function validateTarget({ id, source, target }: Unit, locale: string): string | undefined {
  if (!target) return undefined;
  const differs = (kind: string, expected: string, found: string): string | undefined =>
    expected === found ? undefined : `has the ${kind} ${found}, but its source has ${expected}`;
  const fault =
    differs('placeholders', indexesOf(source), indexesOf(target)) ??
    differs('gaps', gapsOf(textOf(source)), gapsOf(textOf(target))) ??
    validateForms(textOf(source), textOf(target), locale);
  return fault && `${locale}.xlf: ${id} ${fault}.`;
}
