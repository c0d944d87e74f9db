import * as v from 'valibot';
import { messageOf, quote } from './messages.ts';
import { checkRecordSize, type GameRecord, RECORD_FORMAT } from './record.ts';
import type { Rules } from './rules.ts';

const version = v.pipe(v.number(), v.integer(), v.minValue(1));
const moves = v.array(v.string());
const header = v.object({ format: version });
const body = v.object({
  game: v.string(),
  rules: version,
  setup: v.unknown(),
  moves,
  undone: v.optional(moves, []),
  assisted: v.optional(v.boolean(), false),
});

function parseJson(text: string): unknown {
  // Trimming also drops a byte order mark.
  const trimmed = text.trim();
  if (!trimmed) throw new Error('The record is empty.');
  if (!trimmed.startsWith('{')) throw new Error(`The record should begin with "{", not ${quote(trimmed)}.`);
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    throw new Error(`The record is cut short or damaged: ${messageOf(error)}`);
  }
}

function read<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`;
  throw new Error(`The record's "${v.getDotPath(issue)}" ${fault}.`);
}

function refuseNewer(what: string, found: number, known: number): void {
  if (found > known) {
    throw new Error(`The record is from a newer version of Tileturn (${what} ${found}). Update to open it.`);
  }
}

/** Reads a record's text, or throws an Error naming the cause. Its moves are checked by replaying them. */
export function parseRecord<Setup>(
  rules: Pick<Rules<Setup, unknown, unknown>, 'game' | 'version' | 'checkSetup'>,
  text: string,
): GameRecord<Setup> {
  if (typeof text !== 'string') throw new Error(`A record must be text, not ${quote(text)}.`);
  checkRecordSize(text);
  const data = parseJson(text);
  refuseNewer('format', read(header, data).format, RECORD_FORMAT);

  const record = read(body, data);
  if (record.game !== rules.game) {
    throw new Error(`The record is of the game ${quote(record.game)}, not "${rules.game}".`);
  }
  refuseNewer('rules', record.rules, rules.version);
  return {
    ...record,
    setup: rules.checkSetup(record.setup),
    assisted: record.assisted || record.undone.length > 0,
  };
}
