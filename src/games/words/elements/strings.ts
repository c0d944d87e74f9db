import { fillPhrase, type Phrase } from '../../../ui/phrases.ts';
import type { PhraseKey, Say } from '../view/english.ts';

/** Every phrase that the elements show or say, and the language tag that their numbers and plurals follow. */
export type WordsStrings = { readonly locale: string } & { readonly [Key in PhraseKey]: Phrase };

export function speaker(wording: WordsStrings): Say {
  return (key, values) => fillPhrase(wording[key], wording.locale, values);
}
