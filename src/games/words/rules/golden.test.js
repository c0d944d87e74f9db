import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatGcg, formatRecord, parseGcg, parseRecord, replay } from './index.ts';
import { LAYOUTS } from './layouts.ts';
import { formatLink, parseLink } from './link.ts';

const golden = (name) => JSON.parse(readFileSync(`test/golden/${name}`, 'utf8'));

const SAMPLES = ['1', '1-online', '1-imports', '1-tiles', '2'].map((name) => `words-records-${name}.json`);

test.each(SAMPLES.flatMap(golden))(
  'released game %$ opens from its record and its link',
  ({ record, link, ...end }) => {
    expect(replay(parseRecord(record))).toMatchObject(end);
    expect(formatRecord(parseRecord(record))).toBe(record);
    expect(parseLink(link)).toBe(record);
    expect(formatLink(parseRecord(record))).toBe(link);
  },
);

test('a club game with overtime is exported as it was, and comes back with its scores', () => {
  const [{ record, scores }] = golden('words-records-2.json');
  const file = readFileSync('test/golden/words-export-2-club.gcg');
  expect(formatGcg(replay(parseRecord(record)))).toBe(file.toString());
  expect(replay(parseGcg(file).record).scores).toEqual(scores);
});

test('the released layouts are as they were', () => {
  expect(LAYOUTS).toMatchObject(golden('words-layouts-1.json'));
});
