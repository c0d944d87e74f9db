// Apart from record.ts, because the page needs that file for its first move and only the worker needs this one.

import { codedError, quoted } from './coded-message.ts';
import { messageOf, quote } from './error-messages.ts';
import { checkRecordSize, type GameRecord, RECORD_FORMAT } from './record.ts';
import type { Rules } from './rules.ts';

type Fields = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === 'string';
const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isCounts = (value: unknown): value is number[] => Array.isArray(value) && value.every(isCount);
const isVersion = (value: unknown): value is number => isCount(value) && value >= 1;

function parseJson(text: string): Fields {
  // Trimming also drops a byte order mark.
  const trimmed = text.trim();
  if (!trimmed) throw codedError('record-empty', 'The record is empty.');
  if (!trimmed.startsWith('{'))
    throw codedError('record-not-json', 'The record should begin with "{", not {start}.', {
      start: quote(trimmed),
    });
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    // The parser's own words are in English, so a translation goes without them.
    const damaged = codedError('record-damaged', 'The record is cut short or damaged.');
    throw Object.assign(damaged, { message: `The record is cut short or damaged: ${messageOf(error)}` });
  }
}

function read<Value>(name: string, value: unknown, isValid: (value: unknown) => value is Value): Value {
  if (isValid(value)) return value;
  if (value === undefined)
    throw codedError('record-field-missing', 'The record\'s "{name}" is missing.', { name });
  throw codedError('record-field-invalid', 'The record\'s "{name}" cannot be {value}.', {
    name,
    value: quoted(value),
  });
}

function readMoves(name: string, value: unknown): string[] {
  const moves: unknown[] = read(name, value, Array.isArray);
  return moves.map((move, index) => read(`${name}.${index}`, move, isText));
}

export function refuseNewer(what: 'format' | 'rules', found: number, known: number): void {
  const values = { version: String(found) };
  if (found > known) {
    throw what === 'format'
      ? codedError(
          'record-format-newer',
          'The record is from a newer version of Tileturn (format {version}). Update to open it.',
          values,
        )
      : codedError(
          'record-rules-newer',
          'The record is from a newer version of Tileturn (rules {version}). Update to open it.',
          values,
        );
  }
}

/** Reads a record's text, or throws an Error naming the cause. Its moves are checked by replaying them. */
export function parseRecord<Setup>(
  rules: Pick<Rules<Setup, unknown, unknown>, 'game' | 'version' | 'checkSetup'>,
  text: string,
): GameRecord<Setup> {
  if (typeof text !== 'string') throw new Error(`A record must be text, not ${quote(text)}.`);
  checkRecordSize(text);
  const fields = parseJson(text);
  refuseNewer('format', read('format', fields.format, isVersion), RECORD_FORMAT);
  const game = read('game', fields.game, isText);
  if (game !== rules.game)
    throw codedError('record-of-other-game', 'The record is of the game {found}, not "{wanted}".', {
      found: quote(game),
      wanted: rules.game,
    });
  const version = read('rules', fields.rules, isVersion);
  refuseNewer('rules', version, rules.version);

  const undone = readMoves('undone', fields.undone ?? []);
  return {
    game,
    rules: version,
    setup: rules.checkSetup(fields.setup),
    moves: readMoves('moves', fields.moves),
    undone,
    assisted: read('assisted', fields.assisted ?? false, isFlag) || undone.length > 0,
    ...(fields.clock !== undefined && { clock: read('clock', fields.clock, isCount) }),
    ...(fields.clocks !== undefined && { clocks: read('clocks', fields.clocks, isCounts) }),
  };
}
