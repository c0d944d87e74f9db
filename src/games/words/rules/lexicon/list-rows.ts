// Cuts a word list into rows that each begin with an entry.
import { COMMENT, cellsOf, DEFINED, SECTION, type Shape } from './list-layout.ts';

/** Only this much of a row is looked at. */
const LONGEST_ROW = 1000;
/** A list's shape is judged by this many lines. */
const SAMPLE_LINES = 100;

const LINES = /([^\r\n\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\u0085\u2028\u2029]|$)/g;
const FIELDS = /[^\s,;|]+/g;
const OPENS_CELL = /[,;\t]"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?=[,;\t\r\n]|$)/;

export interface Row {
  /** From 1, as an editor counts. */
  line: number;
  text: string;
  /** Why it has no entry, where it is not meant to. */
  aside?: string;
}

export function sampleOf(text: string): string[] {
  const lines: string[] = [];
  for (const [, line = ''] of text.matchAll(LINES)) {
    if (lines.push(line.slice(0, LONGEST_ROW)) === SAMPLE_LINES) break;
  }
  return lines;
}

function inColumn(row: string, shape: Shape & { reads: 'column' }): Omit<Row, 'line'> {
  const cell = cellsOf(row, shape.separator)[shape.column] ?? '';
  return /\p{L}/u.test(cell) ? { text: cell } : { text: row, aside: 'has no word in the column of words' };
}

/** Gives a row for every line, so that a caller can pause as often as it likes. */
export function* rowsOf(text: string, shape: Shape): Generator<Row> {
  let line = 0;
  // A spreadsheet's quoted cell may run over several lines.
  let endOfCell = 0;
  for (const { 1: whole = '', index } of text.matchAll(LINES)) {
    line++;
    const row = index >= endOfCell ? whole.slice(0, LONGEST_ROW) : '';
    const isHeading = line <= shape.head || (shape.reads === 'all' && SECTION.test(row));
    if (isHeading) yield { line, text: row, aside: 'was taken for a heading' };
    else if (COMMENT.test(row)) yield { line, text: row, aside: 'was taken for a comment' };
    else if (shape.reads === 'all' && row.trim() && !DEFINED.test(row)) {
      for (const [field] of whole.matchAll(FIELDS)) yield { line, text: field.slice(0, LONGEST_ROW) };
    } else {
      if (OPENS_CELL.test(row)) {
        const end = index + whole.length;
        endOfCell = end + (CLOSES_CELL.exec(text.slice(end, end + LONGEST_ROW))?.[0].length ?? 0);
      }
      yield { line, ...(shape.reads === 'column' ? inColumn(row, shape) : { text: row }) };
    }
  }
}
