// The recordings on this device. Each is stored whole at every key press, so it goes in localStorage, which a page
// that is closing still finishes writing.
import * as v from 'valibot';
import type { BackupAttachments } from '../../../../app/game.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { listItems, readItem, removeItem, writeItem } from '../../../../ui/web-storage.ts';
import { LONGEST_NAME } from '../../rules/players.ts';
import { LAYOUT_NAMES } from '../../rules/state.ts';
import { isTileSet } from '../../rules/tile-sets/index.ts';

export const RECORDING_VERSION = 1;
/** The most characters in one field of an entry. */
export const LONGEST_FIELD = 100;
/** Far more than a game has. A backup with more would hold up the page. */
const MOST_ENTRIES = 1000;
const KEY = 'recording.';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8.64e15));
const Field = v.pipe(v.string(), v.maxLength(LONGEST_FIELD));
const Name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const Entry = v.object({
  rack: Field,
  move: Field,
  score: Field,
  seat: v.optional(v.picklist<number[]>([0, 1])),
});

const Stored = v.object({
  version: v.literal(RECORDING_VERSION),
  /** It tells recordings apart, and finds a recording's copy in Your games. */
  began: Time,
  saved: Time,
  names: v.tuple([Name, Name]),
  tiles: v.pipe(v.string(), v.check<string>(isTileSet)),
  layout: v.picklist(LAYOUT_NAMES),
  leftovers: v.picklist(['doubled', 'moved']),
  entries: v.array(Entry),
  /** What has been typed of the next move. */
  next: Entry,
  /** What has been typed in place of the entry at `index`, or to go before it. */
  change: v.optional(v.object({ index: Count, isInsert: v.boolean(), entry: Entry })),
});

export type Recording = v.InferOutput<typeof Stored>;

/** Those that storage has refused. They last as long as the page. */
const unstored = new Map<number, Recording>();

function parseRecording(text?: string): Recording | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), text);
  return result.success ? result.output : undefined;
}

export function readRecording(began: number): Recording | undefined {
  return unstored.get(began) ?? parseRecording(readItem('localStorage', KEY + began));
}

/** The latest first. Any that are damaged, or from a newer version, are counted and left alone. */
export function listRecordings(): { recordings: Recording[]; unreadable: number } {
  const items = listItems('localStorage', KEY).map(parseRecording);
  const stored = items.filter((recording) => recording !== undefined);
  const recordings = [...unstored.values(), ...stored.filter(({ began }) => !unstored.has(began))];
  return {
    recordings: recordings.sort((one, other) => other.saved - one.saved),
    unreadable: items.length - stored.length,
  };
}

export const isStored = ({ began }: Recording): boolean => !unstored.has(began);

export function writeRecording(recording: Recording): void {
  if (writeItem('localStorage', KEY + recording.began, JSON.stringify(recording)))
    unstored.delete(recording.began);
  else unstored.set(recording.began, recording);
}

export function deleteRecording({ began }: Recording): void {
  unstored.delete(began);
  removeItem('localStorage', KEY + began);
}

/** The first moment from `time` on that no recording began at. */
export function freeTime(time: number): number {
  let free = time;
  while (unstored.has(free) || readItem('localStorage', KEY + free) !== undefined) free++;
  return free;
}

const isEqual = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Whether `recording` has all that `other` has, as a later stage of it does. */
function covers(recording: Recording, other: Recording): boolean {
  const { began, names, entries, next, change } = other;
  const hasMoves =
    isEqual(recording.entries.slice(0, entries.length), entries) &&
    (recording.began === began || recording.entries.length === entries.length);
  const hasNames = names.every((name, seat) => !name || name === recording.names[seat]);
  const hasSettings = (['tiles', 'layout', 'leftovers'] as const).every(
    (key) => recording[key] === other[key],
  );
  const hasNext = !(next.rack || next.move || next.score) || isEqual(recording.next, next);
  return hasMoves && hasNames && hasSettings && hasNext && (!change || isEqual(recording.change, change));
}

/** A backup's recording never replaces one on this device. If they differ, both are kept. */
export const RECORDING_ATTACHMENTS: BackupAttachments = {
  key: 'recordings',
  describeCount: (count) => plural(msg('{count} recording | {count} recordings'), { count }),
  describeRefusal: (number, cause) => msg(str`Recording ${number}: ${cause}`),
  describeMissing: describeUnreadable,
  schema: v.unknown(),
  async list() {
    const { recordings, unreadable } = listRecordings();
    return { items: recordings, isComplete: unreadable === 0 };
  },
  async check(item) {
    const { success, output } = v.safeParse(Stored, item);
    if (!success || output.entries.length > MOST_ENTRIES)
      throw new Error(msg('It is damaged, or from a newer version of Tileturn.'));
    return async () => {
      if (listRecordings().recordings.some((recording) => covers(recording, output))) return;
      writeRecording({ ...output, began: freeTime(output.began) });
    };
  },
};

export function describeUnreadable(): string {
  return msg('Some recordings are damaged, or from a newer version of Tileturn. They are left as they are.');
}
