// A word list as people save one: a word on each line, perhaps numbered, quoted or followed by anything else.
import { quote } from '../../../core/messages.ts';
import { decodeText } from '../../../core/text.ts';
import { finish, type Work } from '../../../core/work.ts';
import { SIZE } from '../grid.ts';
import { BATCH, isPlayable } from './build.ts';

export const LARGEST_LIST_MB = 30;
/** Only this much of a line is looked at. */
const LONGEST_ENTRY = 200;
/** A file with more skipped entries than this for each word is something other than a list. */
const MOST_SKIPPED_PER_WORD = 10;

const LINES = /([^\r\n\u0085\u2028\u2029]*)(?:\r*\n|[\r\u0085\u2028\u2029]|$)/g;
const FIELDS = /([^\s,;]+)/g;
/** The start of a list that is all on one line, as opposed to one word and its definition. */
const RUN_OF_WORDS = /^(?:[\s["']*[a-z]+["']?[,;\t]){2}|^(?:[a-z]+ +){20}/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
const COMMENT = /^["']?(?:#|\/\/|sep=)|^;\s/;
const COLUMN_NAMES =
  /^(?:\W*(?:id|no|rank)?\W+)?words?["']?\s*[,;\t|]\W*(?:def|mean|desc|score|point|count|freq|note|len)/i;
const TITLE = /^\S+ .*\b(?:words|list|lexicon|dictionary)\b/i;
/** Bullets, quotes, empty columns and a line's number, and then the entry, up to whatever may follow it. */
const ENTRY = /^[\s"'‘“«[(*•·–—,;|-]*(?:\d+["']?[\s.):,;|]+["'‘“]?)*([^\s,;:=|/([–—]*)/;
/** Closing quotes, and the marks that lists put on some words. */
const TRAILING = /["'’”»\]).!?*+#$%^&~]+$/;

export interface WordList {
  /** In capitals, as the file orders and repeats them. */
  words: string[];
  /** How many entries cannot be played, such as `I` and `don't`. */
  skipped: number;
  /** The first of those, with its line and the cause. */
  firstSkipped?: string;
}

/** Tiles have no accents, so they are dropped, as in a crossword. So are invisible characters. */
function plain(line: string): string {
  const start = line.trim().slice(0, LONGEST_ENTRY);
  return start.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
}

function faultOf(entry: string): string {
  if (/[^a-z]/i.test(entry)) return 'has a character other than the letters A to Z';
  return entry.length > SIZE ? `has more than ${SIZE} letters` : 'has only one letter';
}

function checkFile(file: Uint8Array): void {
  if (!ArrayBuffer.isView(file)) throw new Error(`A word list must be a file's bytes, not ${quote(file)}.`);
  if (file.byteLength > LARGEST_LIST_MB * 2 ** 20) {
    throw new Error(`The word list is over the limit of ${LARGEST_LIST_MB} MB.`);
  }
}

export function* readWords(file: Uint8Array): Work<WordList> {
  checkFile(file);
  const text = decodeText(file);
  const isOneLine = !/[\r\n]/.test(text.trim()) && RUN_OF_WORDS.test(text.slice(0, 2 * LONGEST_ENTRY));
  const list: WordList = { words: [], skipped: 0 };
  let count = 0;
  for (const { 0: whole, 1: raw = '', index } of text.matchAll(isOneLine ? FIELDS : LINES)) {
    if (++count % BATCH === 0) yield;
    const number = isOneLine ? 1 : count;
    if (NOT_TEXT.test(raw))
      throw new Error(`Line ${number}: this is not text. Save the list as a plain text file.`);
    const line = isPlayable(raw) ? raw : plain(raw);
    if (!/\p{L}/u.test(line) || COMMENT.test(line)) continue;
    if (list.words.length === 0) {
      const standsApart = /^[ \t,;]*[\r\n]/.test(
        text.slice(index + whole.length, index + whole.length + LONGEST_ENTRY),
      );
      if (COLUMN_NAMES.test(line) || (standsApart && TITLE.test(line))) continue;
    }

    const entry = isPlayable(line) ? line : ENTRY.exec(line)?.[1]?.replace(TRAILING, '') || line;
    if (isPlayable(entry)) list.words.push(entry.toUpperCase());
    else if (list.skipped++ === 0) list.firstSkipped = `Line ${number}: ${quote(entry)} ${faultOf(entry)}.`;
  }

  if (list.skipped > MOST_SKIPPED_PER_WORD * list.words.length) {
    throw new Error(`${list.firstSkipped} A word list needs a word of 2 to ${SIZE} letters on each line.`);
  }
  if (list.words.length === 0) throw new Error('Line 1: the file has no words.');
  return list;
}

/** Throws an Error naming the line and the cause. */
export function parseWordList(file: Uint8Array): WordList {
  return finish(readWords(file));
}
