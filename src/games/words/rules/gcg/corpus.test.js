// Real games, which cannot be shipped with the source. TILETURN_CORPUS names the folder that holds them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allTiles, ENGLISH_TILES, statesOf } from '../../../../../test/support/words.js';
import {
  formatCgp,
  formatGcg,
  formatRecord,
  parseCgp,
  parseGcg,
  parseRecord,
  start,
  viewFor,
} from '../index.ts';
import { formatLink, parseLink } from '../link.ts';

const corpus = process.env.TILETURN_CORPUS;
const linesIn = (path) => (corpus ? readFileSync(join(corpus, path), 'utf8').trim().split('\n') : []);
const [columns, ...rows] = linesIn('gcg/SOURCES.tsv').map((line) => line.split('\t'));
const games = rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index] ?? ''])));
const UNFINISHED = /deadwoodendgame|name_iso8859|name_utf8/;
const linesNamed = (messages) => [...new Set(messages.match(/(?<=line )\d+/gi))];

test('every real position starts a game, and is written as it was read', ({ skip }) => {
  skip(!corpus, 'TILETURN_CORPUS is not set, so no real game or position was read');
  expect(games.length).toBeGreaterThan(30);
  for (const { cgp } of linesIn('positions.jsonl').map((line) => JSON.parse(line))) {
    expect(parseCgp(formatCgp(parseCgp(cgp)))).toEqual(parseCgp(cgp));
    expect(allTiles(start({ seed: 's', cgp }))).toBe(ENGLISH_TILES);
  }
});

test.each(games)('$file replays to $final', ({ file, final, mismatch }) => {
  const bytes = readFileSync(join(corpus, 'gcg', file));
  const { players, warnings, record } = parseGcg(bytes);
  expect(players.map(({ score }) => score).join('/')).toBe(final);
  expect(linesNamed(warnings.join())).toEqual(linesNamed(mismatch));

  const states = statesOf(parseRecord(formatRecord(record)));
  const last = states.at(-1);
  const ending = UNFINISHED.test(file) ? 'unfinished' : 'recorded';
  expect(last).toMatchObject({ over: true, ending, scores: final.split('/').map(Number) });
  for (const state of states) {
    expect(allTiles(state)).toBe(ENGLISH_TILES);
    const { held, inBag, rack } = viewFor(state, state.toPlay);
    expect(rack.length).toBeLessThanOrEqual(held[state.toPlay]);
    if (inBag > 0) expect(held).toEqual([7, 7]);
  }

  const exported = formatGcg(last);
  expect(parseGcg(Buffer.from(exported))).toMatchObject({ players, record });
  for (const [note] of bytes.toString().matchAll(/(?<=^#note ).*\S/gm))
    expect(exported).toContain(note.trim());
  expect(parseLink(formatLink(record))).toBe(formatRecord(record));
});
