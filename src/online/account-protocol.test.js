import { expect, test } from 'vitest';
import { CODE_ALPHABET, CODE_LENGTH, parseRecoveryCode } from './account-protocol.ts';

const CODE = '0125-68VA-CDEF-HJKM-NPQR-TWXY';

test('a code has over 100 bits, and none of its characters is read as another', () => {
  expect(CODE_LENGTH * Math.log2(new Set(CODE_ALPHABET).size)).toBeGreaterThan(100);
  for (const character of CODE_ALPHABET) {
    const code = character.repeat(CODE_LENGTH);
    expect(parseRecoveryCode(code).replaceAll('-', '')).toBe(code);
  }
});

test.each([
  ['as it was made', CODE],
  ['in small letters, with no dashes', '012568vacdefhjkmnpqrtwxy'],
  ['in other groups', ' 012 568 VAC\nDEF HJK MNP QRT WXY\t'],
  ['with a word processor’s dashes and quotes', `“${CODE.replaceAll('-', ' – ')}”`],
  ['with look-alikes', 'OlZS-GBUA-CDEF-HJKM-NPQR-TWXY'],
  ['with I for 1, in full-width letters', '0Ｉ25-68VA-CDEF-HJKM-NPQR-ＴＷＸＹ'],
  [
    'from a file',
    `\ufeff${CODE} \r\n\r\nThis is the code of aaaa-bbbb-cccc-dddd-eeee-ffff at http://a.example/`,
  ],
  ['from a note', `Keep this code safe ${CODE}.`],
  ['from a note, with spaces', `Tileturn: ${CODE.replaceAll('-', ' ')}, from Monday`],
])('a code is read %s', (_, typed) => {
  expect(parseRecoveryCode(typed)).toBe(CODE);
});

test.each(['', CODE.slice(1), `${CODE}A`, '0123456789abcdef0123456789abcdef'])('“%s” is no code', (typed) => {
  expect(parseRecoveryCode(typed)).toBeUndefined();
});
