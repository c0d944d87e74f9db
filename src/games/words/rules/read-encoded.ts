// Reads a game file's bytes, which older programs did not write in Unicode.
import { decodeText, decodeUnicode, mayBeUnicode } from '../../../core/decode-text.ts';
import { OLDER_ENCODINGS, readEach } from './text-lines.ts';

/**
 * Racks are not prose, so no detector can name their encoding, but a wrong one gives tiles and scores that do not fit.
 * So a file that is not Unicode is read in the encoding that gives the fewest warnings.
 */
export function readEncoded<File extends { warnings: unknown[] }>(
  bytes: Uint8Array,
  read: (text: string) => File,
): File {
  const unicode = decodeUnicode(bytes);
  if (unicode !== undefined) return read(unicode);
  const texts = OLDER_ENCODINGS.map((encoding) => decodeText(bytes, encoding));
  if (mayBeUnicode(bytes)) texts.unshift(decodeText(bytes));
  return readEach([...new Set(texts)], read).reduce((best, file) =>
    file.warnings.length < best.warnings.length ? file : best,
  );
}
