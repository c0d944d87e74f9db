// A word list's bytes as text, and what to distrust in it where its encoding had to be guessed.
import { guessEncodings, WESTERN } from '../../../../core/decode-text.ts';
import { decodeInPieces, decodeUnicodeInPieces } from '../../../../core/decode-unicode.ts';
import type { Work } from '../../../../core/pausable-work.ts';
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
const BYTES_COMPARED = 200_000;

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

/** Of the likely encodings, the one that gives the most of the set's own letters. */
function* chooseEncoding(file: Uint8Array, set: TileSet): Work<string> {
  // The detector tells these two apart only by Ś and Ź, which a list may lack.
  const likely = guessEncodings(file).flatMap((name) =>
    name === 'iso-8859-2' ? [name, 'windows-1250'] : name,
  );
  const letters = set.spell(set.letters);
  let [best, most] = [WESTERN, -1];
  for (const encoding of likely) {
    const text = yield* decodeInPieces(file.subarray(0, BYTES_COMPARED), encoding);
    const count =
      text.match(/[^\0-\x7f]/g)?.filter((letter) => letters.includes(set.inCapitals(letter))).length ?? 0;
    if (count > most) [best, most] = [encoding, count];
  }
  return best;
}

/** Unicode is read as that, whatever `encoding` says. Throws if the file is too large. */
export function* readText(file: Uint8Array, set: TileSet, encoding?: string): Work<ListText> {
  checkListSize(file.byteLength);
  const unicode = yield* decodeUnicodeInPieces(file);
  if (unicode !== undefined) return { text: unicode, isUnicode: true };
  const chosen = encoding ?? (yield* chooseEncoding(file, set));
  const text = yield* decodeInPieces(file, chosen);
  // Western is also what is left when the detector knows no better, as with Mac Roman.
  if (encoding || chosen !== WESTERN) return { text, isUnicode: false };
  const hasOtherAlphabet = isInOtherAlphabet(text);
  return { text, isUnicode: false, markMisread: (row) => markMisread(row, hasOtherAlphabet) };
}
