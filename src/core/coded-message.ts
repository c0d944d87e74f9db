// A message for a player, from code that does not know the player's language: the rules, a worker or the server.
// Its English is for programs. A page translates it by its code, and fills the translation with its values.
import { messageOf, quote } from './error-messages.ts';

/** A message, or text that needs no translating. */
export type Text = string | CodedMessage;

/** A list is written as "A, B and C". */
export type Values = Readonly<Record<string, number | Text | readonly Text[]>>;

/** Plain data, so it can be posted to a page or sent as JSON. */
export interface CodedMessage {
  readonly code: string;
  readonly values: Values;
  /** In English, with its values filled in. */
  readonly message: string;
}

/** How a language writes a message's values. */
export interface Grammar {
  /** Which of a message's forms suits a count, from 0. One past the last means the last. */
  formOf(count: number): number;
  number(value: number): string;
  list(items: string[]): string;
  text(value: Text): string;
}

export const englishOf = (text: Text): string => (typeof text === 'string' ? text : text.message);

export const ENGLISH_GRAMMAR: Grammar = {
  formOf: (count) => (count === 1 ? 0 : 1),
  number: String,
  list: (items) => (items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join()),
  text: englishOf,
};

/** Fills the `{name}` gaps. Plural forms are joined by ` | `, and `count` chooses one. A gap with no value stays. */
export function fillGaps(template: string, values: Values, grammar: Grammar): string {
  const forms = template.split(' | ');
  const form = forms.length > 1 ? forms[grammar.formOf(Number(values.count))] : undefined;
  return (form ?? forms.at(-1) ?? '').replace(/\{(\w+)\}/g, (gap, name: string) => {
    const value = Object.hasOwn(values, name) ? (values[name] ?? gap) : gap;
    if (typeof value === 'number') return grammar.number(value);
    return Array.isArray(value) ? grammar.list(value.map(grammar.text)) : grammar.text(value as Text);
  });
}

/** `code` and `english` must be literals, since the translators' files are made by reading the source. */
export function coded(code: string, english: string, values: Values = {}): CodedMessage {
  return { code, values, message: fillGaps(english, values, ENGLISH_GRAMMAR) };
}

/** Like `coded`, as an Error to throw. */
export function codedError(code: string, english: string, values?: Values): Error {
  return errorFrom(coded(code, english, values));
}

/** `quote` as a message's value, for input that may not be text. */
export function quoted(value: unknown): Text {
  if (Array.isArray(value)) return coded('quoted-list', 'a list');
  return typeof value === 'object' && value !== null ? coded('quoted-object', 'an object') : quote(value);
}

/** An Error with the message's `code`, `values` and English. */
export function errorFrom(text: Text): Error {
  return typeof text === 'string' ? new Error(text) : Object.assign(new Error(text.message), text);
}

/** What was thrown, as plain data. It keeps its code if it has one. */
export function causeOf(error: unknown): Text {
  const { code, values, message } = Object(error);
  return typeof code === 'string' && values ? { code, values, message } : messageOf(error);
}
