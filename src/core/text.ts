// Turns a file's bytes into text. The detection libraries do not fit: chardet misreads UTF-16 without a byte order
// mark and UTF-8 with a bad byte, and jschardet is larger than the whole of Words.

/** Our files begin with a byte order mark or an ASCII character, which in UTF-16 has a zero byte. */
function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

/** A file's text without its byte order mark, or `undefined` if it is neither UTF-8 nor UTF-16. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * A file's text, however an editor saved it. A file that shows any sign of Unicode is read as that, with U+FFFD for its
 * bad bytes. Any other is read as Windows-1252, which covers Latin-1.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(unicodeEncodingOf(bytes), { ignoreBOM: true }).decode(bytes);
  if (/[\x80-\ufffc]/.test(text)) return text.replace(/^\ufeff/, '');
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses its quotes and dashes.
  return decodeUnicode(bytes) ?? new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
