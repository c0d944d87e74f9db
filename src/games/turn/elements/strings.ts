import { type Phrase, translator } from '../../../ui/phrases.ts';
import type { PhraseKey, Say } from '../view/english.ts';
import { LABELS } from '../view/labels.ts';
import { deferred } from './load-deferred.ts';

/** Every phrase that the elements show or say, and the language tag that their numbers and plurals follow. */
export type TurnStrings = { readonly locale: string } & { readonly [Key in PhraseKey]: Phrase };

/** Only deferred code says the phrases that the labels lack. */
export function english(): TurnStrings {
  return deferred?.ENGLISH ?? (LABELS as TurnStrings);
}

export function speaker(wording = english()): Say {
  return translator(wording);
}
