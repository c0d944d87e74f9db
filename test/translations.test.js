// The translators' files, and the tools that make and read them.
import { describe, expect, test } from 'vitest';
import { validateTarget } from '../tools/localize/check-target.ts';
import { codedCallsIn, validateCodedCalls } from '../tools/localize/coded-messages.ts';
import { compileForApp, compileForElements } from '../tools/localize/compile.ts';
import { extractUnits } from '../tools/localize/extract.ts';
import { pseudoTranslate } from '../tools/localize/pseudo-locale.ts';
import { isHtml, listLocales, readUnits, textOf } from '../tools/localize/xliff.ts';

const FILES = listLocales().map((locale) => [locale, readUnits(locale)]);
const placeholder = (index, untranslatable) => ({ index, untranslatable });
const expression = (name) => `$\{${name}}`;

test('every file has the texts that the source has now', () => {
  const sourcesOf = (units) =>
    Object.fromEntries(
      units.map((unit) => [unit.id, [isHtml(unit), ...unit.source.filter((part) => part !== '')]]),
    );
  const expected = sourcesOf(extractUnits());
  expect(listLocales()).toEqual(expect.arrayContaining(['de', 'es', 'fr']));
  for (const [locale, units] of FILES)
    expect(sourcesOf(units), `${locale}.xlf needs "npm run generate -- translations"`).toEqual(expected);
});

describe.each(FILES)('%s.xlf', (locale, units) => {
  test('translates every text', () => {
    expect(units.filter(({ target }) => !target).map(({ id }) => id)).toEqual([]);
  });

  test('has targets that fit their sources', () => {
    expect(units.flatMap((unit) => validateTarget(unit, locale) ?? [])).toEqual([]);
  });
});

test.each([
  ['fr', ['{cell} is locked.'], ['{case} est bloquée.'], 'has the gaps {case}, but its source has {cell}'],
  ['fr', ['Mode: ', placeholder(0, '')], ['Mode'], 'has the placeholders none, but its source has 0'],
  ['fr', ['{count} turn | {count} turns'], ['{count} tours'], 'needs 2 plural forms, not 1'],
  ['pl', ['{count} turn | {count} turns'], ['{count} ruch | {count} ruchy'], 'needs 3 plural forms, not 2'],
  ['de', ['Turns'], ['Zug | Züge'], 'has plural forms, but its source has no count'],
])('a target in %s is refused with its fault', (locale, source, target, fault) => {
  expect(validateTarget({ id: 'a', source, target }, locale)).toBe(`${locale}.xlf: a ${fault}.`);
});

test('a code has one English text, and both are literals', () => {
  const calls = [
    ...codedCallsIn('a.ts', "coded('full', 'Full.'); throw codedError('full', `Full.`);"),
    ...codedCallsIn('b.ts', "coded('full', 'No room.'); coded('other', text);"),
  ];
  expect(validateCodedCalls(calls)).toEqual([
    'b.ts: "full" has other English in a.ts.',
    "b.ts: a coded message's code and English must be literals.",
  ]);
});

test('a target may reorder expressions, and can add no markup', () => {
  const names = placeholder(0, `<b>${expression('one')} ${expression('two')}</b>`);
  const source = [names, ' beat ', placeholder(1, expression('three'))];
  const target = [placeholder(1, '<script>'), ' <i>& ', placeholder(0, '')];
  expect(compileForApp('fr', [{ id: 'beat', source, target, note: 'a.ts (html)' }]).templates.beat).toEqual({
    isHtml: true,
    strings: ['', ' &lt;i>&amp; <b>', ' ', '</b>'],
    order: [2, 0, 1],
  });
});

test('a game’s elements get none of the app’s texts, nor the other game’s', () => {
  const ids = Object.keys(compileForElements('turn', 'fr', readUnits('fr').map(pseudoTranslate)).texts);
  expect(ids).toEqual(expect.arrayContaining(['turn.undo', 'stage.lamps-1.tip', 'message.cell-locked']));
  const notes = readUnits('fr').flatMap(({ id, note }) => (ids.includes(id) ? note : []));
  expect(notes.filter((note) => /\/(app|words|server)\//.test(note))).toEqual([]);
});

test('the pseudo-locale is 40% longer, and has no plain letter outside its gaps', () => {
  const outsideGaps = (contents) => textOf(contents).replace(/\{\w+\}| \| |\u200f/g, '');
  const units = readUnits('fr').map(pseudoTranslate);
  const lengthOf = (side) => units.map((unit) => outsideGaps(unit[side])).join('').length;
  expect(lengthOf('target') / lengthOf('source')).toBeCloseTo(1.4, 1);
  expect(units.filter(({ target }) => /[a-z]/i.test(outsideGaps(target)))).toEqual([]);
  expect(units.flatMap((unit) => validateTarget(unit, 'en') ?? [])).toEqual([]);
});
