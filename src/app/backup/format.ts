// A backup file: its shape, how it is written, and how it is read.
import * as v from 'valibot';
import { quoted } from '../../core/coded-message.ts';
import { decodeUnicode } from '../../core/decode-text.ts';
import { quote } from '../../core/error-messages.ts';
import { MAX_RECORD_BYTES } from '../../core/record.ts';
import { explain, msg, str } from '../text.ts';

export const MAX_BACKUP_BYTES = 50_000_000;

const BACKUP_FORMAT = 2;
const APP = 'tileturn';
const LATEST_TIME = 8.64e15;

const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME));
const Text = v.pipe(v.string(), v.maxLength(MAX_RECORD_BYTES));

/** A save without its summary, which an import gets from replaying the record. */
const Game = v.object({
  /** Left out for the default game. */
  game: v.optional(Text),
  record: Text,
  link: Text,
  began: Time,
  saved: Time,
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  side: v.optional(v.picklist(['race', 'takeover'])),
  rival: v.optional(Text),
});

const Contents = v.object({
  format: v.picklist([1, BACKUP_FORMAT]),
  settings: v.record(v.string(), v.string()),
  games: v.array(Game),
  aside: v.array(v.object({ id: Text, reason: Text, value: v.unknown() })),
});

export type BackedUpGame = v.InferOutput<typeof Game>;

export interface Backup extends Omit<v.InferOutput<typeof Contents>, 'format'> {
  /** What games keep besides saves. In the file, each list is a field of its own. */
  attachments: Record<string, unknown[]>;
}

/** One game a line, so that an editor can open it. With only the default game it is in format 1, which older releases read. */
export function formatBackup({ settings, games, attachments, aside }: Backup): string {
  const lines = games.map(({ game, record, link, began, saved, day, side, rival }) =>
    JSON.stringify({ game, record, link, began, saved, day, side, rival }),
  );
  const lists = Object.entries(attachments).filter(([, items]) => items.length > 0);
  // A new kind of attachment needs no new format. Earlier releases pass over its field, and still import the rest.
  const format = games.every(({ game }) => !game) && lists.length === 0 ? 1 : BACKUP_FORMAT;
  const head = { app: APP, format, settings, aside, ...Object.fromEntries(lists) };
  return `${JSON.stringify(head).slice(0, -1)},"games":[\n${lines.join(',\n')}\n]}\n`;
}

/**
 * Checks a backup's shape, or throws an Error naming the cause. Its records are checked by replaying them.
 * `attachments` are the kinds to read.
 */
export function parseBackup(
  text: string,
  attachments: { key: string; schema: v.GenericSchema }[] = [],
): Backup {
  const fields = parseJson(text);
  if (fields.app !== APP) throw new Error(msg('The file is not a Tileturn backup.'));
  if (Number(fields.format) > BACKUP_FORMAT)
    throw new Error(msg('The backup is from a newer version of Tileturn. Update to open it.'));
  const { settings, games, aside } = check(Contents, fields);
  const lists = attachments.map(({ key, schema }) => [key, v.optional(v.array(schema), [])] as const);
  return { settings, games, aside, attachments: check(v.object(Object.fromEntries(lists)), fields) };
}

function parseJson(text: string): Record<string, unknown> {
  // Trimming also drops a byte order mark.
  const trimmed = text.trim();
  if (!trimmed) throw new Error(msg('The file is empty.'));
  if (!trimmed.startsWith('{')) {
    const start = quote(trimmed);
    throw new Error(msg(str`The file is not a Tileturn backup: it begins with ${start}.`));
  }
  try {
    return JSON.parse(trimmed);
  } catch {
    throw new Error(msg('The file is cut short or damaged.'));
  }
}

function check<Schema extends v.GenericSchema>(schema: Schema, fields: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (!result.success) throw new Error(describeIssue(result.issues[0]));
  return result.output;
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const [list, index, field] = issue.path?.map(({ key }) => key) ?? [];
  const isTooLong = issue.type === 'max_length';
  const isMissing = issue.input === undefined;
  const value = explain(quoted(issue.input));
  if (list !== 'games' || typeof index !== 'number') {
    const path = quote(v.getDotPath(issue));
    if (isTooLong) return msg(str`The backup's ${path} is over the limit of 1 MB.`);
    return isMissing
      ? msg(str`The backup's ${path} is missing.`)
      : msg(str`The backup's ${path} cannot be ${value}.`);
  }
  const number = index + 1;
  if (!field) return msg(str`Game ${number} cannot be ${value}.`);
  if (isTooLong) return msg(str`Game ${number}'s "${field}" is over the limit of 1 MB.`);
  return isMissing
    ? msg(str`Game ${number}'s "${field}" is missing.`)
    : msg(str`Game ${number}'s "${field}" cannot be ${value}.`);
}

export const isGzipped = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;

/** Stops reading at the limit, so that a small file cannot unpack into a huge one. */
async function unpack(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Error(msg('The compressed file is cut short or damaged.'));
    });
    if (!value) return new Blob(chunks);
    size += value.length;
    if (size > MAX_BACKUP_BYTES) {
      void reader.cancel();
      throw new Error(msg('Unpacked, the file is over the limit of 50 MB.'));
    }
    chunks.push(value);
  }
}

/** A backup file's text, whether it is plain or gzipped. Throws an Error naming the cause. */
export async function readBackupFile(file: Blob): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES) throw new Error(msg('The file is over the limit of 50 MB.'));
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const plain = isGzipped(start) ? await unpack(file) : file;
  const text = decodeUnicode(new Uint8Array(await plain.arrayBuffer()));
  // Guessing could change a seed's letters, and with them its game.
  if (text === undefined)
    throw new Error(msg('The file is not Unicode text. If it is a backup, save it as UTF-8.'));
  return text;
}
