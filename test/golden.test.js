// These files are what players have stored. When one fails, mend the code: never the file.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish } from '../src/core/pausable-work.ts';
import { formatBoard, parseRecord, replay, start } from '../src/games/turn/rules/index.ts';
import { parseLink } from '../src/games/turn/rules/link.ts';
import { importBundle } from '../tools/bundle.js';

const { findMedalScores } = await importBundle('test/bench/bundle-entry.js');
const { makeDailyPuzzle, puzzleParOn } = await importBundle('test/search/puzzle-bundle-entry.js');

const read = (name) => JSON.parse(readFileSync(new URL(`golden/${name}.json`, import.meta.url), 'utf8'));

function endingOf(record) {
  const state = replay(parseRecord(record));
  const { score, turns, level, over } = state;
  return { board: formatBoard(state), score, turns, level, over };
}

test.each([...read('turn-records-1'), ...read('turn-records-1-modes'), ...read('turn-records-1-journey')])(
  'a format 1, rules 1 record replays as it did: $name',
  ({ record, ending }) => {
    expect(endingOf(record)).toEqual(ending);
  },
);

test.each(read('daily-medals-1'))('the Daily of $date keeps its medals', ({ date, scores }) => {
  expect(finish(findMedalScores(start({ mode: 'daily', seed: date })))).toEqual(scores);
});

test.each(read('daily-puzzles-1'))('$date keeps its daily puzzle', ({ date, board, par }) => {
  expect(puzzleParOn(date)).toBe(par);
  expect(finish(makeDailyPuzzle({ date, par }))).toBe(board);
});

test.each([...read('turn-links-1'), ...read('turn-links-1-journey')])(
  'a format 1 link replays as it did: $name',
  ({ code, ending }) => {
    expect(endingOf(parseLink(code))).toEqual(ending);
  },
);
