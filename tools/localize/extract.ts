// Collects every text that is translated, and writes them to the translators' files.
import { relative, resolve } from 'node:path';
import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import type { ProgramMessage } from '@lit/localize-tools/lib/messages.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';
import { stringifyDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { ENGLISH as TURN } from '../../src/games/turn/view/english.ts';
import { FEEDBACK_ENGLISH } from '../../src/games/turn/view/feedback-english.ts';
import { STANDALONE_ENGLISH } from '../../src/games/turn/view/standalone-english.ts';
import { ENGLISH as WORDS } from '../../src/games/words/view/english.ts';
import type { Phrase } from '../../src/ui/phrases.ts';
import { findCodedCalls, validateCodedCalls } from './coded-messages.ts';
import { turnTexts } from './turn-texts.ts';
import { HTML_MARK, listLocales, type Unit, XLIFF_FOLDER } from './xliff.ts';

function configFor(locales: string[]): RuntimeLitLocalizer['config'] {
  return {
    baseDir: resolve(),
    resolve,
    sourceLocale: 'en' as Locale,
    targetLocales: locales as Locale[],
    tsConfig: 'tools/localize/tsconfig.json',
    interchange: { format: 'xliff', xliffDir: XLIFF_FOLDER },
    // Nothing is written there: plugin.ts makes the modules.
    output: { mode: 'runtime', outputDir: '' },
  };
}

function appUnits(errors: string[]): Unit[] {
  const found = new RuntimeLitLocalizer(configFor([])).extractSourceMessages();
  // That file passes every message on to the library, and has none of its own.
  const faults = found.errors.filter(({ file }) => !file?.fileName.endsWith('src/app/text.ts'));
  if (faults.length > 0) errors.push(stringifyDiagnostics(faults));
  return found.messages.map(({ name, contents, file, desc, tag }) => {
    const path = relative('', file.fileName).replaceAll('\\', '/');
    const origin = tag === 'html' ? path + HTML_MARK : path;
    return { id: name, source: contents, note: desc ? `${origin}: ${desc}` : origin };
  });
}

function codedUnits(errors: string[]): Unit[] {
  const calls = findCodedCalls();
  errors.push(...validateCodedCalls(calls));
  return calls
    .filter((call) => call === calls.find(({ code }) => code === call.code))
    .map(({ file, code, english = '' }) => ({ id: `message.${code}`, source: [english], note: file }));
}

function phraseUnits(game: string, file: string, phrases: Record<string, Phrase>): Unit[] {
  return Object.entries(phrases)
    .filter(([key]) => key !== 'locale')
    .map(([key, phrase]) => ({
      id: `${game}.${key}`,
      source: [typeof phrase === 'string' ? phrase : `${phrase.one ?? phrase.other} | ${phrase.other}`],
      note: `src/games/${game}/view/${file}`,
    }));
}

/** Throws an Error that lists every text that cannot be translated as it is written. */
export function extractUnits(): Unit[] {
  const errors: string[] = [];
  const units = [
    ...phraseUnits('turn', 'english.ts', TURN),
    ...phraseUnits('turn', 'feedback-english.ts', FEEDBACK_ENGLISH),
    ...phraseUnits('turn', 'standalone-english.ts', STANDALONE_ENGLISH),
    ...phraseUnits('words', 'english.ts', WORDS),
    ...Object.entries(turnTexts()).map(([id, text]) => ({
      id,
      source: [text],
      note: 'src/games/turn/search',
    })),
    ...appUnits(errors),
    ...codedUnits(errors),
  ];
  for (const unit of units) {
    const first = units.find(({ id }) => id === unit.id);
    if (first !== unit) errors.push(`${unit.note}: the id "${unit.id}" is taken by ${first?.note}.`);
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return units;
}

/** Brings each language's file up to date, keeping its targets, and starts one for each of `newLocales`. */
export async function writeXliffFiles(newLocales: string[]): Promise<void> {
  const formatter = makeFormatter(configFor(Intl.getCanonicalLocales([...listLocales(), ...newLocales])));
  const messages = extractUnits().map(({ id, source, note }) => ({ name: id, contents: source, desc: note }));
  // The formatter reads no other field of a message, and leaves the targets that it is given none for.
  await formatter.writeOutput(messages as ProgramMessage[], new Map());
}
