// A word list's characters. What may have been misread is marked, so that its entry is skipped and not misspelled.
import { decodeText, decodeUnicode } from '../../../../core/text.ts';

export const UNREADABLE = '\ufffd';

const QUOTED = /[‘“]([^\s‘“]{1,40})[’”]/g;
/** Mac Roman's accented letters are Windows-1252's signs, as in "cafŽ", and its quotes are capitals, as in "donÕt". */
const SIGN = '[^\\0-\\x7f\\xa0-\\xff]';
const MISREAD = new RegExp(`(?<=[a-zA-Z])${SIGN}|${SIGN}(?=[a-zA-Z])|(?<=[a-z])[À-Þ]`, 'g');

export function textOfList(file: Uint8Array): string {
  const unicode = decodeUnicode(file);
  if (unicode !== undefined) return unicode;
  const text = decodeText(file);
  // Damaged Unicode comes with its marks.
  return text.includes(UNREADABLE) ? text : text.replace(QUOTED, '"$1"').replace(MISREAD, UNREADABLE);
}

/** Tiles have no accents, so they are dropped, as in a crossword. So are invisible characters. */
export function plain(text: string): string {
  return text
    .replace(/[\p{Lu}\p{Ll}\uff01-\uff5e]+/gu, (letters) => letters.normalize('NFKD'))
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .trim();
}
