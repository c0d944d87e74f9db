// Turns a file's bytes into text. A file may be UTF-8, UTF-16 or Windows-1252.
import { analyse } from 'chardet';

const SAMPLE_BYTES = 10_000;
/** chardet's confidence in UTF-8 for bytes that say nothing for or against it. */
const NO_EVIDENCE = 10;

/**
 * The first word that is not ASCII, and the passage that it begins: a bad byte may spoil either. All of a 30 MB list
 * would take chardet ten seconds.
 */
function samplesOf(bytes: Uint8Array): Uint8Array[] {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  if (start < 0) return [];
  const passage = bytes.subarray(start, start + SAMPLE_BYTES);
  const wordEnd = passage.findIndex((byte) => byte <= 0x20);
  return [passage.subarray(0, wordEnd + 1), passage];
}

function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  // chardet knows UTF-16 only by its byte order mark. Without one, the first character is ASCII and has a zero byte.
  if (bytes[0] === 0) return 'UTF-16BE';
  if (bytes[1] === 0) return 'UTF-16LE';
  const guesses = samplesOf(bytes).flatMap(analyse);
  return guesses.find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > NO_EVIDENCE)?.name;
}

/** A file's text without its byte order mark, or `undefined` if it is not valid UTF-8 or UTF-16. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file's text, however an editor saved it. A bad byte in a Unicode file becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = unicodeEncodingOf(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses its quotes and dashes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
