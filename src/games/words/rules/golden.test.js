import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatRecord, parseRecord, replay } from './index.ts';
import { LAYOUTS } from './layouts.ts';
import { formatLink, parseLink } from './link.ts';

const golden = (name) => JSON.parse(readFileSync(`test/golden/${name}`, 'utf8'));

const SAMPLES = ['1', '1-online', '1-imports', '1-tiles'].map((name) => `words-records-${name}.json`);

test.each(SAMPLES.flatMap(golden))(
  'released game %$ opens from its record and its link',
  ({ record, link, ...end }) => {
    expect(replay(parseRecord(record))).toMatchObject(end);
    expect(formatRecord(parseRecord(record))).toBe(record);
    expect(parseLink(link)).toBe(record);
    expect(formatLink(parseRecord(record))).toBe(link);
  },
);

test('the released layouts are as they were', () => {
  expect(LAYOUTS).toMatchObject(golden('words-layouts-1.json'));
});
