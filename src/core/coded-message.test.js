import { expect, test } from 'vitest';
import { readTranslation } from '../ui/read-translation.ts';
import { NO_TRANSLATION } from '../ui/translation.ts';
import { causeOf, coded, codedError, errorFrom } from './coded-message.ts';

const unlisted = (words) =>
  coded('unlisted', '{words} is unlisted. | {words} are unlisted.', { words, count: words.length });

test('the English has its values, with numbers as programs read them', () => {
  expect(
    coded('line', 'Line {line}: {cause}', { line: 1234, cause: unlisted(['A', 'B', 'C']) }).message,
  ).toBe('Line 1234: A, B and C are unlisted.');
  expect(unlisted(['A']).message).toBe('A is unlisted.');
});

test('a value is text, even if it looks like a gap or a plural form', () => {
  expect(coded('name', '{name} has {count}.', { name: '{count} | $&', count: 1 }).message).toBe(
    '{count} | $& has 1.',
  );
});

test('an error keeps its code and values through a copy', () => {
  const thrown = codedError('line', 'Line {line}.', { line: 3 });
  const copy = errorFrom(JSON.parse(JSON.stringify(causeOf(thrown))));
  expect(copy).toBeInstanceOf(Error);
  expect(copy).toMatchObject({ name: 'Error', code: 'line', values: { line: 3 }, message: 'Line 3.' });
  expect(causeOf(Object.assign(new Error('No file.'), { code: 'ENOENT' }))).toBe('No file.');
});

test('a translation has its own plural forms, numbers and lists, at any depth', () => {
  const polish = readTranslation({
    locale: 'pl',
    texts: {
      'message.line': 'Wiersz {line}: {cause}',
      'message.unlisted': 'one {words} | few {words} | many',
    },
  });
  const explain = (words, translation = polish) =>
    translation.grammar.text(coded('line', 'Line {line}: {cause}', { line: 12_345, cause: unlisted(words) }));
  expect(explain(['A'])).toBe('Wiersz 12\u00a0345: one A');
  expect(explain(['A', 'B'])).toBe('Wiersz 12\u00a0345: few A i B');
  expect(explain([...'ABCDE'])).toBe('Wiersz 12\u00a0345: many');
  expect(explain(['A'], NO_TRANSLATION)).toBe('Line 12345: A is unlisted.');
});
