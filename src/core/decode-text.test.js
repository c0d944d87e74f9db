import { expect, test } from 'vitest';
import { decodeText, decodeUnicode, mayBeUnicode } from './decode-text.ts';

const TEXT = '#Zoë “wins” – 5 €';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
])('%s is read', (_, bytes) => {
  expect([decodeText(bytes), decodeUnicode(bytes)]).toEqual([TEXT, TEXT]);
});

test('an encoding that is given is used', () => {
  expect(decodeText(Buffer.from('\xbf\xf3\xb3w', 'latin1'), 'windows-1250')).toBe('żółw');
});

test('valid UTF-8 that holds only replacement characters stays UTF-8', () => {
  expect(decodeText(Buffer.from('Zo\ufffd'))).toBe('Zo\ufffd');
});

test('Windows-1252 keeps its quotes and dashes, and is not taken for Unicode', () => {
  const bytes = Buffer.from('#Zo\xeb \x93wins\x94 \x96 5 \x80', 'latin1');
  expect([decodeText(bytes, 'windows-1252'), decodeUnicode(bytes), mayBeUnicode(bytes)]).toEqual([
    TEXT,
    undefined,
    false,
  ]);
});

test.each([
  ['an accent', 'Zo\xc3\xab \xff', 'Zoë \ufffd'],
  ['a byte order mark', '\xef\xbb\xbfZoe \xff', 'Zoe \ufffd'],
])('UTF-8 with %s may be Unicode despite a bad byte, but is not valid', (_, written, text) => {
  const bytes = Buffer.from(written, 'latin1');
  expect([decodeText(bytes), decodeUnicode(bytes), mayBeUnicode(bytes)]).toEqual([text, undefined, true]);
});
