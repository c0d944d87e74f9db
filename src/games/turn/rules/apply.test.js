import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choices, countUpTo, playGame, SEEDED, setups } from '../../../../test/support/games.js';
import { apply, formatBoard, legalMoves, matchingMoves, start } from './index.ts';
import { nextTiles } from './new-tiles.ts';
import { formatTile } from './tile.ts';

const custom = (fields) => start({ mode: 'custom', seed: 's', ...fields });
const ofType = (events, type) => events.filter((event) => event.type === type);

/** Found from the text alone, so that it shares nothing with the rules' own search. */
function hasMatch(state) {
  const rows = formatBoard(state).toLowerCase().split('/');
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''));
  return [...rows, ...columns].some((line) => /(.)\1\1/.test(line));
}

function arrivalsByColumn(moves) {
  const columns = {};
  for (const { cell, tile } of ofType(moves.flat(), 'fall').flatMap((event) => event.arrivals)) {
    columns[cell[0]] = (columns[cell[0]] ?? '') + tile.toLowerCase();
  }
  return columns;
}

/** Pearson's statistic for counts that should all be equal. */
function chiSquare(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

describe('any game', () => {
  test('starts with no match and a matching move', () => {
    const property = fc.property(setups, (setup) => {
      const state = start(setup);
      expect(hasMatch(state)).toBe(false);
      expect(matchingMoves(state)).not.toHaveLength(0);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  test('settles after every move, as plain data, and is over just when no move is legal', () => {
    const property = fc.property(setups, choices, (setup, picks) => {
      const { states } = playGame(setup, picks);
      expect(states.some(hasMatch)).toBe(false);
      const last = states.at(-1);
      expect(JSON.parse(JSON.stringify(last))).toEqual(last);
      expect(last.over).toBe(legalMoves(last).length === 0);
    });
    fc.assert(property, SEEDED);
  });

  test('lists as matching just the moves that clear, and leaves the given state alone', () => {
    const property = fc.property(setups, choices, (setup, picks) => {
      const state = playGame(setup, picks.slice(0, 5)).states.at(-1);
      const copy = structuredClone(state);
      const clearing = legalMoves(state).filter((move) => apply(state, move).state.score > state.score);
      expect(matchingMoves(state)).toEqual(clearing);
      expect(state).toEqual(copy);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('deals each column the same tiles, in whatever order it is played', () => {
    const property = fc.property(setups, choices, choices, (setup, picks, otherPicks) => {
      const first = arrivalsByColumn(playGame(setup, picks).events);
      const second = arrivalsByColumn(playGame(setup, otherPicks).events);
      for (const [column, tiles] of Object.entries(first)) {
        const others = second[column] ?? '';
        expect(tiles.slice(0, others.length)).toBe(others.slice(0, tiles.length));
      }
    });
    fc.assert(property, SEEDED);
  });

  test('drops the tile that the next-tile row showed, lock and all', () => {
    const { states, events } = playGame(
      { mode: 'levels', seed: 'next' },
      countUpTo(150).map((n) => 5 * n + 1),
    );
    const landed = events.flatMap((move, turn) => {
      const arrivals = ofType(move, 'fall').flatMap((event) => event.arrivals);
      return nextTiles(states[turn]).flatMap((shown, column) => {
        const first = arrivals.find(({ cell }) => cell[0] === 'abcdefg'[column]);
        return first ? [{ shown: formatTile(shown), tile: first.tile }] : [];
      });
    });
    expect(landed.map(({ tile }) => tile)).toEqual(landed.map(({ shown }) => shown));
    expect(landed.some(({ tile }) => /[A-Z]/.test(tile))).toBe(true);
  });
});

describe('a miss', () => {
  // Turning a1 misses, and leaves seven tiles free.
  const board = 'uRD/dlu/rdl';
  const lockedBy = (seed) => ofType(apply(custom({ seed, board }), 'a1').events, 'lock')[0].cells;

  test('locks every free tile, and every set of five, equally often', () => {
    const cells = new Map();
    const sets = new Map();
    const count = (map, key) => map.set(key, (map.get(key) ?? 0) + 1);
    for (const index of countUpTo(10_000)) {
      const picked = lockedBy(`seed ${index}`);
      for (const cell of picked) count(cells, cell);
      count(sets, picked.toSorted().join());
    }
    expect([...cells.keys()].sort()).toEqual(['a1', 'a2', 'a3', 'b2', 'b3', 'c2', 'c3']);
    expect(sets.size).toBe(21);
    // The 99.9th percentiles for 6 and 20 degrees of freedom.
    expect(chiSquare([...cells.values()])).toBeLessThan(22.5);
    expect(chiSquare([...sets.values()])).toBeLessThan(45.3);
  });

  test('locks evenly far along one seed’s stream too', () => {
    const state = custom({ board, locks: 1 });
    const counts = {};
    for (const lockRolls of countUpTo(7000)) {
      const [cell] = ofType(apply({ ...state, lockRolls }, 'a1').events, 'lock')[0].cells;
      counts[cell] = (counts[cell] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(7);
    expect(chiSquare(Object.values(counts))).toBeLessThan(22.5);
  });

  test('locks all that remain, and ends the game', () => {
    const { state, events } = apply(custom({ board: 'uRD/DLU/RDl' }), 'a1');
    expect(formatBoard(state)).toBe('RRD/DLU/RDL');
    expect(state.over).toBe(true);
    expect(events.at(-1)).toEqual({ type: 'end' });
    expect(apply(state, 'a1')).toMatchObject({ ok: false, reason: 'The game is over.' });
  });

  test('locks nothing when locks is 0', () => {
    expect(apply(custom({ board, locks: 0 }), 'a1').events).toEqual([
      { type: 'turn', cell: 'a1', tile: 'r' },
    ]);
  });
});

describe('levels', () => {
  const games = countUpTo(60).map((index) =>
    playGame(
      { mode: 'levels', seed: `${index}` },
      countUpTo(60).map((n) => 5 * n + 1),
    ),
  );

  test('rise every 60 tiles', () => {
    for (const { states, events } of games) {
      const cleared = ofType(events.flat(), 'clear').flatMap((event) => event.cells).length;
      expect(states.at(-1).level).toBe(1 + Math.floor(cleared / 60));
      expect(ofType(events.flat(), 'level').at(-1).level).toBe(states.at(-1).level);
    }
  });

  test.each([1, 2, 5, 8])('lock new tiles by the level when the move began: level %i', (level) => {
    const tiles = games
      .flatMap(({ states, events }) => events.filter((_, turn) => states[turn].level === level))
      .flatMap((move) => ofType(move, 'fall').flatMap((event) => event.arrivals));
    const share = tiles.filter(({ tile }) => /[A-Z]/.test(tile)).length / tiles.length;
    const chance = 0.05 * (level - 1);
    expect(Math.abs(share - chance)).toBeLessThanOrEqual(
      4 * Math.sqrt((chance * (1 - chance)) / tiles.length),
    );
  });
});

describe('a move', () => {
  const turning = custom({ board: 'uRd/dlu/rdl' });
  const swapping = custom({ board: 'uur/dlu/Rdl', action: 'swap' });

  test.each([
    [turning, 'b1', 'b1 is locked.'],
    [turning, 'd1', 'd1 is off the board, which runs from a1 to c3.'],
    [turning, 'a0', 'a0 is off the board'],
    [turning, 'a4', 'a4 is off the board'],
    [turning, 'a1 1', '"a1 1" is not a move'],
    [turning, 'a1-a2', 'Name one cell to turn'],
    [turning, '', '"" is not a move'],
    [turning, undefined, 'undefined is not a move'],
    [turning, 'x'.repeat(1e6), `"${'x'.repeat(24)}…" is not a move`],
    [swapping, 'a1', 'Name two cells to swap'],
    [swapping, 'c1-a2', 'c1 and a2 are not neighbours.'],
    [swapping, 'a1-a1', 'not neighbours'],
    [swapping, 'a2-a3', 'a3 is locked.'],
    [swapping, 'a2-b2', 'Swapping a2 and b2 makes no match.'],
  ])('is refused with its cause: %#', (state, move, reason) => {
    expect(apply(state, move)).toMatchObject({ ok: false, reason: expect.stringContaining(reason) });
  });

  test('is refused with a code and values, for a page to translate', () => {
    const puzzle = start({ mode: 'puzzle', board: '.u/ur' });
    const stage = start({ mode: 'journey', seed: '', stage: 'turns 5;+1---+;|....|;|....|;|...o|;+----+' });
    const refusals = [
      [turning, '', 'not-a-turn', { move: '""' }],
      [turning, 'a'.repeat(500), 'not-a-turn', {}],
      [turning, 'z9', 'cell-off-board', { name: 'z9' }],
      [swapping, 'a1', 'not-a-swap', { move: '"a1"' }],
      [swapping, 'a2-a3', 'cell-locked', { name: 'a3' }],
      [swapping, 'a1-c1', 'not-neighbours', { names: ['a1', 'c1'] }],
      [swapping, 'a2-b2', 'swap-no-match', { names: ['a2', 'b2'] }],
      [puzzle, 'a1', 'cell-empty', { name: 'a1' }],
      [stage, 'd3', 'cell-not-tile', { name: 'd3' }],
      [{ ...turning, over: true }, 'a1', 'game-over', {}],
    ];
    for (const [state, move, code, values] of refusals)
      expect(apply(state, move)).toMatchObject({ ok: false, code, values });
  });

  test('reads the same however it is typed', () => {
    for (const move of ['A1', ' a1\n', 'a 1']) expect(apply(turning, move)).toEqual(apply(turning, 'a1'));
    for (const move of ['C2-C1', 'c1 – c2']) expect(apply(swapping, move)).toEqual(apply(swapping, 'c1-c2'));
    expect(apply(swapping, 'C2-C1').move).toBe('c1-c2');
  });

  test('ends a swap game when no swap would match', () => {
    const before = custom({ board: 'uur/dlu/Rdl', action: 'swap', faces: 6, supply: ['x', 'y', 'x'] });
    expect(before.over).toBe(false);
    expect(apply(before, 'c1-c2').state.over).toBe(true);
  });

  test('draws on the seeded stream, from its start, once the supply is used up', () => {
    const board = 'lur/duu/rdl';
    const plain = custom({ board });
    const supplied = custom({ board, supply: ['', 'D', ''] });
    expect(formatTile(nextTiles(supplied)[1])).toBe('D');
    expect(nextTiles({ ...supplied, dealt: [0, 1, 0] })).toEqual(nextTiles(plain));
  });
});
