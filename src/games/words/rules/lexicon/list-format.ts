// Finds the format of a word list from its first lines, and splits it into rows that each begin with an entry.
// See docs/play/word-lists.md.
import { SIZE } from '../grid.ts';
import { CODE_OF_A } from './graph.ts';
import { ALL_PATTERNS, ENGLISH_PATTERNS, type ListPatterns } from './list-patterns.ts';
import type { Speller } from './spelling.ts';

/** Titles and column names are looked for in this many lines. */
const HEAD_LINES = 6;
/** Rows of words have more than these shares of single words. A list is seldom one word and its definition. */
const ON_SEVERAL_LINES = 0.9;
const ON_ONE_LINE = 0.5;

const COMMENT = /^\s*(?:["']?(?:#|\/\/|sep=)|;\s)/;
const SEPARATOR = /[,;\t|]/;
/** A word is set off from its definition by a colon or a spaced dash or equals sign. */
const DEFINED = /^\s*\p{L}+(?::\s|\s+[-–—=]+\s)\s*\S/u;

/** Hunspell's first line counts its stems, and a slash sets a stem off from its flags. */
const STEM_COUNT = /^\s*\d+\s*$/;
const FLAGGED_STEM = /^[^\s/]+\/\S/;

/** `head` is the number of lines that come before the entries. */
export type ListFormat =
  | { reads: 'first' | 'all' | 'stems'; head: number }
  | { reads: 'column'; head: number; separator: string; column: number; name: string };

function cellsOf(line: string, separator: string): string[] {
  return line.replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, ' ')).split(separator);
}

const patternsFor = ({ isEnglish }: Speller): ListPatterns => (isEnglish ? ENGLISH_PATTERNS : ALL_PATTERNS);

const isFilled = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Column names are never below a row as wide as they are, since that would be a table already. */
function findColumn(lines: string[], { wordColumn, otherColumn }: ListPatterns): ListFormat | undefined {
  for (const [index, line] of lines.slice(0, HEAD_LINES).entries()) {
    const separator = line.match(SEPARATOR)?.[0] ?? ',';
    const widthOf = (row = ''): number =>
      COMMENT.test(row) ? 0 : cellsOf(row, separator).filter(isFilled).length;
    const names = cellsOf(line, separator);
    const column = names.findIndex((name) => wordColumn.test(name));
    const isNamed = column >= 0 && names.some((name) => otherColumn.test(name));
    if (isNamed && widthOf(lines[index - 1]) < names.filter(isFilled).length) {
      return { reads: 'column', head: index + 1, separator, column, name: names[column] ?? '' };
    }
  }
  return undefined;
}

/** Where the entries have definitions, a title cannot be told from one of them. */
function hasTitle(
  [first = '', second = '', ...rest]: string[],
  { title, wordAndMore }: ListPatterns,
): boolean {
  const next = rest.find(isFilled);
  if (next === undefined || isFilled(second) || SEPARATOR.test(first.replace(/[\s,;]+$/, ''))) return false;
  return title.test(first) && !wordAndMore.test(next);
}

/** Such as `id,count` above `1,9`: column names, though none is the column of words. */
function hasNumberedRows(
  [first = '', second = '']: string[],
  { otherColumn, rowNumber }: ListPatterns,
): boolean {
  const [name = '', ...otherNames] = first.split(SEPARATOR);
  return otherColumn.test(name) && otherNames.length > 0 && !/\d/.test(first) && rowNumber.test(second);
}

/** By the alphabet, or by length and then the alphabet, as sheets for word games are. */
function isSorted(words: string[], speller: Speller): boolean {
  const ascends = (keys: string[]): boolean => keys.every((key, index) => key >= (keys[index - 1] ?? ''));
  const orders = [words.map((word) => word.toUpperCase())];
  if (!speller.isEnglish) orders.push(words.flatMap((word) => keyInOrderOfSet(word, speller) ?? []));
  return orders.some(
    (keys) =>
      2 * keys.length >= words.length && (ascends(keys) || ascends(keys.map((key) => key.padStart(SIZE)))),
  );
}

function keyInOrderOfSet(word: string, speller: Speller): string | undefined {
  return speller
    .tilesOf(word)
    ?.replace(/./g, (tile) => String.fromCharCode(CODE_OF_A + speller.set.indexOf(tile)));
}

/** Two words on each of several lines are more often a word and its translation, so a row takes three. */
function hasRowsOfWords(lines: string[], speller: Speller): boolean {
  const { section, inCapitals, wordCell } = patternsFor(speller);
  const filled = lines.filter((line) => isFilled(line) && !COMMENT.test(line) && !section.test(line));
  // A few definitions do not make a dictionary.
  const entries = filled.filter((line) => !DEFINED.test(line) && !inCapitals.test(line));
  if (2 * entries.length <= filled.length) return false;
  const rows = entries.map((line) => line.split(SEPARATOR.test(line) ? SEPARATOR : /\s/).filter(isFilled));
  const cells = rows.flat();
  // Between spaces, "a" and "I" are the signs of a sentence.
  const words = cells.filter((cell) => cell.length > 1 && wordCell.test(cell));
  if (rows.length === 1) return words.length > 1 && words.length > cells.length * ON_ONE_LINE;
  // Between spaces, only their order tells a row of words from a word and its definition.
  if (!entries.some((line) => SEPARATOR.test(line)) && !isSorted(words, speller)) return false;
  const wide = rows.filter((row) => row.length >= 3);
  return 2 * wide.length >= rows.length && words.length > cells.length * ON_SEVERAL_LINES;
}

export function formatOf(text: string, speller: Speller): ListFormat {
  const lines = sampleOf(text).map((line) => speller.tidy(line));
  const patterns = patternsFor(speller);
  if (STEM_COUNT.test(lines[0] ?? '') && lines.some((line) => FLAGGED_STEM.test(line)))
    return { reads: 'stems', head: 1 };
  const head = hasTitle(lines, patterns) || hasNumberedRows(lines, patterns) ? 1 : 0;
  return (
    findColumn(lines, patterns) ?? {
      reads: hasRowsOfWords(lines.slice(head), speller) ? 'all' : 'first',
      head,
    }
  );
}

/** Only this much of a row is looked at. */
const LONGEST_ROW = 1000;
/** A list's format is judged by this many lines. */
const SAMPLE_LINES = 100;
/** A row of totals is looked for this far from the end. */
const LONGEST_TAIL = 100_000;

const LINES = /([^\r\n\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\u0085\u2028\u2029]|$)/g;
const FIELDS = /[^\s,;|]+/g;
const THOUSANDS_MARK = /(?<=[1-9]\d{0,2})[,.](?=\d{3}(?!\d))/g;
const OPENS_CELL = /[,;\t]"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?=[,;\t\r\n]|$)/;

export interface Row {
  /** From 1, as an editor counts. */
  line: number;
  text: string;
  /** Where it begins in the file's text. */
  index: number;
  /** Why it is ignored, if it is a heading, a comment or has no word in the column of words. */
  ignored?: 'heading' | 'comment' | 'noWord';
  /** Whether it closes the file with a spreadsheet's totals. */
  isTotals?: boolean;
}

function sampleOf(text: string): string[] {
  const lines: string[] = [];
  for (const [, line = ''] of text.matchAll(LINES)) {
    if (lines.push(line.slice(0, LONGEST_ROW)) === SAMPLE_LINES) break;
  }
  return lines;
}

function inColumn(row: string, format: ListFormat & { reads: 'column' }): Pick<Row, 'text' | 'ignored'> {
  const cell = cellsOf(row, format.separator)[format.column] ?? '';
  return /\p{L}/u.test(cell) ? { text: cell } : { text: row, ignored: 'noWord' };
}

function figuresIn(row: string): number[] {
  if (!/\d/.test(row)) return [];
  return cellsOf(row, row.match(SEPARATOR)?.[0] ?? ' ')
    .filter((cell) => /\d/.test(cell) && !/\p{L}/u.test(cell))
    .map((cell) =>
      Number(
        cell
          .replace(THOUSANDS_MARK, '')
          .replace(',', '.')
          .replace(/[^\d.-]/g, ''),
      ),
    );
}

/** One pattern for this would overflow the stack on a long enough file. */
function lastWordIsTotal(text: string, { endsWithTotal }: ListPatterns): boolean {
  const tail = text.slice(-LONGEST_TAIL);
  let end = tail.length;
  while (end > 0 && !/\p{L}/u.test(tail.charAt(end - 1))) end--;
  return endsWithTotal.test(tail.slice(0, end));
}

/** Adds up a list's entries, to tell a row of totals from the word TOTAL and its score. */
class ColumnSums {
  #entries = 0;
  #withFigures = 0;
  readonly #sums: number[] = [];

  add(row: string): void {
    if (!isFilled(row)) return;
    const figures = figuresIn(row);
    this.#entries++;
    if (figures.length > 0) this.#withFigures++;
    for (const [column, figure] of figures.entries()) this.#sums[column] = (this.#sums[column] ?? 0) + figure;
  }

  /** Whether the row has a sum or a count of the entries, or lacks the figure that most of them have. */
  isClosedBy(row: string): boolean {
    const figures = figuresIn(row);
    if (figures.length === 0) return 2 * this.#withFigures > this.#entries;
    const totals = [this.#entries, this.#withFigures, ...this.#sums].filter((total) => total !== 0);
    return figures.some((figure) => totals.some((total) => Math.abs(total - figure) < 0.01));
  }
}

/** Gives a row for every line, so that a caller can pause as often as it likes. */
export function* rowsOf(text: string, format: ListFormat, speller: Speller): Generator<Row> {
  const patterns = patternsFor(speller);
  let line = 0;
  // A spreadsheet's quoted cell may run over several lines.
  let endOfCell = 0;
  // Adding up every row is slow, and most lists have no row of totals.
  const sums = lastWordIsTotal(text, patterns) ? new ColumnSums() : undefined;
  for (const { 1: whole = '', index } of text.matchAll(LINES)) {
    line++;
    const row = index >= endOfCell ? whole.slice(0, LONGEST_ROW) : '';
    const isHeading = line <= format.head || (format.reads === 'all' && patterns.section.test(row));
    const isTotals =
      sums &&
      patterns.totals.test(row) &&
      !isFilled(text.slice(index + whole.length)) &&
      sums.isClosedBy(row);
    if (isHeading) yield { line, index, text: row, ignored: 'heading' };
    else if (COMMENT.test(row)) yield { line, index, text: row, ignored: 'comment' };
    else if (format.reads === 'all' && row.trim() && !DEFINED.test(row) && !isTotals) {
      for (const { 0: field, index: offset } of whole.matchAll(FIELDS)) {
        const entry = field.slice(0, LONGEST_ROW);
        sums?.add(entry);
        yield { line, index: index + offset, text: entry };
      }
    } else {
      if (OPENS_CELL.test(row)) {
        const end = index + whole.length;
        endOfCell = end + (CLOSES_CELL.exec(text.slice(end, end + LONGEST_ROW))?.[0].length ?? 0);
      }
      sums?.add(row);
      yield { line, index, isTotals, ...(format.reads === 'column' ? inColumn(row, format) : { text: row }) };
    }
  }
}
