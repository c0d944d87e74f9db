// What the readers of positions and of game files share.
import { type CodedMessage, causeOf, coded, errorFrom, type Text } from '../../../core/coded-message.ts';

export const MAX_FILE_BYTES = 1_000_000;

export const WESTERN = 'windows-1252';
/** The encodings in which older programs wrote the built-in sets' letters. The last two are for Polish. */
export const OLDER_ENCODINGS = [WESTERN, 'windows-1250', 'iso-8859-2'];

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

/** Normalising sorts each run of accents in quadratic time, so a run is first cut to Unicode's own limit of 30. */
export function normaliseAccents(text: string): string {
  return text.replace(/[\p{M}\uff9e\uff9f]{31,}/gu, (run) => [...run].slice(0, 30).join('')).normalize('NFC');
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with the escape character.
const UNSEEN = /[\u200b\u2060\ufeff]|\u001b\[[\d;]*m/g;

/** The lines that hold anything, without what editors add or change: indents, odd spaces, unseen marks. */
export function linesOf(text: string): Line[] {
  return normaliseAccents(text.replace(UNSEEN, ''))
    .split(/\r?\r\n|[\r\n]/)
    .map((line, index) => ({ number: index + 1, text: line.replace(/[\s\p{Cc}]/gu, ' ').trim() }))
    .filter((line) => line.text !== '');
}

/** Undoes what phones and word processors do to notation: dashes, ellipses and wide letters. */
export function normalisePunctuation(text: string): string {
  // The letters of other alphabets stay, since a set may have a tile for one that NFKC would change.
  return text
    .replace(/[\P{L}\p{Script=Latin}\p{Script=Common}]+/gu, (run) => run.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-');
}

export function atLine(line: number, cause: Text): CodedMessage {
  return coded('at-line', 'Line {line}: {cause}', { line, cause });
}

export function lineError(number: number, cause: Text): Error {
  return errorFrom(atLine(number, cause));
}

/** Names the line in whatever `read` throws. */
export function withLineInErrors<Result>(number: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw lineError(number, causeOf(error));
  }
}

/** Leaves out the texts that cannot be read. If none can, it throws the first one's error. */
export function readEach<Value>(texts: string[], read: (text: string) => Value): Value[] {
  const errors: unknown[] = [];
  const values = texts.flatMap((text) => {
    try {
      return [read(text)];
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (values.length === 0) throw errors[0];
  return values;
}
