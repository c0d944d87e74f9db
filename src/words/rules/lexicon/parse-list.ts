// A word list as people save one: a word on each line, perhaps numbered, quoted or followed by anything else.
import { quote } from '../../../core/messages.ts';
import { decodeText } from '../../../core/text.ts';
import { finish, type Work } from '../../../core/work.ts';
import { SIZE } from '../grid.ts';
import { aboutLine } from '../lines.ts';
import { BATCH, isPlayable } from './build.ts';
import { rowsOf } from './list-rows.ts';

export const LARGEST_LIST_MB = 30;
/** A file with more skipped entries than this for each word is something other than a list. */
const MOST_SKIPPED_PER_WORD = 10;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
const COMMENT = /^["']?(?:#|\/\/|sep=)|^;\s/;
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
  return line
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .trim();
}

function entryIn(text: string): string {
  if (!/\p{L}/u.test(text) || COMMENT.test(text)) return '';
  return ENTRY.exec(text)?.[1]?.replace(TRAILING, '') || text;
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
  const list: WordList = { words: [], skipped: 0 };
  let count = 0;
  for (const { line, text } of rowsOf(decodeText(file))) {
    if (++count % BATCH === 0) yield;
    if (NOT_TEXT.test(text))
      throw new Error(aboutLine(line, 'this is not text. Save the list as a plain text file.'));
    const entry = !text || isPlayable(text) ? text : entryIn(plain(text));
    if (isPlayable(entry)) list.words.push(entry.toUpperCase());
    else if (entry && list.skipped++ === 0)
      list.firstSkipped = aboutLine(line, `${quote(entry)} ${faultOf(entry)}.`);
  }

  if (list.skipped > MOST_SKIPPED_PER_WORD * list.words.length) {
    throw new Error(`${list.firstSkipped} A word list needs a word of 2 to ${SIZE} letters on each line.`);
  }
  if (list.words.length === 0) throw new Error(aboutLine(1, 'the file has no words.'));
  return list;
}

/** Throws an Error naming the line and the cause. */
export function parseWordList(file: Uint8Array): WordList {
  return finish(readWords(file));
}
