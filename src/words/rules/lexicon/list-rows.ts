// Finds where the entries of a word list are: on its lines, in a column of a table, or all along one line.

/** Only this much of a line is looked at. */
const LONGEST_ROW = 1000;
/** Titles and column names are looked for in this many lines. */
const HEAD_LINES = 6;

const LINES = /([^\r\n\u0085\u2028\u2029]*)(?:\r{0,2}\n|[\r\u0085\u2028\u2029]|$)/g;
const FIELDS = /[^\s,;]+/g;
/** The start of a list that is all on one line, as opposed to one word and its definition. */
const RUN_OF_WORDS = /^(?:[\s["']*[a-z]+["']?[,;\t]){2}|^(?:[a-z]+ +){20}/i;
const TITLE = /^\S+ .*\b(?:words|list|lexicon|dictionary)\b/i;
const WORD_COLUMN = /^\W*words?\W*$/i;
const OTHER_COLUMN =
  /^\W*(?:definition|meaning|description|score|point|count|frequency|note|length|rank|id)s?\W*$/i;
const OPENS_CELL = /[,;\t]"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?=[,;\t\r\n]|$)/;

export interface Row {
  /** From 1, as an editor counts. */
  line: number;
  /** It starts with the entry. */
  text: string;
}

/** How many lines come before the entries, and how to find an entry on its line. */
interface Head {
  lines: number;
  pick(line: string): string;
}

function cellsOf(line: string, separator: string): string[] {
  return line.replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, ' ')).split(separator);
}

function readHead(text: string): Head {
  const matches = [...text.slice(0, LONGEST_ROW).matchAll(LINES)];
  const lines = matches.slice(0, HEAD_LINES).map(([, line = '']) => line);
  for (const [index, line] of lines.entries()) {
    const separator = line.match(/[,;\t|]/)?.[0] ?? ',';
    const names = cellsOf(line, separator);
    const column = names.findIndex((name) => WORD_COLUMN.test(name));
    if (column >= 0 && names.some((name) => OTHER_COLUMN.test(name))) {
      return { lines: index + 1, pick: (row) => cellsOf(row, separator)[column] ?? '' };
    }
  }
  const hasTitle = TITLE.test(lines[0] ?? '') && /^[\s,;]*$/.test(lines[1] ?? '');
  return { lines: hasTitle ? 1 : 0, pick: (row) => row };
}

/** Gives a row for every line, so that a caller can pause as often as it likes. Those without an entry are empty. */
export function* rowsOf(text: string): Generator<Row> {
  if (!/[\r\n]/.test(text.trim()) && RUN_OF_WORDS.test(text.slice(0, LONGEST_ROW))) {
    for (const [field] of text.matchAll(FIELDS)) yield { line: 1, text: field.slice(0, LONGEST_ROW) };
    return;
  }
  const head = readHead(text);
  let line = 0;
  // A spreadsheet's quoted cell may run over several lines.
  let endOfCell = 0;
  for (const { 1: whole = '', index } of text.matchAll(LINES)) {
    line++;
    const row = line > head.lines && index >= endOfCell ? whole.slice(0, LONGEST_ROW) : '';
    if (OPENS_CELL.test(row)) {
      const end = index + whole.length;
      endOfCell = end + (CLOSES_CELL.exec(text.slice(end, end + LONGEST_ROW))?.[0].length ?? 0);
    }
    yield { line, text: head.pick(row) };
  }
}
