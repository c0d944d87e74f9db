import { describe, expect, test } from 'vitest';
import { roll, streamKey } from '../../../../core/random.ts';
import { parseGcg, replay } from '../index.ts';
import { formatRows } from './export.ts';
import { enter, scoreSheetOf } from './score-sheet.ts';
import { hasStopped, knownRack, tilesInBag } from './standing.ts';

/** An entry is `move`, `rack: move`, or its fields. */
function entryOf(line) {
  if (typeof line !== 'string') return { rack: '', score: '', ...line };
  const [move, rack = ''] = line.split(': ').reverse();
  return { rack, move, score: '' };
}

function sheetOf(lines, settings) {
  const game = { tiles: 'english', layout: 'tournament', leftovers: 'doubled', ...settings };
  return scoreSheetOf({ ...game, entries: lines.map(entryOf) });
}

const lastRow = (lines, settings) => sheetOf(lines, settings).rows.at(-1);
const faultsOf = ({ rows }) => rows.map(({ fault }) => fault?.message);
const exportOf = ({ rows }) => formatRows(rows, ['Ann Lee', 'Bo']);
const turnLines = (sheet) => exportOf(sheet).match(/^>.*/gm);

/** So few tiles that five plays end a game, which leaves the second player with an A. */
const SHORT = { tiles: 'A 24 1 / B 4 3 / C 2 4 / ? 2 0' };
const OUT = ['8H AAAAAAA', '9H AAAAAAA', '10H AAAAAAA', '11H AA?A?ABB', '12H BBCC'];

describe('a play', () => {
  test.each([
    ['8h quota', '8H QUOTA', 30],
    ['8hquota', '8H QUOTA', 30],
    ['  Quota   h8 ', 'H8 QUOTA', 30],
    ['８Ｈ ＱＵＯＴＡ', '8H QUOTA', 30],
    ['8H QUoTA', '8H QUoTA', 28],
    ['8h qu?ota', '8H QUoTA', 28],
    ['8H ?QUOT?A', '8H qUOTa', 6],
    ['8h ?q?i', '8H ?Q?I', 0],
    ['ex 8h', '8H EX', 18],
    ['end h8', 'H8 END', 8],
    ['time 8h', '8H TIME', 12],
  ])('typed as %j is %s', (typed, move, score) => {
    expect(lastRow([typed])).toMatchObject({ entry: { move }, turns: [{ score }] });
    expect(lastRow([move])).toMatchObject({ entry: { move }, turns: [{ score }] });
  });

  test.each(['j6 atoms', 'J6 AT(O)MS', 'j6 at[o]ms', 'J6 AT.MS', 'J6 AToMS'])(
    'goes through a tile as %s',
    (typed) => {
      const expected = {
        entry: { move: 'J6 AT(O)MS' },
        turns: [{ move: 'J6 AT.MS', rack: 'AMST', score: 11 }],
      };
      expect(lastRow(['8h quota', typed])).toMatchObject(expected);
    },
  );

  test('takes its blank from a whole rack, where the written score puts it', () => {
    expect(lastRow(['?AOQTUX: 8h quote']).entry.move).toBe('8H QUOTe');
    expect(lastRow(['?AEIJNZ: 8d zazen']).entry.move).toBe('8D ZAzEN');
    expect(lastRow(['?AEIJNZ: 8d zazen 26']).entry).toMatchObject({ move: '8D zAZEN', score: '26' });
    expect(lastRow(['?Q: 8h quote']).turns).toMatchObject([{ move: '8H QUOTE', rack: '?EOQTU' }]);
  });

  test('is read in its own tile set', () => {
    expect(lastRow(['8h été'], { tiles: 'french' }).entry.move).toBe('8H ETE');
    const spanish = sheetOf(['CHAEIOST: 8h chato', 'h7 ochñ'], { tiles: 'spanish' });
    expect(spanish.rows.map(({ entry }) => entry)).toMatchObject([
      { rack: 'A[CH]EIOST', move: '8H [CH]ATO' },
      { move: 'H7 O([CH])Ñ' },
    ]);
    expect(parseGcg(Buffer.from(exportOf(spanish)))).toMatchObject({ tiles: 'spanish', warnings: [] });
  });

  test('keeps a score that was miscounted, and loses that score when it is challenged off', () => {
    const { rows, end } = sheetOf([{ move: '8h quota', score: '32' }, '--']);
    expect(rows).toMatchObject([
      { worth: 30, after: { scores: [32, 0] } },
      { turns: [{ score: -32, seat: 0 }] },
    ]);
    expect(end).toMatchObject({ scores: [0, 0], toPlay: 1, board: '.'.repeat(225) });
    expect(tilesInBag(end)).toBe(86);
  });
});

test.each([
  [['ZZ: 8h za'], 'The rack ZZ has more of the tile Z than the set has left.'],
  [['8h za', 'Z: pass'], 'The rack Z has more of the tile Z than the set has left.'],
  [['???: '], 'The rack ??? has more of the tile blank than the set has left.'],
  [['ABCDEFGH: 8h cab'], 'That is too many tiles: the player holds 7 here.'],
  [['ABCDEFGHIJ: 8h cab'], 'That is too many tiles: the player holds 7 here.'],
  [['8h absolute'], 'That is too many tiles: the player holds 7 here.'],
  [['ABCDEFG: 8h cat'], 'The rack ABCDEFG lacks the T that is played.'],
  [['ABCDEFG: 8h ca?t'], 'The rack ABCDEFG lacks the blank that is played.'],
  [['ABCDEFG: -AQ'], 'The rack ABCDEFG lacks the Q that is exchanged.'],
  [['AB3: pass'], 'This tile set has no "3".'],
  [['8h jazz'], 'The tile set has no other Z.'],
  [['8h cat?'], 'Type the blank’s letter after the question mark.'],
  [['8h'], 'Now type the whole word.'],
  [['8z cat'], '"8z" is no space. Columns run from A to O, and rows from 1 to 15.'],
  [['8n cat'], '"cat" runs off the board.'],
  [['1a cat'], 'The first word must cover the start space, H8.'],
  [['8h c(a)t'], 'There is a gap at I8.'],
  [[{ move: '8h cat', score: 'ten' }], 'A score is a whole number below 10,000, not "ten".'],
  [['x'], 'Type the tiles that were exchanged, or how many.'],
  [['x8'], 'That is too many tiles: the player holds 7 here.'],
  [['--'], 'There is no play to challenge just before this.'],
  [['8h cat', 'pass', '+5'], 'There is no play to challenge just before this.'],
  [['8h cat', 'lost', 'lost'], 'There is no play to challenge just before this.'],
  [['time 0'], 'A penalty takes at least one point.'],
  [['end'], expect.stringContaining('Nobody has gone out.')],
  [['8h cat', 'end AEI'], expect.stringContaining('Nobody has gone out.')],
  [['8h cat', 'end /AEI'], expect.stringContaining('Nobody has gone out.')],
  [['end AEI/QV 50'], expect.stringContaining('Leave the score out.')],
  [[{ move: 'end AEI/QV', score: '50' }], expect.stringContaining('Leave the score out.')],
  [['end Q/Q'], 'The racks Q and Q have more of the tile Q than the set has left.'],
  [['end A/B', 'pass'], 'The game has ended before this move.'],
  [['cat'], 'Tap where the word starts, or type 8H WORD across or H8 WORD down.'],
])('%j does not fit, and is kept as it was typed', (lines, message) => {
  const { entry, fault, turns, before, after } = lastRow(lines);
  expect(fault.message).toEqual(message);
  expect({ entry, turns }).toEqual({ entry: entryOf(lines.at(-1)), turns: [] });
  expect(after).toMatchObject({ board: before.board, scores: before.scores });
});

test('a correction rescores the later moves, and marks those that no longer fit', () => {
  const later = sheetOf(['8h quota', 'j6 atoms', '8h quotas'])
    .rows.slice(1)
    .map(({ entry }) => entry);
  expect(sheetOf(['8h quota', ...later]).end.scores).toEqual([45, 11]);
  expect(sheetOf(['8h ?quota', ...later]).end.scores).toEqual([15, 11]);
  const changed = sheetOf(['8h quita', ...later]);
  expect(faultsOf(changed)).toEqual([
    undefined,
    'J8 already has the letter I.',
    'J8 already has the letter I.',
  ]);
  expect(changed.rows.slice(1)).toMatchObject(later.map((entry, index) => ({ entry, seat: 1 - index })));
  expect(faultsOf(sheetOf(['8h qu', ...later]))[1]).toBe('There is a gap at J8.');
});

test('the tiles that were kept are known at the next turn', () => {
  const keptAfter = (...lines) => knownRack(sheetOf(lines).end, 0);
  expect(keptAfter('?AEOQTU: 8h quota')).toBe('?E');
  expect(keptAfter('?AEOQTU: 8h quota', '--')).toBe('?AEOQTU');
  expect(keptAfter('?AEOQTU: x qu', 'pass', '8h at')).toBe('?EO');
  expect(keptAfter('?AEOQTU: x 2')).toBe('');
});

describe('the end', () => {
  test('has its leftovers worked out, and doubled or moved', () => {
    const { end } = sheetOf(OUT, SHORT);
    expect({ held: end.held, hasStopped: hasStopped(end) }).toEqual({ held: [0, 1], hasStopped: true });
    const change = (settings, move = 'end') =>
      sheetOf([...OUT, move], { ...SHORT, ...settings }).end.scores.map(
        (score, seat) => score - end.scores[seat],
      );
    expect(change({})).toEqual([2, 0]);
    expect(change({ leftovers: 'moved' })).toEqual([1, -1]);
    expect(change({}, 'end 4')).toEqual([4, 0]);
    expect(change({}, '(a)')).toEqual([2, 0]);
  });

  test('gives no tiles to the player who went out', () => {
    expect(lastRow([...OUT, 'end A/'], SHORT).fault.message).toMatch('the player holds 0 here');
    expect(lastRow([...OUT, 'end /A'], SHORT).turns).toMatchObject([{ seat: 0, score: 2 }]);
  });

  test('is undone if the last play is challenged off, and allows no other play', () => {
    const { end } = sheetOf([...OUT, '--'], SHORT);
    expect({ held: end.held, hasStopped: hasStopped(end) }).toEqual({ held: [4, 1], hasStopped: false });
    expect(knownRack(end, 1)).toBe('A');
    expect(lastRow([...OUT, '13H A'], SHORT).fault.message).toBe('The game has ended before this move.');
    expect(lastRow([...OUT, '--', 'x1'], SHORT).fault.message).toMatch('the bag holds 0 here');
  });

  test('after six scoreless turns takes each player’s own tiles', () => {
    const lines = ['ABCDEFG: pass', 'x 3', '8h bad', '--', 'pass', 'pass', 'HIJKLMN: pass'];
    expect(hasStopped(sheetOf(lines.slice(0, -1)).end)).toBe(false);
    expect(hasStopped(sheetOf(lines).end)).toBe(true);
    expect(sheetOf([...lines, 'end q, z?']).end.scores).toEqual([-10, -10]);
    expect(sheetOf(['ABCDEFG: pass', 'HIJKLMN: pass', 'end']).end.scores).toEqual([-16, -23]);
  });

  test('is exported before any time penalty, as one line that our import takes apart again', () => {
    const sheet = sheetOf([{ move: 'time 20', seat: 1 }, ...OUT, 'end'], { ...SHORT, leftovers: 'moved' });
    expect(turnLines(sheet).slice(-2)).toEqual([
      expect.stringMatching(/^>Ann_Lee: +\(A\) \+2 /),
      expect.stringMatching(/^>Bo: \S+ \(time\) -20 /),
    ]);
    expect(replay(parseGcg(Buffer.from(exportOf(sheet))).record).scores).toEqual(sheet.end.scores);
  });
});

test('an export has a rack on every turn and bonus, as Quackle and Macondo need', () => {
  const sheet = sheetOf(['8h quota', '+5', 'exch 4', 'EIS: 8h quotas', 'lost', 'j6 atoms', '—', '-vw']);
  expect(turnLines(sheet)).toEqual([
    '>Ann_Lee: AOQTU 8H QUOTA +30 30',
    '>Ann_Lee: AOQTU (challenge) +5 35',
    '>Bo: AAAA -4 +0 0',
    '>Ann_Lee: EIS 8H .....S +15 50',
    '>Bo: A - +0 0',
    '>Ann_Lee: AMST J6 AT.MS +11 61',
    '>Ann_Lee: AMST -- -11 50',
    '>Bo: VW -VW +0 0',
  ]);
  const { record, warnings } = parseGcg(Buffer.from(exportOf(sheet)));
  expect(warnings).toEqual([]);
  expect(
    replay(record)
      .log.filter(({ seat }) => seat === 1)
      .map(({ rack }) => rack),
  ).toEqual(['', '', 'VW']);
});

test('whatever is typed either fits, in a spelling that reads back and exports, or has a cause to show', () => {
  const starts = [
    '8h ',
    'h8 ',
    '9g',
    'i7 ',
    '7H ',
    'x ',
    '-',
    '--',
    '+5',
    'end ',
    'time',
    'lost',
    'pass',
    '',
  ];
  const pieces = [...'aeiTSZq?.()[]/ 4é', 'ch', 'LL', '', '', ''];
  const key = streamKey('typing', '');
  let rolls = 0;
  const pick = (list) => list[roll(key, rolls++, list.length)];
  const text = (most) => Array.from({ length: roll(key, rolls++, most) }, () => pick(pieces)).join('');
  let plays = 0;
  for (let game = 0; game < 100; game++) {
    const settings = { tiles: pick(['english', 'spanish']), leftovers: pick(['doubled', 'moved']) };
    const sheet = sheetOf(['pass'], settings);
    for (let tries = 0; tries < 40; tries++) {
      const row = enter(sheet.end, { rack: text(2), move: pick(starts) + text(5), score: '' });
      if (row.fault) {
        expect(row.fault).toHaveProperty('code');
        continue;
      }
      expect(enter(sheet.end, row.entry)).toMatchObject({ entry: row.entry, turns: row.turns });
      sheet.rows.push(row);
      sheet.end = row.after;
      if (row.play) plays++;
    }
    const { board, scores } = sheet.end;
    expect(replay(parseGcg(Buffer.from(exportOf(sheet))).record)).toMatchObject({ board, scores });
  }
  expect(plays).toBeGreaterThan(25);
});
