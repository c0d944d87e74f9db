// A word list's bytes as text, and what to distrust in it where its encoding had to be guessed.
import { analyse } from 'chardet';
import {
  decodeInPieces,
  decodeText,
  decodeUnicodeInPieces,
  mayBeUnicode,
  unicodeEncodingOf,
} from '../../../../core/decode-text.ts';
import type { Work } from '../../../../core/pausable-work.ts';
import { OLDER_ENCODINGS, WESTERN } from '../text-lines.ts';
import type { TileSet } from '../tile-sets/index.ts';
import { checkListSize } from './list-size.ts';
import { BEYOND_ASCII } from './spelling.ts';

export const UNREADABLE = '\ufffd';

const QUOTED = /[‘“]([^\s‘“]{1,40})[’”]/g;
const SIGN = '(?!Œ[UIui]|œ[ui])[^\\0-\\x7f\\xa0-\\xff]';
/** How other encodings look as Windows-1252: a sign in a word ("cafŽ"), or a capital after a small letter ("donÕt"). */
const MISREAD = new RegExp(`(?<=[a-zA-Z])${SIGN}|${SIGN}(?=[a-zA-Z])|(?<=[a-z])[À-Þ]`, 'g');
/** How other alphabets look ("êîò"), and a very few real words ("çà"). */
const ACCENTS_ALONE = /(?<!\p{L})[À-ÿ]{2,}(?!\p{L})/gu;
const ACCENT_IN_WORD = /[a-zA-Z][À-ÿ]|[À-ÿ][a-zA-Z]/g;
/** A list's alphabet is judged by this many characters, from its first accent. */
const PASSAGE_LENGTH = 10_000;
/** The detector takes about a millisecond for each kilobyte. */
const SAMPLE_BYTES = 60_000;
const FEW_WORDS_BYTES = 200;
/** It also offers the encodings of Chinese and Japanese for almost any file. */
const OF_AN_ALPHABET = /^(windows|ISO-8859|KOI8)-/;

export interface ListText {
  text: string;
  isUnicode: boolean;
  /** Takes a row, and spoils whatever may have been misread, so that its word is left out and not misspelled. */
  markMisread?(row: string): string;
}

function isInOtherAlphabet(text: string): boolean {
  const from = Math.max(0, text.search(BEYOND_ASCII) - 1);
  const count = (pattern: RegExp): number =>
    text.slice(from, from + PASSAGE_LENGTH).match(pattern)?.length ?? 0;
  return count(ACCENTS_ALONE) > count(ACCENT_IN_WORD);
}

function markMisread(text: string, hasOtherAlphabet: boolean): string {
  const marked = text.replace(QUOTED, '"$1"').replace(MISREAD, UNREADABLE);
  return hasOtherAlphabet ? marked.replace(ACCENTS_ALONE, (run) => UNREADABLE.repeat(run.length)) : marked;
}

/*! Built with chardet (MIT, Copyright Dmitry Shirokov). */
/** The detector's encoding, unless one that the built-in sets were written in gives more of the set's letters. */
function chooseEncoding(file: Uint8Array, set: TileSet): string {
  const firstAccent = file.findIndex((byte) => byte > 0x7f);
  const sample = file.subarray(Math.max(0, firstAccent - SAMPLE_BYTES / 2), firstAccent + SAMPLE_BYTES / 2);
  const detected = analyse(sample).find(({ name }) => OF_AN_ALPHABET.test(name))?.name ?? WESTERN;
  const letters = set.spell(set.letters);
  const countLetters = (encoding: string): number =>
    decodeText(sample, encoding)
      .match(/[^\0-\x7f]/g)
      ?.filter((letter) => letters.includes(set.inCapitals(letter))).length ?? 0;
  // The first wins a tie, and a few words are too little for the detector to be trusted.
  const candidates =
    file.length < FEW_WORDS_BYTES ? [...OLDER_ENCODINGS, detected] : [detected, ...OLDER_ENCODINGS];
  if (mayBeUnicode(sample)) candidates.unshift(unicodeEncodingOf(file));
  const best = candidates.reduce((one, other) => (countLetters(other) > countLetters(one) ? other : one));
  // The standard name, by which ISO-8859-1 is Windows-1252.
  return new TextDecoder(best).encoding;
}

/** Unicode is read as that, whatever `encoding` says. Throws if the file is too large. */
export function* readText(file: Uint8Array, set: TileSet, encoding?: string): Work<ListText> {
  checkListSize(file.byteLength);
  const unicode = yield* decodeUnicodeInPieces(file);
  if (unicode !== undefined) return { text: unicode, isUnicode: true };
  const chosen = encoding ?? chooseEncoding(file, set);
  const text = yield* decodeInPieces(file, chosen);
  // Western is also what is left when the detector knows no better, as with Mac Roman.
  if (encoding || chosen !== WESTERN) return { text, isUnicode: false };
  const hasOtherAlphabet = isInOtherAlphabet(text);
  return { text, isUnicode: false, markMisread: (row) => markMisread(row, hasOtherAlphabet) };
}
