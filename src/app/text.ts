// The app's text, in the player's language. Call these while rendering, never while a module loads: the language
// can change. docs/internals/translating.md says how texts reach the translators' files.
// The library's index would put all of it in the first load.
import { msg as activeMsg } from '@lit/localize/init/install.js';
import { str as strTag } from '@lit/localize/internal/str-tag.js';
import { causeOf, fillGaps, type Values } from '../core/coded-message.ts';
import { appTranslation, regionalLocale } from '../ui/translation.ts';

/** The library replaces its `msg` when a language first loads, which a chunk that imports from the page would miss. */
export const msg = ((...args: Parameters<typeof activeMsg>) => activeMsg(...args)) as typeof activeMsg;
export const str = strTag;

/** The language tag to give to `Intl`. */
export const locale = (): string => regionalLocale(appTranslation().locale);

/** For a text with a count: `plural(msg('{count} turn | {count} turns'), { count })`. Other gaps are filled too. */
export function plural(forms: string, values: Values & { count: number }): string {
  return fillGaps(forms, values, appTranslation().grammar);
}

/** A coded message, or whatever was thrown, as the player reads it. */
export function explain(error: unknown): string {
  return appTranslation().grammar.text(causeOf(error));
}

/** For a text that is a game's data, such as a stage's name. */
export function translated(id: string, english: string): string {
  return appTranslation().texts[id] ?? english;
}
