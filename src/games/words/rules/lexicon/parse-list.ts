// A word list as people save one: a word on each line, perhaps numbered, quoted or followed by anything else.

import { decodeText, decodeUnicode } from '../../../../core/decode-text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { finish, type Work } from '../../../../core/pausable-work.ts';
import { SIZE } from '../grid.ts';
import { lineError, prefixLineNumber } from '../text-lines.ts';
import { BATCH, isPlayable } from './build.ts';
import { formatOf, type ListFormat, type Row, rowsOf, sampleOf } from './list-format.ts';

const UNREADABLE = '\ufffd';

const QUOTED = /[‘“]([^\s‘“]{1,40})[’”]/g;
/** Mac Roman's accented letters are Windows-1252's signs, as in "cafŽ", and its quotes are capitals, as in "donÕt". */
const SIGN = '[^\\0-\\x7f\\xa0-\\xff]';
const MISREAD = new RegExp(`(?<=[a-zA-Z])${SIGN}|${SIGN}(?=[a-zA-Z])|(?<=[a-z])[À-Þ]`, 'g');

/** A character that may have been misread becomes `UNREADABLE`, so that its word is skipped and not misspelled. */
function textOfList(file: Uint8Array): string {
  const unicode = decodeUnicode(file);
  if (unicode !== undefined) return unicode;
  const text = decodeText(file);
  // In damaged Unicode, the decoder has already replaced the bad bytes.
  return text.includes(UNREADABLE) ? text : text.replace(QUOTED, '"$1"').replace(MISREAD, UNREADABLE);
}

/** Tiles have no accents, so they are dropped, as in a crossword. So are invisible characters. */
function plain(text: string): string {
  return text
    .replace(/[\p{Lu}\p{Ll}\uff01-\uff5e]+/gu, (letters) => letters.normalize('NFKD'))
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .trim();
}

const LARGEST_LIST_MB = 30;
/** A file with more skipped entries than this for each word is something other than a list. */
const MOST_SKIPPED_PER_WORD = 10;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
const HAS_CONTENT = /[\p{L}\p{N}\ufffd]/u;
/** Bullets, quotes, empty columns and a line's number, and then the entry, up to whatever may follow it. */
const ENTRY = /^[\s"'‘“«[(*•·–—,;|-]*(?:\d+["']?[\s.):,;|]+["'‘“]?)*([^\s,;:=|/([–—]*)/;
/** Closing quotes, and the marks that lists put on some words. */
const TRAILING = /["'’”»\]).…!?*+#$%^&~]+$/;

export interface WordList {
  /** In capitals, as the file orders and repeats them. */
  words: string[];
  /** How many entries gave no word: those such as `I` and `don't`, and headings and comments. */
  skipped: number;
  /** The first of those, with its line and the cause. One that cannot be played comes before a heading or comment. */
  firstSkipped?: string;
  /** Which words were read, where a line has more than one. */
  note?: string;
}

interface SkippedRows {
  count: number;
  first?: string;
}

/** The entry that a row begins with, and what follows it. */
function split(text: string): [entry: string, rest: string] {
  if (isPlayable(text)) return [text, ''];
  const row = plain(text);
  const [start = '', entry = ''] = ENTRY.exec(row) ?? [];
  return [entry.replace(TRAILING, '') || row, row.slice(start.length)];
}

function whyUnplayable(entry: string): string {
  if (entry.includes(UNREADABLE)) return 'has a character that cannot be read. Save the list as UTF-8';
  if (/[^a-z]/i.test(entry)) return 'has a character other than the letters A to Z';
  return entry.length > SIZE ? `has more than ${SIZE} letters` : 'has only one letter';
}

function noteOn(format: ListFormat): string | undefined {
  if (format.reads === 'column')
    return `The column ${quote(plain(format.name).replaceAll('"', ''))} was read.`;
  if (format.reads === 'first') return undefined;
  return 'Every word on each line was read. If some are definitions, begin the file with a line of column names, such as "word,definition".';
}

function noteOnRest({ line, text }: Row, entry: string, format: ListFormat): string {
  const example = `${entry.toUpperCase()} from ${quote(text.trim())} on line ${line}`;
  const lines = format.reads === 'all' ? 'a line with a definition' : 'each line';
  return `Only the first word of ${lines} was read, such as ${example}. To add the others, give each a line.`;
}

export function checkListSize(bytes: number): void {
  if (bytes > LARGEST_LIST_MB * 1_000_000)
    throw new Error(`The word list is over the limit of ${LARGEST_LIST_MB} MB.`);
}

function checkFile(file: Uint8Array): void {
  if (!ArrayBuffer.isView(file))
    throw new Error(`A word list must be a file's bytes in a Uint8Array, not ${quote(file)}.`);
  checkListSize(file.byteLength);
}

export function* readWords(file: Uint8Array): Work<WordList> {
  checkFile(file);
  const content = textOfList(file);
  const format = formatOf(sampleOf(content));
  const words: string[] = [];
  const unplayable: SkippedRows = { count: 0 };
  const ignoredRows: SkippedRows = { count: 0 };
  let shortened: string | undefined;
  let count = 0;
  for (const row of rowsOf(content, format)) {
    const { line, text, ignored } = row;
    if (++count % BATCH === 0) yield;
    if (NOT_TEXT.test(text)) throw lineError(line, 'this is not text. Save the list as a plain text file.');
    if (!HAS_CONTENT.test(text)) continue;
    const [entry, rest] = ignored ? [text.trim(), ''] : split(text);
    if (ignored || !isPlayable(entry)) {
      const skipped = ignored ? ignoredRows : unplayable;
      skipped.count++;
      skipped.first ??= prefixLineNumber(line, `${quote(entry)} ${ignored ?? whyUnplayable(entry)}.`);
      continue;
    }
    words.push(entry.toUpperCase());
    if (/\p{L}/u.test(rest)) shortened ??= noteOnRest(row, entry, format);
  }

  if (unplayable.count > MOST_SKIPPED_PER_WORD * words.length) {
    throw new Error(`${unplayable.first} A word list needs a word of 2 to ${SIZE} letters on each line.`);
  }
  if (words.length === 0) throw lineError(1, 'the file has no words.');
  const note = [noteOn(format), shortened].filter(Boolean).join(' ');
  const firstSkipped = unplayable.first ?? ignoredRows.first;
  return {
    words,
    skipped: unplayable.count + ignoredRows.count,
    ...(firstSkipped && { firstSkipped }),
    ...(note && { note }),
  };
}

/** Throws an Error naming the line and the cause. */
export function parseWordList(file: Uint8Array): WordList {
  return finish(readWords(file));
}
