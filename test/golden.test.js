// These files are what players have stored. When one fails, mend the code: never the file.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBoard, parseRecord, replay } from '../src/games/turn/rules/index.ts';
import { parseLink } from '../src/games/turn/rules/link.ts';

const read = (name) => JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), 'utf8'));

function endingOf(record) {
  const state = replay(parseRecord(record));
  const { score, turns, level, over } = state;
  return { board: formatBoard(state), score, turns, level, over };
}

test.each([...read('turn-records-1'), ...read('turn-records-1-modes')])(
  'a format 1, rules 1 record replays as it did: $name',
  ({ record, ending }) => {
    expect(endingOf(record)).toEqual(ending);
  },
);

test.each(read('turn-links-1'))('a format 1 link replays as it did: $name', ({ code, ending }) => {
  expect(endingOf(parseLink(code))).toEqual(ending);
});
