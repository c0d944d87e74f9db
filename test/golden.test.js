// These files are what players have stored. When one fails, mend the code: never the file.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBoard, parseRecord, replay } from '../src/turn/rules/index.ts';

const samples = JSON.parse(readFileSync(new URL('golden/turn-records-1.json', import.meta.url), 'utf8'));

test.each(samples)('a format 1, rules 1 record replays as it did: $name', ({ record, ending }) => {
  const state = replay(parseRecord(record));
  const { score, turns, level, over } = state;
  expect({ board: formatBoard(state), score, turns, level, over }).toEqual(ending);
});
