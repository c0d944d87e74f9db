import type { Phrase } from '../../../ui/phrases.ts';
import type { PhraseKey } from '../view/english.ts';

/** Every phrase that the elements show or say, and the language tag that their numbers and plurals follow. */
export type WordsStrings = { readonly locale: string } & { readonly [Key in PhraseKey]: Phrase };
