// The app's text, in the player's language. Call these while rendering, never while a module loads: the language
// can change. docs/internals/translating.md says how texts reach the translators' files.
import { msg as activeMsg, str as strTag } from '@lit/localize';
import type { Values } from '../core/coded-message.ts';
import { explainIn, fillIn, NO_TRANSLATION, regionalLocale, type Translation } from '../ui/translation.ts';

let translation = NO_TRANSLATION;

export function useTranslation(chosen: Translation): void {
  translation = chosen;
}

/** The library replaces its `msg` when a language first loads, which a chunk that imports from the page would miss. */
export const msg = ((...args: Parameters<typeof activeMsg>) => activeMsg(...args)) as typeof activeMsg;
export const str = strTag;

/** The language tag to give to `Intl`. */
export const locale = (): string => regionalLocale(translation.locale);

/** For a text with a count: `plural(msg('{count} turn | {count} turns'), { count })`. Other gaps are filled too. */
export function plural(forms: string, values: Values & { count: number }): string {
  return fillIn(forms, values, translation);
}

/** A coded message, or whatever was thrown, as the player reads it. */
export function explain(error: unknown): string {
  return explainIn(error, translation);
}

/** For a text that is a game's data, such as a stage's name. */
export function translated(id: string, english: string): string {
  return translation.texts[id] ?? english;
}
