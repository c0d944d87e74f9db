import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createRecord, formatRecord } from '../../games/turn/rules/index.ts';
import { formatBackup, parseBackup, readBackupFile } from './format.ts';
import { mergeSaves } from './merge.ts';

const text = readFileSync('test/golden/backup-1.json', 'utf8');
const backup = JSON.parse(text);
const open = async (bytes) => parseBackup(await readBackupFile(new Blob([bytes])));
const withGame = (fields) =>
  JSON.stringify({ ...backup, games: [backup.games[0], { ...backup.games[0], ...fields }] });

test('a backup is written as it is read', () => {
  expect(JSON.parse(formatBackup(parseBackup(text)))).toEqual(backup);
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['other indentation', JSON.stringify(backup, null, '\t')],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['gzip', gzipSync(text)],
])('one saved again with %s is the same', async (_, bytes) => {
  expect(JSON.parse(formatBackup(await open(bytes)))).toEqual(backup);
});

test.each(
  [
    ['nothing', ' \n', 'The file is empty.'],
    ['other text', 'name,score', 'not a Tileturn backup: it begins with "name,score"'],
    ['other JSON', '{"games":[]}', 'not a Tileturn backup'],
    ['a picture', readFileSync('public/icon-192.png'), 'not Unicode text'],
    ['half a backup', text.slice(0, 500), 'cut short'],
    ['half an archive', gzipSync(text).subarray(0, 200), 'cut short'],
    ['a newer format', JSON.stringify({ ...backup, format: 3 }), 'newer version'],
    ['no games', JSON.stringify({ ...backup, games: undefined }), `The backup's "games" is missing.`],
    ['a bad time', withGame({ began: 'noon' }), `Game 2's "began" cannot be "noon".`],
    ['a time past the calendar', withGame({ saved: 1e99 }), `Game 2's "saved" cannot be 1e+99.`],
    [
      'a huge record',
      withGame({ record: 'x'.repeat(1_000_001) }),
      `Game 2's "record" is over the limit of 1 MB.`,
    ],
    ['over 50 MB', Buffer.alloc(50_000_001), 'The file is over the limit of 50 MB.'],
    [
      'over 50 MB unpacked',
      gzipSync(Buffer.alloc(50_000_001)),
      'Unpacked, the file is over the limit of 50 MB.',
    ],
  ].map(([name, bytes, cause]) => ({ name, bytes: () => bytes, cause })),
)('a file with $name is refused', async ({ bytes, cause }) => {
  await expect(open(bytes())).rejects.toThrow(cause);
});

describe('merging', () => {
  function stage(moves, fields = {}) {
    const record = {
      ...createRecord({ mode: 'classic', seed: 'a' }),
      moves: moves.split(' '),
      ...fields.record,
    };
    return {
      game: 'turn',
      began: 1,
      saved: record.moves.length,
      over: false,
      ...fields,
      record: formatRecord(record),
    };
  }
  const [early, late, fork] = [stage('a1'), stage('a1 b2'), stage('a1 c3')];

  test('keeps the later of two stages of a game', () => {
    expect(mergeSaves([late], [early, late])).toEqual({ added: [], superseded: [] });
    expect(mergeSaves([early], [late])).toEqual({ added: [late], superseded: [early] });
  });

  test('knows a game of Words that has changed its word list', () => {
    const ofWords = (moves, lexicon) =>
      stage(moves, { game: 'words', record: { game: 'words', setup: { lexicon } } });
    expect(mergeSaves([ofWords('- -', 'standard-1')], [ofWords('-', 'Pets#1')]).added).toEqual([]);
  });

  test('does not trust the clocks', () => {
    expect(mergeSaves([late], [{ ...early, saved: 1e12 }])).toEqual({ added: [], superseded: [] });
  });

  test('keeps both sides of a fork, and another game on the same board', () => {
    const other = stage('a1', { began: 2 });
    expect(mergeSaves([late], [fork, other])).toEqual({ added: [fork, other], superseded: [] });
  });

  test('keeps a finish beside the same game undone', () => {
    const finished = stage('a1 b2', { over: true });
    const undone = stage('a1', { saved: 9, record: { undone: ['b2'], assisted: true } });
    expect(mergeSaves([undone], [finished])).toEqual({ added: [finished], superseded: [] });
    expect(mergeSaves([finished], [undone])).toEqual({ added: [undone], superseded: [] });
  });

  test('adds a game once that the file has twice', () => {
    expect(mergeSaves([], [late, { ...late }]).added).toEqual([late]);
  });
});
