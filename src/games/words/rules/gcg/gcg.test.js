import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../../../../../test/support/games.js';
import { after, choices, playGame, setups, statesOf } from '../../../../../test/support/words.js';
import {
  apply,
  buildLexicon,
  formatCgp,
  formatGcg,
  formatRecord,
  parseGcg,
  parseRecord,
  replay,
  start,
  viewFor,
  winners,
} from '../index.ts';
import { openFile } from '../open-file.ts';
import { tileSetOf } from '../tile-sets/index.ts';

const SAMPLE = readFileSync('test/golden/words-game-1.gcg', 'utf8');
const HEAD = '#player1 a Ann\n#player2 b Bo\n';
const read = (text) => parseGcg(Buffer.from(text));
const sample = read(SAMPLE);

describe('an imported game', () => {
  const states = statesOf(sample.record);

  test('has its players in order, and a move for each turn or withdrawal', () => {
    expect(sample.players).toEqual([
      { name: "Zoë O'Neil", score: 4 },
      { name: 'Bo', score: 53 },
    ]);
    expect(sample.warnings).toEqual([]);
    expect(sample.record.moves).toEqual(['8G CAB', '9H AX', '--', 'J4 LIsTS', '-3', '-UVW', '5H TH.N', '-']);
  });

  test('shows who is to play, and what they are known to hold', () => {
    expect(states.map(({ toPlay, racks }) => `${toPlay}:${racks[toPlay]}`).join(' ')).toBe(
      '1:?ABCEST 0:AX 0: 1:?EEILST 0: 1:EEQRUVW 0:AHNOOTX 1:EEQR 0:AOOX',
    );
    expect(states.map((state) => viewFor(state).inBag)).toEqual([86, 83, 81, 83, 78, 78, 78, 75, 75]);
    expect(states.map(({ scoreless }) => scoreless)).toEqual([0, 0, 0, 1, 0, 1, 2, 0, 1]);
  });

  test('takes a withdrawn play off the board, and keeps its note', () => {
    expect(states[3].board).toBe(states[1].board);
    expect(states[3].log[2].note).toBe('Not a word!\nIt was worth a try – “BX”.\n#phonies');
  });

  test('allows only its next move, whatever the word list', () => {
    expect(apply(states[0], '-')).toMatchObject({
      ok: false,
      reason: 'The game\'s next recorded move is "8G CAB".',
    });
    expect(apply(states[0], '8G CAB', buildLexicon(['OTHER'])).ok).toBe(true);
    expect(apply(states[7], '-').events.map(({ type }) => type)).toEqual(['pass', 'time', 'leftovers']);
    expect(states.map(({ ending }) => ending).slice(-2)).toEqual([undefined, 'recorded']);
  });

  test('is exported with its scores, names, headers and notes', () => {
    const text = formatGcg(states.at(-1));
    expect(read(text)).toEqual(sample);
    expect(text).toContain(
      '#title A club night\n#description Two friends, and one board\n#note Before the game.\n',
    );
    expect(text).toContain(
      '>zoë: AX -- -38 0\n#note Not a word!\nIt was worth a try – “BX”.\n#note #phonies\n',
    );
  });
});

test.each([
  ['a byte order mark', Buffer.from(`\ufeff${SAMPLE}`)],
  ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(SAMPLE, 'utf16le').swap16()],
  [
    'Windows-1252',
    Buffer.from(SAMPLE.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1'),
  ],
  ['a stale encoding header', `#character-encoding ISO-8859-1\n${SAMPLE}`],
  ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
  ['CR', SAMPLE.replaceAll('\n', '\r')],
  ['blank lines, indents and trailing spaces', SAMPLE.replaceAll('\n', ' \t\n\n  ')],
  ['no last line end', SAMPLE.trim()],
  ['an end-of-file character', `${SAMPLE}\x1a`],
  ['tabs', SAMPLE.replaceAll(' ', '\t')],
  ['no-break spaces', SAMPLE.replaceAll(' ', '\u00a0')],
  ['decomposed accents', SAMPLE.normalize('NFD')],
  ['a terminal’s colour codes', SAMPLE.replace(/^>.*/gm, '\x1b[1;32m$&\x1b[0m')],
  ['typeset dashes', SAMPLE.replace('--', '—').replaceAll(' -', ' –')],
])('a file saved with %s reads the same', (_, file) => {
  expect(read(file)).toEqual(sample);
});

describe('a file that stops', () => {
  const CAB = `${HEAD}>a: 8G CAB +14 14\n`;
  const PASSES = '>b: - +0 0\n>a: - +0 14\n';
  const lastOf = (text) => replay(read(text).record);

  test.each([
    ['after a turn', CAB, []],
    ['after a penalty', `${CAB}>b: (time) -10 -10`, []],
    ['after four passes', CAB + PASSES.repeat(2), []],
    ['after six passes', CAB + PASSES.repeat(3), [0]],
    ['at a resignation', `${CAB}>b: - +0 0\n>a: - +0 14 resigned`, [1]],
    ['at its leftovers, marked incomplete', `${CAB}>a: (Q) +20 34\n#incomplete`, [0]],
  ])('%s has the winners %#', (_, text, seats) => {
    const last = lastOf(text);
    expect([winners(last), winners(viewFor(last))]).toEqual([seats, seats]);
    expect(last.ending).toBe(seats.length > 0 ? 'recorded' : 'unfinished');
  });

  test('early gives its last position, to play on from', () => {
    const cgp = formatCgp(lastOf(`${CAB}#rack1 QZ\n#rack2 AEINRST`));
    expect(cgp).toBe('15/15/15/15/15/15/15/6CAB6/15/15/15/15/15/15/15 AEINRST/QZ 0/14 0');
    expect(apply(start({ seed: 's', cgp }), '8G ...S').state.scores).toEqual([8, 14]);
    expect(lastOf(`${HEAD}#rack1 QZ`)).toMatchObject({ ending: 'unfinished', racks: ['QZ', ''] });
  });
});

test.each([
  ['#incomplete AEINRST', ['', 'AEINRST']],
  ['#rack1 QZ\n#incomplete AEINRST', ['QZ', 'AEINRST']],
  ['>b: _ - +0 0\n#rack2 _\n#incomplete ?E', ['?E', '']],
  ['#incomplete for want of time', ['', '']],
  ['#incomplete game', ['', '']],
  ['#rack2 QIZ\n#incomplete game', ['', 'IQZ']],
  ['#rack2 QIZ\n#incomplete AEINRST', ['', 'IQZ']],
  ['#incomplete AEINRST\n>b: - +0 0', ['', '']],
])('%j leaves the racks %j', (lines, racks) => {
  expect(replay(read(`${HEAD}>a: 8G CAB +14 14\n${lines}`).record).racks).toEqual(racks);
});

describe('a file that names its rules', () => {
  const withHeader = (header) => `${HEAD}${header}\n>a: 8G CAB +14 14\n`;

  test.each([
    ['#board-layout Crossplay', 'the board "Crossplay"'],
    ['#game-type wordsmog', 'the variant "wordsmog"'],
    ['#note Variant: wordsmog', 'the variant "wordsmog"'],
  ])('is warned of for %s', (header, rule) => {
    const { warnings, record } = read(withHeader(header));
    expect(warnings).toEqual([`Line 3: The game uses ${rule}, which Words does not have.`]);
    expect(formatGcg(replay(record))).toContain(header);
  });

  test('has no warning if they are ours', () => {
    const headers =
      '#lexicon CSW24\n#game-type classic\n#board-layout CrosswordGame\n#tile-distribution English';
    expect(read(`${withHeader(headers)}#note Variant: BAC`).warnings).toEqual([]);
  });

  test.each(['#lexicon FRA20\n#tile-distribution english', '#lexicon DISCOVER', '#lexicon Fraser'])(
    'is not taken for another language by %j',
    (headers) => {
      expect(read(withHeader(headers)).warnings).toEqual([]);
    },
  );

  test('has its word list named for its analysis, if it has only a rack', () => {
    expect(openFile(Buffer.from(`${HEAD}#lexicon CSW24\n#rack1 QI`)).wordList).toBe('CSW24');
  });

  test('has them named when its tiles cannot be read', () => {
    expect(() => read(withHeader('#game-type wordsmog').replace('CAB', 'CAÉ'))).toThrow(
      /^Line 3: The game uses the variant "wordsmog".* Line 4: "CAÉ" must have only/,
    );
  });

  test.each(['#board-layout SuperCrosswordGame', '#game-type classic_super', '>b: 11I CAB +14 14'])(
    'is refused as 21 × 21 for %s',
    (line) => {
      expect(() => read(withHeader(line))).toThrow('Line 3: This is a 21 × 21 game');
    },
  );

  test('still opens if it was stored before they were checked', () => {
    expect(after(start({ gcg: withHeader('#game-type classic_super') }), '8G CAB').scores).toEqual([14, 0]);
  });
});

test('a note keeps lines that only resemble turns, through an export too', () => {
  const note = 'nice\n>50% wins\n> odds: even\nb: I missed it\nb: 8G ...S +8 8';
  const { record } = read(`${HEAD}>a: 8G CAB +14 14\n#note ${note.replace('b: 8G', '#note b: 8G')}`);
  expect(replay(record).log.map((turn) => turn.note)).toEqual([note]);
});

test.each([
  ['(TIME) -10 -10', 'time'],
  ['(Time) -6 -6', 'time'],
  ['EIMT (TIME) -6 -6', 'leftovers'],
  ['(TIME) +12 12', 'leftovers'],
])('%s is read as %s', (line, type) => {
  const { record, warnings } = read(`${HEAD}>a: ${line}`);
  expect([replay(record).log[0].type, warnings]).toEqual([type, []]);
});

test('players who share a nickname are told apart, and the first to move is player 1', () => {
  const { players, warnings } = read(SAMPLE.replace(/zoë|(?<=[> ])bo\b/g, 'me'));
  expect([players.map(({ score }) => score), warnings]).toEqual([[53, 4], []]);
});

test.each([
  ['>a: CAB 8G CAB +15 15', 'Line 3: The score is recorded as +15, but works out as +14.', 15],
  ['>a: CAB 8G CAB +14 41', 'Line 3: The total is recorded as 41, but adds up to 14.', 41],
  ['>a: (QZ) +30 30', 'Line 3: The score is recorded as +30, but works out as +20 or +40.', 30],
  ['>a: AAAAAAB 8G CAB +14 14', 'Line 3: The rack AAAAAAB lacks the C that is played.', 14],
  ['>a: 8G ZZZ +60 60', 'Line 3: The tile set has no other Z.', 60],
  ['>a: AEINRST -QZ +0 0', 'Line 3: The rack AEINRST lacks the Q that is exchanged.', 0],
  [
    '>a: ABCZZZ 8G CAB +14 14\n>a: ZZZ - +0 14',
    'Line 3: The rack ABCZZZ has more of the tile Z than the set has left.',
    14,
  ],
  ['>a: 8G ZA +22 22\n>a: Z - +0 22', 'Line 4: The rack Z has more of the tile Z than the set has left.', 22],
  ['>a: - +0 0\n#rack2 KK', 'Line 4: The rack KK has more of the tile K than the set has left.', 0],
  [
    '>a: - +0 0\n#rack1 KA\n#incomplete KO',
    'Line 5: The racks AK and KO have more of the tile K than the set has left.',
    0,
  ],
  ['>a: (QQ) +40 40', 'Line 3: The rack QQ has more of the tile Q than the set has left.', 40],
])('%s is kept, with a warning', (line, warning, score) => {
  const { warnings, record } = read(HEAD + line);
  expect([warnings, replay(record).scores]).toEqual([[warning], [score, 0]]);
});

test.each([
  ['', 'Line 1: The file is empty.'],
  ['<html>', 'Line 1: A line must begin with # or >, not "<html>".'],
  ['#player1 a\n\n>a: - +0 0', 'Line 3: The header #player2 is missing.'],
  [`${HEAD}#player4 d`, 'Line 3: The header #player3 is missing.'],
  [`${HEAD}#player5 e`, 'Line 3: Players are numbered from 1 to 4.'],
  [`${HEAD}#player3`, 'Line 3: The player has no nickname.'],
  [`${HEAD}#title Final`, 'Line 3: The file ends before its first turn. It may be cut short.'],
  [`${HEAD}>a: 8G CAB +14 14\n#note nice\nb: AEINRST 8G ...S +8 8`, /^Line 5: This looks like a turn/],
  [`${HEAD}#description Final\nA : 8G CAB +14 14`, /^Line 4: This looks like a turn/],
  [`${HEAD}#note nice\n>a: CAB`, 'Line 4: The move is missing.'],
  [`${HEAD}#note nice\n>c: - +0 0`, 'Line 4: No #player line has the nickname "c".'],
  [HEAD + HEAD, 'Line 3: There is a second #player1. A file holds one game.'],
  [`${HEAD}>c: - +0 0`, 'Line 3: No #player line has the nickname "c".'],
  [`${HEAD}#note\n>a - +0 0`, 'Line 4: A turn must begin with a nickname and a colon, not "a - +0 0".'],
  [`${HEAD}>a: CAB`, 'Line 3: The move is missing. The file may be cut short.'],
  [`${HEAD}>a: CAB 8G CAB +14`, 'Line 3: The total is missing. The file may be cut short.'],
  [`${HEAD}>a: CAB 8G CAB many 14`, 'Line 3: The score must be a whole number, not "many".'],
  [`${HEAD}>a: CAÉ 8G CAÉ +14 14`, 'Line 3: The rack "CAÉ" must have only A to Z and "?".'],
  [`${HEAD}>a: CAB 8Z CAB +14 14`, /^Line 3: "8Z" is no space/],
  [`${HEAD}>a: CAB (lunch!) +14 14`, 'Line 3: "(lunch!)" is no move.'],
  [`${HEAD}>a: 8A CABINETRY +14 14`, 'Line 3: The play lays 9 tiles, more than a rack holds.'],
  [`${HEAD}>a: 8G CAB +14 14\r\n>b: 1A AT +2 2`, 'Line 4: The word is not connected to a tile on the board.'],
  [`${HEAD}>a: 8G CAB +14 14\r>b: G8 AT +2 2`, 'Line 4: G8 already has the letter C.'],
  [`${HEAD}>a: 8G CAB +14 14\n>b: -- -14 0`, /^Line 4: Only the last play can be withdrawn/],
  [`${HEAD}#tileturn-layout lawn`, /^Line 3: layout must be one of/],
  [HEAD + '>a: - +0 0\n'.repeat(2001), 'Line 2003: The game is over the limit of 2,000 turns.'],
  [HEAD.padEnd(1_000_001), 'The file is over the limit of 1 MB.'],
])('refusal %# names the line and the cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['one note', '#note ', '"'],
  ['many notes', '#note ', 'é long line\n'],
  ['many headers', '', '#été long line\n'],
])('a file of 1 MB that is mostly %s still fits a record', (_, opening, filler) => {
  const text = `${HEAD}>a: 8G CAB +14 14\n${opening}`.padEnd(1_000_000, filler);
  const { record, warnings } = parseGcg(Buffer.from(text, 'latin1'));
  expect(warnings).toEqual(['The notes were shortened, so that the game can be saved in 1 MB.']);
  expect(replay(parseRecord(formatRecord(record))).scores).toEqual([14, 0]);
});

test('a run of accents too long to normalise is cut', () => {
  const { record } = read(`${HEAD}>a: - +0 0\n#note x${'\u0323\u0300'.repeat(200_000)}`);
  expect(record.setup.gcg).toContain(`#note x${'\u0323'.repeat(15)}${'\u0300'.repeat(15)}\n`);
});

describe('an export', () => {
  test('on the tournament layout has only what other programs know', () => {
    const first = start({
      seed: 's',
      players: 'Ann Lee, computer',
      layout: 'tournament',
      bag: 'CAB?EEEQIIIOOOUUUS',
    });
    expect(formatGcg(after(first, '8G CaB', '-Q'))).toBe(`#character-encoding UTF-8
#player1 Ann_Lee Ann Lee
#player2 Computer Computer
>Ann_Lee: ?ABCEEE 8G CaB +12 12
>Computer: IIIOOOQ -Q +0 0
#rack1 AEEEUUU
`);
  });

  const [released, current] = [1, 2].map((number) =>
    readFileSync(`test/golden/words-export-${number}.gcg`, 'utf8'),
  );

  test('of either version opens as the same game, and is exported as the current one', () => {
    const { players, warnings, record } = read(released);
    expect([players.map(({ score }) => score), warnings]).toEqual([[427, 404], []]);
    expect(record.setup).toMatchObject({ layout: 'meadow', gcg: released });
    expect(read(current)).toEqual({ tiles: 'english', players, warnings, record });
    expect(formatGcg(replay(record))).toBe(current);
  });

  test('whose description was added to keeps its settings, and the new words', () => {
    const { players, warnings, record } = read(current.replace('/B;', '/B; A close game'));
    expect([players, warnings, record.setup.layout]).toEqual([read(current).players, [], 'meadow']);
    expect(formatGcg(replay(record))).toContain('/B;\n#description A close game\n');
  });

  test('whose ending was changed in another program keeps that ending', () => {
    const changed = current.replace(/\(\w+\) \+\d+ \d+\n$/, '(time) -10 123');
    expect(read(changed).players.map(({ score }) => score)).toContain(123);
    expect(replay(read(changed).record).log.at(-1).type).toBe('time');
  });

  test.each([
    ['the loss first', '>b: QZ (QZ) -20 -20\n>a: (QZ) +20 34', ''],
    ['no rack, and unsorted tiles', '>a: (ZQ) +20 34\n>b: (ZQ) -20 -20', ''],
    ['notes', '>b: QZ (QZ) -20 -20\n#note Stuck\n>a: (QZ) +20 34\n#note Out', '#note Stuck\nOut\n'],
  ])('of an import whose leftovers have %s has one doubled line', (_, ending, notes) => {
    const { players, record } = read(`${HEAD}>a: ABC 8G CAB +14 14\n${ending}`);
    const text = formatGcg(replay(record));
    expect(text.split('+14 14\n')[1]).toBe(`>a:  (QZ) +40 54\n${notes}`);
    expect(read(text)).toMatchObject({ players, warnings: [] });
    expect(formatGcg(replay(read(text).record))).toBe(text);
  });

  test('keeps leftovers that do not add up as they came', () => {
    const ending = '>b: Q (Q) -10 -10\n>a:  (Q) +20 34\n';
    expect(formatGcg(replay(read(`${HEAD}>a: 8G CAB +14 14\n${ending}`).record))).toContain(ending);
  });

  test('has a line for each player’s own loss after six scoreless turns', () => {
    const first = start({ seed: 's', players: 'Ann, Bo', layout: 'tournament', bag: 'AAAAAAQEEEEEEZ' });
    expect(
      formatGcg(after(first, ...'------'))
        .split('\n')
        .slice(-3),
    ).toEqual(['>Ann: AAAAAAQ (AAAAAAQ) -16 -16', '>Bo: EEEEEEZ (EEEEEEZ) -16 -16', '']);
  });

  test('cannot be given a line by a name', () => {
    const players = [
      { name: 'A\n>B: - +9 9' },
      { name: '\u2028#player3 <b>c</b>\r' },
      { name: '>:' },
      { name: ':>' },
    ];
    const state = after(start({ seed: 's', players }), '-', '-', '-', '-');
    expect(read(formatGcg(state)).players).toEqual(
      ['A >B: - +9 9', '#player3 <b>c</b>', '>:', ':>'].map((name) => ({ name, score: 0 })),
    );
  });

  /** Other programs take any further line for a play, and its total for the score. */
  function expectOneDoubledLine(text, { racks, scores }) {
    const value = tileSetOf({}).totalValue(racks.join(''));
    const tiles = tileSetOf({}).sort(racks.join(''));
    const total = scores[racks.indexOf('')] + value;
    expect(text.match(/(?<=^>\S+:).*\(.*/gm)).toEqual([`  (${tiles}) +${2 * value} ${total}`]);
  }

  test('of any game, from any position, comes back with its board, scores and turns', () => {
    const property = fc.property(setups, choices, fc.nat(60), (setup, picks, split) => {
      const early = playGame(setup, picks.slice(0, split)).state;
      const cgp = formatCgp(viewFor(early, early.toPlay));
      const resumed = early.resigned.includes(true) ? [] : [playGame({ ...setup, cgp }, picks).state];
      for (const state of [playGame(setup, picks).state, ...resumed]) {
        const text = formatGcg(state);
        const { record, warnings } = read(text);
        const imported = replay(record);
        const { board, scores, log, layout, rackSize, resigned } = state;
        expect(warnings).toEqual([]);
        expect(text).not.toMatch(/^#(?!character-encoding |player\d |description |rack\d )/m);
        if (state.ending === 'out' && log.length > 0) expectOneDoubledLine(text, state);
        expect(imported).toMatchObject({ board, scores, log, layout, rackSize, resigned });
        expect(winners(imported)).toEqual(winners(state));
        expect(viewFor(imported).held).toEqual(viewFor(state).held);
        expect(formatGcg(imported)).toBe(text);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
});
