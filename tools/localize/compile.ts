// Turns a language's units into the data that a page downloads.
import { type ESTree, parseSync } from 'vite';
import type { AppTranslation, Template } from '../../src/app/install-translation.ts';
import type { TranslationFile } from '../../src/ui/translation.ts';
import { findCodedCalls } from './coded-messages.ts';
import { type Contents, isHtml, placeholdersOf, textOf, type Unit } from './xliff.ts';

/** How the ids begin of the texts that each game's elements show, besides coded messages. */
export const ELEMENT_TEXTS: Record<string, RegExp> = {
  turn: /^(turn\.|stage\.|puzzle\.|pack\..*\.name)/,
  words: /^words\./,
};

/** The markup before, between and after a placeholder's expressions. */
function splitAtExpressions(placeholder: string): string[] {
  const [statement] = parseSync('placeholder.ts', `\`${placeholder}\``).program.body;
  const template = (statement as ESTree.ExpressionStatement).expression as ESTree.TemplateLiteral;
  return template.quasis.map(({ value }) => value.cooked ?? '');
}

const escapeHtml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A translator's text stays text: the markup is taken from the source. */
function templateOf(unit: Unit, target: Contents): Template {
  const markup = placeholdersOf(unit.source).map(({ untranslatable }) => splitAtExpressions(untranslatable));
  const template = { isHtml: isHtml(unit), strings: [''], order: [] as number[] };
  for (const part of target) {
    const [first, ...rest] =
      typeof part === 'string' ? [template.isHtml ? escapeHtml(part) : part] : (markup[part.index] ?? []);
    template.strings.push(`${template.strings.pop()}${first}`, ...rest);
    if (typeof part === 'string') continue;
    const earlier = markup.slice(0, part.index).flatMap((pieces) => pieces.slice(1)).length;
    template.order.push(...rest.map((_, index) => earlier + index));
  }
  return template;
}

function directionOf(locale: string): string {
  type TextInfo = { direction: string };
  // Node 20 has the property, and later versions the method.
  const known: Intl.Locale & { textInfo?: TextInfo; getTextInfo?(): TextInfo } = new Intl.Locale(locale);
  return (known.getTextInfo?.() ?? known.textInfo)?.direction ?? 'ltr';
}

/** All of a language, for the app and the boards in it. */
export function compileForApp(locale: string, units: Unit[]): AppTranslation {
  const texts: Record<string, string> = {};
  const templates: Record<string, Template> = {};
  for (const unit of units) {
    const { id, source, target } = unit;
    if (!target) continue;
    if (isHtml(unit) || placeholdersOf(source).length > 0) templates[id] = templateOf(unit, target);
    else texts[id] = textOf(target);
    // A board knows its stage's name but not its id, and the app's has no list to look it up in.
    if (/^stage\..+\.name$/.test(id)) texts[`stage-named.${textOf(source)}`] = textOf(target);
  }
  return { locale, direction: directionOf(locale), texts, templates };
}

/** Only what one game's elements can show on someone else's page. */
export function compileForElements(game: string, locale: string, units: Unit[]): TranslationFile {
  const inElements = new RegExp(`^src/(core|engine|ui|games/${game})/(?!app/|game\\.ts)`);
  const calls = findCodedCalls().filter(({ file }) => inElements.test(file));
  const messages = new Set(calls.map(({ code }) => `message.${code}`));
  const shown = units.filter(({ id }) => messages.has(id) || ELEMENT_TEXTS[game]?.test(id));
  return { locale, texts: compileForApp(locale, shown).texts };
}

/** The texts of the server's push notices, by their codes. */
export function compileNotices(units: Unit[]): Record<string, string> {
  const entries = units.flatMap(({ id, target }) =>
    target && id.startsWith('message.notice-') ? [[id.replace('message.', ''), textOf(target)]] : [],
  );
  return Object.fromEntries(entries);
}
