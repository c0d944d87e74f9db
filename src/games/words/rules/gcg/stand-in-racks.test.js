import { expect, test } from 'vitest';
import { formatGcg, parseGcg, replay } from '../index.ts';

const PLAYERS = '#player1 a Ann\n#player2 b Bo\n';
const open = (text) => parseGcg(Buffer.from(text));

test('an export gives every pass and exchange a rack, and an import takes the made-up tiles out', () => {
  const turns = '>a: AABN 8G BAAN +12 12\n>b: -4 +0 0\n#note Ugh\n>a: QZ -3 +0 12\n>b: - +0 0\n';
  const { record } = open(PLAYERS + turns);
  const exported = formatGcg(replay(record));
  expect(exported.match(/^>.*/gm).slice(1)).toEqual(['>b: AAAA -4 +0 0', '>a: AQZ -3 +0 12', '>b: A - +0 0']);
  expect(exported.match(/(?<=known tiles are: ).*/g)).toEqual(['none', 'QZ', 'none']);
  expect(open(exported)).toMatchObject({ record, warnings: [] });
});

test('a rack that no longer has the known tiles is kept, with its note', () => {
  const exported = formatGcg(replay(open(`${PLAYERS}>a: QZ -3 +0 0`).record));
  const [turn] = replay(open(exported.replace('AQZ', 'EFG')).record).log;
  expect(turn).toMatchObject({ rack: 'EFG', note: expect.stringContaining('made up') });
});
