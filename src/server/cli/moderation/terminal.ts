// Writes what players typed so that a terminal shows it and obeys none of it.

/** Controls, line breaks, the marks that reorder or hide text, and what is not a character. Joiners stay, for emoji. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}]|(?![\u200c\u200d])\p{Cf}/gu;

/** Each such character is spelled out, as `\u{1b}`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** One line in quotes, which nothing inside can close. */
export function quoteText(text: string): string {
  return `"${printable(text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n'))}"`;
}

/** Such as `2026-03-01 18:05 UTC`. */
export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** Lines up every column but the last, which is the place for text of any width. */
export function formatTable(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const formatRow = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => formatRow(row).trimEnd()).join('\n');
}
