// Reads the translators' files. @lit/localize-tools writes them, but it reads no source text back, and it loads
// TypeScript, which would slow every build.
import { readdirSync, readFileSync } from 'node:fs';
import type { Message } from '@lit/localize-tools/lib/messages.js';
import { DOMParser } from '@xmldom/xmldom';

export const XLIFF_FOLDER = 'src/translations';

/** Text, and the placeholders of a `msg` template's expressions and markup. */
export type Contents = Message['contents'];

export interface Unit {
  id: string;
  source: Contents;
  target?: Contents;
  /** The file that the text is from, and any advice to translators. */
  note?: string;
}

export const xliffPath = (locale: string): string => `${XLIFF_FOLDER}/${locale}.xlf`;

/** The languages that have a file. */
export function listLocales(): string[] {
  return readdirSync(XLIFF_FOLDER)
    .flatMap((name) => name.match(/^(.+)\.xlf$/)?.[1] ?? [])
    .sort();
}

function contentsOf(element: Element | undefined): Contents {
  return Array.from(element?.childNodes ?? [], (node) => {
    if (node.nodeName !== 'x') return node.textContent ?? '';
    const placeholder = node as Element;
    return {
      untranslatable: placeholder.getAttribute('equiv-text') ?? '',
      index: Number(placeholder.getAttribute('id')),
    };
  });
}

export function readUnits(locale: string): Unit[] {
  const path = xliffPath(locale);
  const errorHandler = (_level: string, message: string): never => {
    throw new Error(`${path} is not valid XML: ${message}`);
  };
  const xliff = new DOMParser({ errorHandler, locator: {} }).parseFromString(readFileSync(path, 'utf8'));
  return Array.from(xliff.getElementsByTagName('trans-unit'), (unit) => {
    const [source, target, note] = ['source', 'target', 'note'].map(
      (tag) => unit.getElementsByTagName(tag)[0],
    );
    return {
      id: unit.getAttribute('id') ?? '',
      source: contentsOf(source),
      target: target?.hasChildNodes() ? contentsOf(target) : undefined,
      note: note?.textContent ?? undefined,
    };
  });
}

export const textOf = (contents: Contents): string =>
  contents.filter((part) => typeof part === 'string').join('');

export const placeholdersOf = (contents: Contents) => contents.filter((part) => typeof part !== 'string');

/** XLIFF does not say which tag a `msg` had, so this follows the file's name in the note of an `html` one. */
export const HTML_MARK = ' (html)';

export const isHtml = ({ note = '' }: Unit): boolean => note.split(':')[0]?.endsWith(HTML_MARK) ?? false;
