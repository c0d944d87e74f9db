import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choices, playGame, SEEDED, stageTexts } from '../../../../../test/support/games.js';
import {
  apply,
  formatBoard,
  formatRecord,
  legalMoves,
  matchingMoves,
  parseRecord,
  replay,
  start,
} from '../index.ts';
import { formatLink, parseLink } from '../link.ts';
import { matchedCells } from '../matches.ts';
import { nextTiles } from '../new-tiles.ts';
import { EMPTY, formatTile, isLocked } from '../tile.ts';
import { BOARD_CLEARING_WAVE, launch } from './flights.ts';
import { holdsTile, starsForWin } from './stage.ts';

const begin = (drawing, settings = 'turns 9', seed = 'a') =>
  start({ mode: 'journey', seed, stage: `${settings};${drawing}` });

/** The first wave of a move, with each flight as its path and its end. */
function play(state, move) {
  const { state: after, events, reason } = apply(state, move);
  expect(reason).toBeUndefined();
  const wave = events.find(({ type }) => type === 'clear');
  const flights = wave?.flights.map(({ path, end }) => `${path.join(' ')}: ${end}`);
  return { after, events, wave, flights, broken: wave?.flights.flatMap(({ breaks }) => breaks) };
}

describe('a flight', () => {
  test('across a row reaches three places on the rim', () => {
    const { flights, wave } = play(begin('1-1;|rdr1;|ulu|;---'), 'b2');
    expect(flights).toEqual(['a2 a1: lamp', 'b2 b1: rim', 'c2 c1: lamp']);
    expect(wave).toMatchObject({ cells: ['a2', 'b2', 'c2'], points: 30 });
  });

  test('along a row reaches one place three times, and a lamp takes only the hits that it needs', () => {
    const { flights, after } = play(begin('---;|rur2;1--'), 'b1');
    expect(flights).toEqual(['c1: lamp', 'b1 c1: lamp', 'a1 b1 c1: rim']);
    expect(after.stage.lamps.map(({ left }) => left)).toEqual([1, 0]);
  });

  test('crosses holes and crates, and leaves them', () => {
    const { flights, broken } = play(begin('11--;|o#rd|;|ulud|;----'), 'b2');
    expect(flights).toEqual(['a2 a1: lamp', 'b2 b1: lamp', 'c2 c1: rim']);
    expect(broken).toEqual([]);
  });

  test('is stopped by any shield, and breaks one from its open side', () => {
    const { flights, broken } = play(begin('11---;|^<rdr|;|uludl|;-----'), 'b2');
    expect(flights).toEqual(['a2 a1: shield', 'b2 b1: shield', 'c2 c1: rim']);
    expect(broken).toEqual(['a1']);
  });

  test('is stopped by a shield that its own wave breaks', () => {
    expect(play(begin('----;|rur>1;----'), 'b1').flights.map((flight) => flight.split(': ')[1])).toEqual(
      Array(3).fill('shield'),
    );
  });

  test('is bent by mirrors, and arrives with its new face', () => {
    const { flights, wave } = play(begin('---;1\\d/1;|ulu|;---'), 'b2');
    expect(flights).toEqual(['a2 a1: lamp', 'b2 b1: rim', 'c2 c1: lamp']);
    expect(wave.flights.map(({ tile }) => tile)).toEqual(['l', 'u', 'r']);
  });

  test('ends where it began, in a ring of mirrors', () => {
    const { flights } = play(begin('-1---;|/rur\\|;|\\dld/|;-----'), 'c1');
    expect(flights[0]).toBe('b1 c1 d1 e1 e2 d2 c2 b2 a2 a1 b1: loop');
  });
});

describe('a volley', () => {
  test('sweeps its path, locked tiles too, and breaks crates on its way to a lamp', () => {
    const { wave, broken, flights } = play(begin('-1--;|R#dr|;|uluu|;|rdrd|;---1'), 'b2');
    expect(wave.cells).toEqual(['a1', 'c1', 'd1', 'a2', 'b2', 'c2', 'd2']);
    expect(wave.points).toBe(70);
    expect(broken).toEqual(['b1']);
    expect(flights).toEqual(['a2 a1: rim', 'b2 b1: lamp', 'c2 c1: rim', 'd2 d1: rim']);
  });

  test('is not made by two threes that cross', () => {
    const { wave } = play(begin('1--;|rur|;|ulu|;|dud|;---'), 'b2');
    expect(wave.flights.map(({ low }) => low)).toEqual(Array(5).fill(false));
  });

  test('leaves a broken crate’s cell to be filled', () => {
    const { after } = play(begin('----;|r#dr|;|uluu|;---3'), 'b2');
    expect(after.tiles).not.toContain(EMPTY);
  });
});

test('tiles fall across holes and pieces, and runs do not cross them', () => {
  const state = begin('--3;|rdl|;|oro|;|ulu|;---');
  expect(play(state, 'b3').events[2].falls).toEqual([
    { from: 'a1', to: 'a3' },
    { from: 'b2', to: 'b3' },
    { from: 'b1', to: 'b2' },
    { from: 'c1', to: 'c3' },
  ]);
  expect(matchingMoves(begin('---1--;|uloulr|;------'))).toEqual([]);
});

test('a column shows a next tile if it has room for one, or will have when its goal breaks', () => {
  const shown = nextTiles(begin('------;|rur>o/|;------')).map((tile) => tile !== EMPTY);
  expect(shown).toEqual([true, true, true, true, false, false]);
});

test('flipping a mirror takes a turn, and locks nothing', () => {
  const state = begin('---;|/dr1;|ulu|;---', 'turns 9;locks 3');
  expect(legalMoves(state)).toContain('a1');
  const { after, events } = play(state, 'a1');
  expect(events).toEqual([{ type: 'flip', cell: 'a1' }]);
  expect([after.turns, formatBoard(after)]).toEqual([1, formatBoard(state)]);
  expect(play(after, 'b2').flights).toContain('a2 a1: rim');
  expect(play(state, 'b2').flights).toContain('a2 a1 b1 c1: lamp');
});

test('a gear turns the tiles on the gears beside it the other way, unless they are locked', () => {
  const dealt = begin('3---;|****|;|.*..|;----');
  const tiles = [...'uurd', ...'rLur'].map(
    (letter, cell) => 'urdl'.indexOf(letter.toLowerCase()) + (cell === 5 ? 8 : 0),
  );
  const { after, events } = play({ ...dealt, tiles }, 'b1');
  expect(events.map(({ type, cell, tile }) => `${type} ${cell} ${tile}`)).toEqual([
    'turn b1 r',
    'gear c1 u',
    'gear a1 l',
  ]);
  expect(formatBoard(after)).toBe('lrud/rLur');
});

test('a miss costs a turn, and locks tiles only where the stage says so', () => {
  const countLocked = (settings) =>
    play(begin('1--;|urd|;|dlu|;---', settings), 'a1').after.tiles.filter(isLocked).length;
  expect([countLocked('turns 9'), countLocked('turns 9;locks 2')]).toEqual([0, 2]);
});

test('a cell without a tile cannot be played', () => {
  expect(apply(begin('1---;|ulu#|;|drdr|;----'), 'd1').reason).toBe('d1 has no tile.');
});

describe('the end', () => {
  const ONE_SHOT = '1--;|rdr|;|ulu|;---';

  test('is a win when the last goal is met, even on the last turn', () => {
    const { after, events } = play(begin(ONE_SHOT, 'turns 1'), 'b2');
    expect(after).toMatchObject({ won: true, over: true, goalsLeft: 0 });
    expect(events.map(({ type }) => type)).not.toContain('bonus');
  });

  test('is a loss when the turns run out, or every tile is locked', () => {
    const lost = { won: false, over: true, goalsLeft: 1 };
    expect(play(begin(ONE_SHOT, 'turns 1'), 'a1').after).toMatchObject(lost);
    expect(play(begin(ONE_SHOT, 'turns 9;locks 6'), 'a1').after).toMatchObject(lost);
  });

  test('spends the turns left in a closing volley', () => {
    const { events, after } = play(begin(ONE_SHOT, 'turns 3'), 'b2');
    expect(events.slice(-2)).toMatchObject([
      { type: 'bonus', points: 200, flights: { length: 2 } },
      { type: 'end' },
    ]);
    expect(after.score).toBe(events.reduce((sum, { points = 0 }) => sum + points, 0));
  });

  test('gives stars for the turns left, and two at most after help', () => {
    const { stage } = begin(ONE_SHOT, 'turns 10;stars 3 6');
    expect([10, 8, 7, 5, 4].map((turns) => starsForWin(stage, turns, false))).toEqual([1, 1, 2, 2, 3]);
    expect([8, 7, 4].map((turns) => starsForWin(stage, turns, true))).toEqual([1, 2, 2]);
  });
});

test('a cascade that will not stop clears the whole board', () => {
  const state = { ...begin('1--;|rdr|;|ulu|;---'), tiles: [1, 2, 1, 0, 0, 0] };
  expect(launch(state, state.stage, [3, 4, 5], BOARD_CLEARING_WAVE - 1).cells).toHaveLength(3);
  expect(launch(state, state.stage, [3, 4, 5], BOARD_CLEARING_WAVE).cells).toHaveLength(6);
});

function checkArrivals(before, events) {
  const shown = new Map(
    nextTiles(before).map((tile, column) => ['abcdefghijklmnop'[column], formatTile(tile)]),
  );
  for (const [index, { type, arrivals }] of events.entries()) {
    if (type !== 'fall') continue;
    const { wave, flights = [] } = events[index + 1] ?? {};
    const matched = wave ? flights.map(({ path }) => path[0]) : [];
    for (const { cell, tile } of arrivals) {
      const expected = shown.get(cell[0]);
      if (expected) expect(tile).toBe(expected);
      else expect(matched).not.toContain(cell);
      shown.delete(cell[0]);
    }
  }
}

test('on any stage a move ends at rest, shown tiles land as shown, and unseen ones match nothing', () => {
  let waves = 0;
  const property = fc.property(stageTexts, choices, (stage, picks) => {
    const { record, states, events } = playGame({ mode: 'journey', stage, seed: 'any' }, picks);
    for (const [turn, moveEvents] of events.entries()) {
      const [before, after] = states.slice(turn);
      const clears = moveEvents.filter(({ type }) => type === 'clear');
      const flights = clears.flatMap((clear) => clear.flights);
      const hits = flights.reduce((sum, { end, breaks }) => sum + breaks.length + Number(end === 'lamp'), 0);
      waves = Math.max(waves, clears.length);
      expect(clears.length).toBeLessThanOrEqual(BOARD_CLEARING_WAVE + 1);
      expect(matchedCells(after)).toEqual([]);
      expect(after.goalsLeft).toBe(before.goalsLeft - hits);
      expect(after.won).toBe(after.goalsLeft === 0);
      expect(matchingMoves(before).includes(record.moves[turn])).toBe(clears.length > 0);
      if (!after.won)
        expect(after.tiles.map((tile) => tile !== EMPTY)).toEqual(after.stage.pieces.map(holdsTile));
      checkArrivals(before, moveEvents);
    }
    const stored = parseRecord(formatRecord(record));
    expect(replay(parseRecord(parseLink(formatLink(stored))))).toEqual(states.at(-1));
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
  expect(waves).toBeGreaterThan(3);
});
