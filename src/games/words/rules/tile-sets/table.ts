// A tile set as a table of letter, count and value. See docs/reference/words-formats.md.
import { codedError } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { type Line, linesOf, withLineInErrors } from '../text-lines.ts';
import { BLANK, LARGEST_RACK } from '../tiles.ts';
import type { TileRow } from './tile-set.ts';

const LONGEST_TABLE = 20_000;
const MOST_LETTERS = 60;
const LONGEST_LABEL = 3;
const LARGEST_NUMBER = 99;
/** Each further blank multiplies the computer's work. */
const MOST_BLANKS = 4;
const USUAL_BLANKS: TileRow = { label: BLANK, count: 2, value: 0 };
/** Enough for four of the largest racks. */
const FEWEST_TILES = 4 * LARGEST_RACK;
const MOST_TILES = 200;

const LABEL = new RegExp(`^[\\p{L}\\p{M}][\\p{L}\\p{M}·]{0,${LONGEST_LABEL - 1}}$`, 'u');
const BLANK_NAME = /^[?*_]$|^\(?(blanks?|blanc|blanco|blanko|jokers?|comod[ií]n)\)?$/i;
const TOTAL_NAME = /^(totals?|totale|sum|summe|somme|suma|gesamt):?$/i;
/** In the languages of the built-in sets, and in Russian and Greek. */
const LETTER_HEADING = /^(tile|letter|lettre|l?letra|buchstabe|litera|bokstav|буква|γράμμα)$/i;
const COUNT_HEADING =
  /^(count|number|quantit|qty|amount|freq|tiles|nombre|cantidad|n[uú]mero|anzahl|menge|aantal|antall|liczba|ilość|кол|πλήθος)/i;
const VALUE_HEADING =
  /^(value|point|pts|score|valeur|valor|punt|wert|punkt|waarde|wartość|poeng|verdi|очк|балл|αξία)/i;

const isNumber = (field = ''): boolean => /^-?\d/.test(field);

/** A line's cells, less any empty ones at its ends. Where semicolons part them, a comma is a decimal point. */
function cellsOf(line: string): string[] {
  const text = line.replace(/["“”[\]]/g, '');
  const separator = [';', '|', ','].find((sign) => text.includes(sign)) ?? /[\s×]+/;
  const cells = text.split(separator).map((cell) => cell.trim());
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** A leading number counts the rows, or belongs to a blank whose letter was left empty. */
function fieldsOf(line: string): string[] {
  const fields = cellsOf(line);
  if (isNumber(fields[0]) && fields[1] === '0') return [BLANK, ...fields];
  if (isNumber(fields[0]) && !isNumber(fields[1])) fields.shift();
  // MAGPIE gives each letter in both cases.
  const [label = '', second = ''] = fields;
  return fields.length > 3 && second === label.toLowerCase() ? fields.toSpliced(1, 1) : fields;
}

/** Tells the first row, even a faulty one, from a title or a header above it. */
function isRow(line: string): boolean {
  const [label = '', ...rest] = fieldsOf(line);
  const numbers = rest.filter((field) => /^-?[\d.,]+$/.test(field));
  if ([...label].length === 1)
    return (LABEL.test(label) && /[;|,]/.test(line)) || (rest.length <= 3 && numbers.length > 0);
  if (LABEL.test(label)) return rest.length >= 2 && numbers.length > 0;
  return numbers.length >= 2 && !label.includes(' ');
}

/** Under a header such as `Count,Letter,Value`, each line's letter is moved to its front. */
function withLettersFirst(entries: Line[]): Line[] {
  let column = 0;
  return entries.map(({ number, text }) => {
    const cells = cellsOf(text);
    const isHeader =
      cells.length === 3 && [COUNT_HEADING, VALUE_HEADING].some((name) => name.test(cells[0] ?? ''));
    if (isHeader) column = cells.findIndex((cell) => LETTER_HEADING.test(cell));
    return { number, text: column > 0 ? [...cells.splice(column, 1), ...cells].join(';') : text };
  });
}

function hasValueFirst(header: string[] = []): boolean {
  const value = header.findIndex((field) => VALUE_HEADING.test(field));
  return value >= 0 && value < header.findLastIndex((field) => COUNT_HEADING.test(field));
}

/** A word that is too long for a tile and scores nothing is the blank's name in some other language. */
const namesBlank = (text: string, value?: string): boolean =>
  BLANK_NAME.test(text) || (value === '0' && /^\p{L}+$/u.test(text) && !LABEL.test(text));

function parseLabel(text: string, hasDottedI: boolean): string {
  // Some alphabets have a tile for the apostrophe, which Unicode also has as a letter.
  const letters = text.replace(/['’]/g, 'ʼ').replaceAll('ß', 'ẞ');
  const label = (hasDottedI ? letters.replaceAll('i', 'İ') : letters).toUpperCase();
  if (LABEL.test(label)) return label;
  // Single letters give no clue to an older encoding, and a wrong guess would make other tiles unnoticed.
  if (label.includes('\ufffd'))
    throw codedError(
      'tile-unreadable',
      'The letter cannot be read. Save the table as UTF-8, or as "CSV UTF-8".',
    );
  throw codedError(
    'tile-label',
    '{text} is no tile. A tile has 1 to {most} letters, or is ? for the blank.',
    {
      text: quote(text),
      most: LONGEST_LABEL,
    },
  );
}

function parseNumber(text: string, most: number): number | undefined {
  const number = Number.parseInt(text, 10);
  return /^\d+([.,]0+)?$/.test(text) && number <= most ? number : undefined;
}

function parseRow(label: string, countText?: string, valueText?: string): TileRow {
  if (!countText || !valueText)
    throw codedError('tile-row-short', 'The tile {label} needs a count and a value.', { label });
  const [mostCount, mostValue] = label === BLANK ? [MOST_BLANKS, 0] : [LARGEST_NUMBER, LARGEST_NUMBER];
  const count = parseNumber(countText, mostCount);
  const value = parseNumber(valueText, mostValue);
  if (count === undefined) {
    throw codedError(
      'tile-count',
      'The count of {label} must be a whole number from 0 to {most}, not {text}.',
      {
        label,
        most: mostCount,
        text: quote(countText),
      },
    );
  }
  if (value !== undefined) return { label, count, value };
  if (label === BLANK)
    throw codedError('blank-value', 'A blank is worth 0, not {text}.', { text: quote(valueText) });
  throw codedError(
    'tile-value',
    'The value of {label} must be a whole number from 0 to {most}, not {text}.',
    {
      label,
      most: mostValue,
      text: quote(valueText),
    },
  );
}

function checkNewRow(rows: readonly TileRow[], { label }: TileRow): void {
  if (rows.some((row) => row.label === label))
    throw codedError('tile-repeated', 'The tile {label} is listed twice.', { label });
  if (label !== BLANK && rows.filter((row) => row.label !== BLANK).length === MOST_LETTERS)
    throw codedError('too-many-letters', 'A set can have at most {most} different letters.', {
      most: MOST_LETTERS,
    });
}

function checkTotal(rows: readonly TileRow[]): void {
  const count = rows.reduce((sum, row) => sum + row.count, 0);
  if (count < FEWEST_TILES) {
    throw codedError(
      'too-few-tiles',
      'The set ends with {count} tile, and needs {least} to fill the racks. | The set ends with {count} tiles, and needs {least} to fill the racks.',
      { count, least: FEWEST_TILES },
    );
  }
  if (count > MOST_TILES) {
    throw codedError('too-many-tiles', 'The set ends with {count} tiles, and the limit is {most}.', {
      count,
      most: MOST_TILES,
    });
  }
}

/** Takes a text's length, or a file's size before it is read. */
export function checkTableSize(size: number): void {
  if (size > LONGEST_TABLE)
    throw codedError('tile-table-too-large', 'The tile set is over the limit of 20 kB.');
}

/** The letters in the table's order, and then the blank. Throws an Error naming the line and the cause. */
export function parseTable(text: string): TileRow[] {
  checkTableSize(text.length);
  if (text.includes('\0'))
    throw codedError(
      'tile-table-not-text',
      'The file is not text. In a spreadsheet, save it as "CSV UTF-8".',
    );
  const entries = linesOf(text)
    .filter((line) => !line.text.startsWith('#'))
    .flatMap(({ number, text }) => text.split(' /').map((part) => ({ number, text: part })));
  const lines = withLettersFirst(entries)
    .map((entry) => ({ ...entry, fields: fieldsOf(entry.text) }))
    .filter(({ fields }) => fields.length > 0 && !TOTAL_NAME.test(fields[0] ?? ''));
  const first = lines.findIndex((line) => isRow(line.text));
  if (first < 0)
    throw codedError('no-tile-rows', 'No line has a letter, its count and its value, such as "A, 9, 1".');

  const isSwapped = hasValueFirst(lines[first - 1]?.fields);
  const hasDottedI = lines.some(({ fields: [label] }) => label === 'İ' || label === 'ı');
  const rows: TileRow[] = [];
  for (const { number, fields } of lines.slice(first)) {
    withLineInErrors(number, () => {
      const [label = '', ...numbers] = fields;
      const [count, value] = isSwapped ? numbers.slice(0, 2).reverse() : numbers;
      const row = parseRow(namesBlank(label, value) ? BLANK : parseLabel(label, hasDottedI), count, value);
      checkNewRow(rows, row);
      rows.push(row);
    });
  }
  const blanks = rows.find(({ label }) => label === BLANK) ?? USUAL_BLANKS;
  const table = [...rows.filter((row) => row !== blanks), blanks];
  withLineInErrors(lines.at(-1)?.number ?? 1, () => checkTotal(table));
  return table;
}

/** On one line, as a setup holds it. */
export function formatTable(rows: readonly TileRow[]): string {
  return rows.map(({ label, count, value }) => `${label} ${count} ${value}`).join(' / ');
}
