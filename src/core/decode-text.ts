// Turns a file's bytes into text. Unless its encoding is given, a file is UTF-8 or UTF-16.
import { finish, type Work } from './pausable-work.ts';

const PIECE_BYTES = 1 << 18;

/** Without a byte order mark, UTF-16 shows by the zero byte in its first character. */
export function unicodeEncodingOf([first, second]: Uint8Array): string {
  if (first === 0 || (first === 0xfe && second === 0xff)) return 'utf-16be';
  return second === 0 || (first === 0xff && second === 0xfe) ? 'utf-16le' : 'utf-8';
}

/** A file's text without its byte order mark. A bad byte becomes U+FFFD, or throws if it is `fatal`. */
export function* decodeInPieces(bytes: Uint8Array, encoding: string, fatal = false): Work<string> {
  const decoder = new TextDecoder(encoding, { fatal });
  let text = '';
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    // Unless it is streaming, Node 20 also reads Windows-1252 as Latin-1, and loses its quotes and dashes.
    text += decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
    yield;
  }
  return text + decoder.decode();
}

/** A file's text, or `undefined` if it is not valid UTF-8 or UTF-16. */
export function* decodeUnicodeInPieces(bytes: Uint8Array): Work<string | undefined> {
  try {
    return yield* decodeInPieces(bytes, unicodeEncodingOf(bytes), true);
  } catch {
    return undefined;
  }
}

export const decodeUnicode = (bytes: Uint8Array): string | undefined => finish(decodeUnicodeInPieces(bytes));

/** A bad byte becomes U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding = unicodeEncodingOf(bytes)): string {
  return finish(decodeInPieces(bytes, encoding));
}

/** A byte order mark, or one well-formed accent, shows that a file with bad bytes may be Unicode all the same. */
export function mayBeUnicode(bytes: Uint8Array): boolean {
  return /[\x80-\ufffc]/.test(new TextDecoder(unicodeEncodingOf(bytes), { ignoreBOM: true }).decode(bytes));
}
