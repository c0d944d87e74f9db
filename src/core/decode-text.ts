// Turns a file's bytes into text. `chardet` names the encoding of one that is not Unicode.
import { analyse } from 'chardet';
import { decodeInPieces, decodeUnicode, unicodeEncodingOf } from './decode-unicode.ts';
import { finish } from './pausable-work.ts';

/*! Built with chardet (MIT, Copyright Dmitry Shirokov). */
export const WESTERN = 'windows-1252';
/** The encodings of alphabets. The detector also offers those of Chinese and Japanese for almost any short file. */
const ONE_BYTE = /^(windows|iso-8859|koi8)-/;
/** Names, racks and a few words are little to go on, so another encoding must be this much likelier than Western. */
const WESTERN_ODDS = 1.6;
const LEAST_CONFIDENCE = 25;
/** Divided by a file's length, it is the confidence that two chance trigrams give. */
const CHANCE_CONFIDENCE = 600;
/** The detector takes about a millisecond for each kilobyte. */
const SAMPLE_BYTES = 30_000;

function sampleOf(bytes: Uint8Array): Uint8Array {
  let accent = 0;
  while (accent < bytes.length && (bytes[accent] as number) < 0x80) accent++;
  const start = Math.max(0, accent - SAMPLE_BYTES / 10);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** The detector gives up on Unicode at a few bad bytes. It stays Unicode if it has a mark, or as many good accents. */
function isDamagedUnicode(bytes: Uint8Array): boolean {
  const encoding = unicodeEncodingOf(bytes);
  if (encoding !== 'utf-8') return true;
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(sampleOf(bytes));
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.startsWith('\ufeff') || count(/[\x80-\ufffc]/g) >= count(/\ufffd/g);
}

/** For a file that is not valid Unicode: the likeliest encoding, and then any that may be half as likely. */
export function guessEncodings(bytes: Uint8Array): [string, ...string[]] {
  if (isDamagedUnicode(bytes)) return [unicodeEncodingOf(bytes)];
  const odds = new Map<string, number>();
  for (const { name, confidence } of analyse(sampleOf(bytes))) {
    const label = name.toLowerCase().replace(/^iso-8859-1$/, WESTERN);
    if (ONE_BYTE.test(label)) odds.set(label, confidence);
  }
  const western = Math.max(LEAST_CONFIDENCE, (odds.get(WESTERN) ?? 0) * WESTERN_ODDS);
  const chance = CHANCE_CONFIDENCE / bytes.length;
  odds.set(WESTERN, western + chance);
  const ranked = [...odds].sort(([, one], [, other]) => other - one);
  const best = Math.max(...odds.values());
  const [first = WESTERN, ...others] = ranked.flatMap(([label, each]) =>
    2 * (each + chance) >= best ? label : [],
  );
  return [first, ...others];
}

/** A file's text without its byte order mark. A bad byte becomes U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  if (encoding) return finish(decodeInPieces(bytes, encoding));
  return decodeUnicode(bytes) ?? finish(decodeInPieces(bytes, guessEncodings(bytes)[0]));
}
