// The parts from which routes and sockets build their schemas, and the checks that use them.
import * as v from 'valibot';
import { coded, type Text } from '../../core/coded-message.ts';
import { quote } from '../../core/error-messages.ts';
import { LONGEST_NAME } from '../../games/words/rules/players.ts';
import { normaliseAccents } from '../../games/words/rules/text-lines.ts';
import { Refusal } from '../refusal.ts';

const LONGEST_LABEL = 60;
/** PostgreSQL's integers end a little higher. */
export const LARGEST_NUMBER = 1_000_000_000;

/** For a route's path. Anything else cannot be an id, and need not reach the database. */
export const ID = ':id{[\\w-]+}';

/** The zero-width joiners stay, for emoji and for Persian. */
const BIDI_AND_ZERO_WIDTH = /[\u202a-\u202e\u2066-\u2069\u200b\u2060\ufeff\p{Cs}]/gu;
const ALL_INVISIBLE = /^[\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

function trimToVisible(text: string): string {
  return ALL_INVISIBLE.test(text) ? '' : text.trim();
}

function cleanLine(text: string): string {
  return trimToVisible(normaliseAccents(text.replace(BIDI_AND_ZERO_WIDTH, '')).replace(/[\s\p{Cc}]+/gu, ' '));
}

/** Keeps line breaks, up to one empty line at a time. */
export function cleanLines(text: string): string {
  const lines = normaliseAccents(text.replace(BIDI_AND_ZERO_WIDTH, '')).split(/\r\n|[\r\n\u2028\u2029]/);
  const tidied = lines.map((line) => line.replace(/[\s\p{Cc}]/gu, ' ').trimEnd());
  return trimToVisible(tidied.join('\n').replace(/\n{3,}/g, '\n\n'));
}

export function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === 'never') return `There is no field ${quote(input)}.`;
    return expected === 'Object'
      ? `Send a JSON object, not ${quote(input)}.`
      : `The field ${expected} is missing.`;
  });
}

export function text(name: string) {
  return v.string(({ input }) => `${name} must be text, not ${quote(input)}.`);
}

/** Like `ID`, in a body. */
export function id(name: string) {
  return v.pipe(
    text(name),
    v.regex(/^[\w-]+$/, ({ input }) => `${name} must be an id, not ${quote(input)}.`),
  );
}

export function flag(name: string) {
  return v.boolean(({ input }) => `${name} must be true or false, not ${quote(input)}.`);
}

export function wholeNumber(name: string, least: number, most: number) {
  return v.custom<number>(
    (input) => typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most,
    ({ input }) => `${name} must be a whole number from ${least} to ${most}, not ${quote(input)}.`,
  );
}

export function wholeNumberInQuery(name: string, most: number) {
  return v.pipe(
    v.unknown(),
    v.transform((input) => (/^\d+$/.test(String(input)) ? Number(input) : input)),
    wholeNumber(name, 0, most),
  );
}

/** Text that a person typed. It is cleaned, but never escaped or parsed. Valibot's issues cannot hold a code, so it throws. */
export function userText(
  field: string,
  clean: (text: string) => string,
  longest: number,
  refusals: { empty: Text; tooLong: Text },
) {
  return v.pipe(
    text(field),
    v.transform((typed) => {
      const cleaned = clean(typed);
      if (!cleaned) throw new Refusal('invalid', refusals.empty);
      if ([...cleaned].length > longest) throw new Refusal('invalid', refusals.tooLong);
      return cleaned;
    }),
  );
}

/** A code that was copied may have gained spaces or capitals. */
export function secret(name: string) {
  return v.pipe(text(name), v.trim(), v.toLowerCase());
}

/** The client's own name for a request, which makes it safe to send again. */
export function key(shortest = 1) {
  const message = `key must have ${shortest} to 64 ASCII characters, and no space.`;
  return v.optional(v.pipe(text('key'), v.regex(/^[!-~]{0,64}$/, message), v.minLength(shortest, message)));
}

export const playerName = userText('name', cleanLine, LONGEST_NAME, {
  empty: coded('account-name-empty', 'A name cannot be empty.'),
  tooLong: coded('account-name-too-long', 'A name can have at most {most} characters.', {
    most: LONGEST_NAME,
  }),
});
export const deviceLabel = v.optional(
  userText('device', cleanLine, LONGEST_LABEL, {
    empty: 'A device’s label cannot be empty.',
    tooLong: `A device’s label can have at most ${LONGEST_LABEL} characters.`,
  }),
  'A device',
);

/** Throws a Refusal naming the first thing that is wrong. */
export function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refusal('invalid', result.issues[0].message);
  return result.output;
}

export function checkJson<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
): v.InferOutput<Schema> {
  let input: unknown;
  try {
    input = JSON.parse(json);
  } catch {
    throw new Refusal('invalid', 'That is not JSON.');
  }
  if (Array.isArray(input)) throw new Refusal('invalid', 'Send a JSON object, not a list.');
  return check(schema, input);
}

/** That a game is on screen, as a request or a socket says it. */
export const SEEN = fields({
  id: v.pipe(text('id'), v.regex(/^[\w-]{1,64}$/, 'id must be a game’s id.')),
  revision: wholeNumber('revision', 0, LARGEST_NUMBER),
});
