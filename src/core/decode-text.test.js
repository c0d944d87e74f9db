import { expect, test } from 'vitest';
import { encodeAs } from '../../test/support/word-lists.js';
import { decodeText } from './decode-text.ts';
import { decodeUnicode } from './decode-unicode.ts';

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

const POLISH = 'żółw ręka mąka świat kot pies dom książka źródło gęś łąka śnieg nie się przez który dziecko';

test.each([
  ['windows-1250', POLISH],
  ['iso-8859-2', POLISH],
  ['windows-1251', 'кот он мама дом собака привет человек время работа слово пока только'],
  ['windows-1252', 'été cœur forêt garçon où élève'],
  ['windows-1252', '#player1 Íñigo Íñigo >Íñigo: AÑOSSTU 8H AÑO +20 20'],
])('a short file in %s is read', (encoding, words) => {
  const text = words.replaceAll(' ', '\n');
  expect(decodeText(encodeAs(text, encoding))).toBe(text);
});

test('an encoding that is given is used', () => {
  expect(decodeText(Buffer.from('\xbf\xf3\xb3w', 'latin1'), 'windows-1250')).toBe('żółw');
});

test('valid UTF-8 that holds only replacement characters stays UTF-8', () => {
  expect(decodeText(Buffer.from('Zo\ufffd'))).toBe('Zo\ufffd');
});

test('what is not Unicode is read as Windows-1252', () => {
  const bytes = Buffer.from('#Zo\xeb \x93wins\x94 \x96 5 \x80', 'latin1');
  expect([decodeText(bytes), decodeUnicode(bytes)]).toEqual([TEXT, undefined]);
  expect(decodeText(Buffer.from('þú', 'latin1'))).toBe('þú');
});

test.each([
  ['UTF-8', 'utf8'],
  ['Windows-1252', 'latin1'],
])('%s is read when its only accent is the last character of a long file', (_, encoding) => {
  const text = `${'cat\n'.repeat(100_000)}café`;
  expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test.each([
  ['an accent', 'Zo\xc3\xab \xff', 'Zoë \ufffd'],
  ['a byte order mark', '\xef\xbb\xbfZoe \xff', 'Zoe \ufffd'],
])('UTF-8 with %s stays UTF-8 despite a bad byte, but is not taken for valid Unicode', (_, written, text) => {
  const bytes = Buffer.from(written, 'latin1');
  expect([decodeText(bytes), decodeUnicode(bytes)]).toEqual([text, undefined]);
});

test('UTF-8 stays UTF-8 when its first accent is the bad byte', () => {
  const list = 'café\nnaïve\n'.repeat(20);
  const bytes = Buffer.concat([Buffer.from('Zoë\n', 'latin1'), Buffer.from(list)]);
  expect(decodeText(bytes)).toBe(`Zo\ufffd\n${list}`);
});
