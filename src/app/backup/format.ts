import * as v from 'valibot';
import { messageOf, quote } from '../../core/messages.ts';
import { MAX_RECORD_BYTES } from '../../core/record.ts';

const BACKUP_FORMAT = 2;
const APP = 'tileturn';
const LATEST_TIME = 8.64e15;

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));
const Text = v.pipe(v.string(), v.maxLength(MAX_RECORD_BYTES));

/** A save without its summary, which an import gets from replaying the record. */
const Game = v.object({
  game: v.optional(v.picklist(['turn', 'words'])),
  record: Text,
  link: Text,
  began: Time,
  saved: Time,
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  side: v.optional(v.picklist(['race', 'takeover'])),
  rival: v.optional(Text),
});

/** A player's own word list, with one space between its words. */
const List = v.object({ name: Text, words: v.string() });

const Contents = v.object({
  settings: v.record(v.string(), v.string()),
  games: v.array(Game),
  lists: v.optional(v.array(List), []),
  aside: v.array(v.object({ id: Text, reason: Text, value: v.unknown() })),
});

export type BackedUpGame = v.InferOutput<typeof Game>;
export type BackedUpList = v.InferOutput<typeof List>;
export type Backup = v.InferOutput<typeof Contents>;

/** One game a line, so that an editor can open it. Without Words it is in format 1, which older releases read. */
export function formatBackup({ settings, games, lists, aside }: Backup): string {
  const lines = games.map(({ game, record, link, began, saved, day, side, rival }) =>
    JSON.stringify({ ...(game === 'words' && { game }), record, link, began, saved, day, side, rival }),
  );
  const hasWords = lists.length > 0 || games.some(({ game }) => game === 'words');
  const head = {
    app: APP,
    format: hasWords ? BACKUP_FORMAT : 1,
    settings,
    aside,
    ...(hasWords && { lists }),
  };
  return `${JSON.stringify(head).slice(0, -1)},"games":[\n${lines.join(',\n')}\n]}\n`;
}

function parseJson(text: string): Record<string, unknown> {
  // Trimming also drops a byte order mark.
  const trimmed = text.trim();
  if (!trimmed) throw new Error('The file is empty.');
  if (!trimmed.startsWith('{'))
    throw new Error(`The file is not a Tileturn backup: it begins with ${quote(trimmed)}.`);
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    throw new Error(`The file is cut short or damaged: ${messageOf(error)}`);
  }
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const [list, index, field] = issue.path?.map(({ key }) => key) ?? [];
  const place =
    list === 'games' && typeof index === 'number'
      ? `Game ${index + 1}${field ? `'s "${field}"` : ''}`
      : `The backup's ${quote(v.getDotPath(issue))}`;
  if (issue.type === 'max_length') return `${place} is over the limit of 1 MB.`;
  return `${place} ${issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`}.`;
}

/** Checks a backup's shape, or throws an Error naming the cause. Its records are checked by replaying them. */
export function parseBackup(text: string): Backup {
  const fields = parseJson(text);
  if (fields.app !== APP) throw new Error('The file is not a Tileturn backup.');
  if (Number(fields.format) > BACKUP_FORMAT)
    throw new Error('The backup is from a newer version of Tileturn. Update to open it.');
  const result = v.safeParse(
    v.object({ format: v.picklist([1, BACKUP_FORMAT]), ...Contents.entries }),
    fields,
    {
      abortEarly: true,
    },
  );
  if (!result.success) throw new Error(describeIssue(result.issues[0]));
  return result.output;
}
