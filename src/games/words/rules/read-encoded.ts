// Reads a game file's bytes. It is a file of its own, so that the move worker downloads no detector of encodings.
import { decodeText } from '../../../core/decode-text.ts';
import { decodeUnicode } from '../../../core/decode-unicode.ts';
import { readEach } from './text-lines.ts';

/** The encodings in which older programs wrote the built-in sets' tiles. The last two are for Polish. */
const OLDER_ENCODINGS = ['windows-1252', 'windows-1250', 'iso-8859-2'];

/**
 * Racks are not prose, so their encoding is hard to guess, but a wrong one gives tiles and scores that do not fit.
 * So a file that is not Unicode is read in the encoding that gives the fewest warnings.
 */
export function readEncoded<File extends { warnings: unknown[] }>(
  bytes: Uint8Array,
  read: (text: string) => File,
): File {
  const others = decodeUnicode(bytes) === undefined ? OLDER_ENCODINGS : [];
  const texts = new Set([decodeText(bytes), ...others.map((encoding) => decodeText(bytes, encoding))]);
  return readEach([...texts], read).reduce((best, file) =>
    file.warnings.length < best.warnings.length ? file : best,
  );
}
