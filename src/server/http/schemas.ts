// Every body, query and socket message that the server takes.
import * as v from 'valibot';
import { coded, type Text } from '../../core/coded-message.ts';
import { messageOf, quote } from '../../core/error-messages.ts';
import { LONGEST_CLOCK } from '../../games/words/rules/clock.ts';
import { DEFAULT_LAYOUT, formatLayout, parseLayout } from '../../games/words/rules/layouts.ts';
import { LONGEST_NAME } from '../../games/words/rules/players.ts';
import { CHALLENGE_RULES } from '../../games/words/rules/state.ts';
import { normaliseAccents } from '../../games/words/rules/text-lines.ts';
import { SETS_WITH_LISTS } from '../../games/words/rules/tile-sets/index.ts';
import { DEFAULT_TIME_LIMIT, LONGEST_MESSAGE } from '../../online/protocol.ts';
import { Refusal } from '../refusal.ts';

const LONGEST_LABEL = 60;
const LONGEST_TIME_LIMIT = 30 * 24 * 60 * 60;
/** PostgreSQL's integers end a little higher. */
const LARGEST = 1_000_000_000;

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
function cleanLines(text: string): string {
  const lines = normaliseAccents(text.replace(BIDI_AND_ZERO_WIDTH, '')).split(/\r\n|[\r\n\u2028\u2029]/);
  const tidied = lines.map((line) => line.replace(/[\s\p{Cc}]/gu, ' ').trimEnd());
  return trimToVisible(tidied.join('\n').replace(/\n{3,}/g, '\n\n'));
}

function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === 'never') return `There is no field ${quote(input)}.`;
    return expected === 'Object'
      ? `Send a JSON object, not ${quote(input)}.`
      : `The field ${expected} is missing.`;
  });
}

function text(name: string) {
  return v.string(({ input }) => `${name} must be text, not ${quote(input)}.`);
}

function flag(name: string) {
  return v.boolean(({ input }) => `${name} must be true or false, not ${quote(input)}.`);
}

function wholeNumber(name: string, least: number, most: number) {
  return v.custom<number>(
    (input) => typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most,
    ({ input }) => `${name} must be a whole number from ${least} to ${most}, not ${quote(input)}.`,
  );
}

function wholeNumberInQuery(name: string, most: number) {
  return v.pipe(
    v.unknown(),
    v.transform((input) => (/^\d+$/.test(String(input)) ? Number(input) : input)),
    wholeNumber(name, 0, most),
  );
}

/** Text that a person typed. It is cleaned, but never escaped or parsed. Valibot's issues cannot hold a code, so it throws. */
function userText(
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
function secret(name: string) {
  return v.pipe(text(name), v.trim(), v.toLowerCase());
}

/** The client's own name for a request, which makes it safe to send again. */
function key(shortest = 1) {
  const message = `key must have ${shortest} to 64 ASCII characters, and no space.`;
  return v.optional(v.pipe(text('key'), v.regex(/^[!-~]{0,64}$/, message), v.minLength(shortest, message)));
}

const name = userText('name', cleanLine, LONGEST_NAME, {
  empty: coded('account-name-empty', 'A name cannot be empty.'),
  tooLong: coded('account-name-too-long', 'A name can have at most {most} characters.', {
    most: LONGEST_NAME,
  }),
});
const device = v.optional(
  userText('device', cleanLine, LONGEST_LABEL, {
    empty: 'A device’s label cannot be empty.',
    tooLong: `A device’s label can have at most ${LONGEST_LABEL} characters.`,
  }),
  'A device',
);
const layout = v.pipe(
  text('layout'),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return formatLayout(parseLayout(dataset.value));
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);
const tiles = v.pipe(
  text('tiles'),
  v.transform((name) => {
    const offered = SETS_WITH_LISTS.find((each) => each === name.trim().toLowerCase());
    if (offered) return offered;
    throw new Refusal(
      'invalid',
      coded(
        'tiles-not-online',
        'The tiles {name} cannot be played online. The server judges the words, and has word lists only for {names}.',
        { name: quote(name), names: SETS_WITH_LISTS },
      ),
    );
  }),
);
const challenge = v.pipe(
  v.picklist(
    CHALLENGE_RULES,
    ({ input }) => `challenge must be one of ${CHALLENGE_RULES.join(', ')}, not ${quote(input)}.`,
  ),
  v.transform((rule) => (rule === 'void' ? null : rule)),
);

export const NEW_PLAYER = fields({ name, device });
export const NEW_NAME = fields({ name });
/** With the code, the key earns a token, so it must be too long to guess. */
export const NEW_DEVICE = fields({ code: secret('code'), device, key: key(8) });
export const NEW_GAME = v.pipe(
  fields({
    seats: wholeNumber('seats', 2, 4),
    layout: v.optional(layout, DEFAULT_LAYOUT),
    rack: v.optional(
      v.picklist([7, 8], ({ input }) => `rack must be 7 or 8, not ${quote(input)}.`),
      7,
    ),
    tiles: v.optional(tiles),
    challenge: v.optional(challenge, 'void'),
    clock: v.nullish(wholeNumber('clock', 1, LONGEST_CLOCK), null),
    timeLimit: v.nullish(wholeNumber('timeLimit', 1, LONGEST_TIME_LIMIT)),
    key: key(),
  }),
  v.check(
    ({ clock, timeLimit }) => !(clock && timeLimit),
    'A game can have a clock or a timeLimit, but not both.',
  ),
  v.transform((game) => {
    const { clock, timeLimit = clock ? null : DEFAULT_TIME_LIMIT } = game;
    return { ...game, timeLimit };
  }),
);
export const INVITE = fields({ invite: secret('invite') });
export const MOVE = fields({ turn: wholeNumber('turn', 0, LARGEST), move: text('move') });
export const MESSAGE = fields({
  text: userText('text', cleanLines, LONGEST_MESSAGE, {
    empty: coded('chat-message-empty', 'A message cannot be empty.'),
    tooLong: coded('chat-message-too-long', 'A message can have at most {most} characters.', {
      most: LONGEST_MESSAGE,
    }),
  }),
  key: key(),
});
export const CHAT_MARKS = fields({
  read: v.optional(wholeNumber('read', 0, LARGEST)),
  muted: v.optional(flag('muted')),
});

export const LIST_QUERY = v.object({ finished: v.optional(wholeNumberInQuery('finished', 1000), '30') });
export const CHAT_QUERY = v.object({
  before: v.optional(wholeNumberInQuery('before', LARGEST)),
  after: v.optional(wholeNumberInQuery('after', LARGEST)),
});

export const SOCKET_MESSAGE = v.variant(
  'type',
  [
    fields({ type: v.literal('hello'), token: text('token'), away: v.optional(flag('away')) }),
    fields({ type: v.literal('away'), away: flag('away') }),
    fields({ type: v.literal('ping') }),
  ],
  'A message must be an object whose type is hello, away or ping.',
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
