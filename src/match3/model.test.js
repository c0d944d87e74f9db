// Plays random steps on random boards, and compares the toolkit with a slow, plain model of it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchedCells } from '../games/turn/rules/matches.ts';
import { EMPTY, locked } from '../games/turn/rules/tile.ts';
import { areNeighbours, Match3 } from './index.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 16, numRuns: 200 });

const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const side = fc.integer({ min: 1, max: 7 });

/** Any board at all: with matches, gaps, holes and locks. */
const games = fc.tuple(side, side, fc.integer({ min: 1, max: 4 })).chain(([rows, columns, kinds]) => {
  const square = fc.record({
    kind: fc.nat(kinds - 1),
    type: fc.constantFrom('gap', 'hole', 'locked', ...Array(12).fill('free')),
  });
  return fc.tuple(listOf(listOf(fc.noBias(square), columns), rows), fc.nat()).map(([squares, seed]) => {
    const cellsOf = (wanted) =>
      squares.flatMap((each, row) =>
        each.flatMap(({ type }, column) => (type === wanted ? { row, column } : [])),
      );
    const board = squares.map((row) => row.map(({ kind, type }) => (/gap|hole/.test(type) ? null : kind)));
    const game = new Match3({ kinds, board, seed, holes: cellsOf('hole') });
    for (const cell of cellsOf('locked')) game.lock(cell);
    return game;
  });
});

const nameOf = ({ row, column }) => `${row},${column}`;
const copyOf = (game) => Match3.restore(JSON.parse(JSON.stringify(game.save())));
const tilesOf = (game) =>
  new Map(game.cells.filter((cell) => game.at(cell)).map((cell) => [nameOf(cell), game.at(cell)]));

/** The names of every three cells in a line that have one kind. */
function triplesIn(game) {
  const kinds = game.toArray();
  return game.cells
    .flatMap(({ row, column }) => [
      [0, 1, 2].map((step) => ({ row, column: column + step })),
      [0, 1, 2].map((step) => ({ row: row + step, column })),
    ])
    .filter((cells) => {
      const [first, second, third] = cells.map(({ row, column }) => kinds[row]?.[column]);
      return first !== null && first === second && first === third;
    })
    .map((cells) => cells.map(nameOf));
}

function groupsIn(game) {
  let groups = [];
  for (const triple of triplesIn(game)) {
    const joined = groups.filter((group) => group.some((name) => triple.includes(name)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...new Set([triple, ...joined].flat())]];
  }
  return groups.map((group) => group.toSorted().join(' ')).toSorted();
}

test('a match is the triples that share cells', () => {
  check(games, (game) => {
    const matches = game.matches();
    expect(matches.map(({ cells }) => cells.map(nameOf).join(' ')).toSorted()).toEqual(groupsIn(game));
    for (const { kind, cells, shape, length } of matches) {
      expect(cells.filter((cell) => game.at(cell).kind !== kind)).toEqual([]);
      expect(shape === 'line').toBe(cells.length === length);
    }
  });
});

test('Turn’s rules match the same cells', () => {
  check(games, (game) => {
    const { rows, columns } = game;
    const tiles = game
      .save()
      .board.flat()
      .map((tile) => (tile?.locked ? locked(tile.kind) : (tile?.kind ?? EMPTY)));
    const cells = game
      .matches()
      .flatMap((match) => match.cells.map(({ row, column }) => row * columns + column));
    expect(cells.toSorted((a, b) => a - b)).toEqual(matchedCells({ rows, columns, tiles }));
  });
});

test('the matching moves are those that put a moved tile in a triple', () => {
  check(games, (game) => {
    const matchesAfter = (method, ...cells) => {
      const copy = copyOf(game);
      copy[method](...cells);
      return triplesIn(copy).some((triple) => cells.some((cell) => triple.includes(nameOf(cell))));
    };
    const free = game.cells.filter((cell) => game.at(cell)?.locked === false);
    const swaps = free
      .flatMap((first, index) => free.slice(index + 1).map((second) => [first, second]))
      .filter(
        ([first, second]) => areNeighbours(first, second) && game.at(first).kind !== game.at(second).kind,
      );
    expect(game.matchingTurns()).toEqual(free.filter((cell) => matchesAfter('turn', cell)));
    expect(game.matchingSwaps()).toEqual(swaps.filter((cells) => matchesAfter('swap', ...cells)));
  });
});

test('falling keeps each column’s tiles in order, with its gaps on top', () => {
  check(games, (game) => {
    const columns = () =>
      Array.from({ length: game.columns }, (_, column) =>
        game.cells.filter((cell) => cell.column === column).map((cell) => game.at(cell)),
      );
    const expected = columns().map((tiles) => [...tiles.filter((tile) => !tile), ...tiles.filter(Boolean)]);
    game.fall();
    expect(columns()).toEqual(expected);
  });
});

/** Moves tiles on a map of cells, as a game would move its sprites. */
function follow(shown, movements) {
  for (const { tile, from } of movements.filter(({ from }) => from.row >= 0)) {
    expect(shown.get(nameOf(from))).toBe(tile);
    shown.delete(nameOf(from));
  }
  for (const { tile, to } of movements) {
    expect(shown.has(nameOf(to))).toBe(false);
    shown.set(nameOf(to), tile);
  }
}

test('a picture that follows each wave’s results shows the board', () => {
  check(games, (game) => {
    const shown = tilesOf(game);
    const ids = [...shown.values()].map(({ id }) => id);
    for (const { number, removed, fallen, added } of game.cascade()) {
      for (const { cell } of removed) shown.delete(nameOf(cell));
      follow(shown, fallen);
      follow(shown, added);
      ids.push(...added.map(({ tile }) => tile.id));
      expect([shown, shown.size]).toEqual([tilesOf(game), game.cells.length]);
      if (number === 5) break;
    }
    expect(new Set(ids).size).toBe(ids.length);
  });
});

test('a shuffle moves only unlocked tiles, and leaves a move and no match, or else changes nothing', () => {
  let successes = 0;
  check(games, fc.constantFrom('swap', 'turn'), (game, move) => {
    // Few kinds can seldom be shuffled, and finding that out is slow.
    fc.pre(game.kinds > 2);
    const shown = tilesOf(game);
    const before = game.save();
    let movements;
    try {
      movements = game.shuffle(move);
    } catch (error) {
      expect([error.message, game.save()]).toEqual([expect.stringContaining('No shuffle'), before]);
      return;
    }
    successes++;
    follow(shown, movements);
    expect([shown, triplesIn(game), movements.filter(({ tile }) => tile.locked)]).toEqual([
      tilesOf(game),
      [],
      [],
    ]);
    expect(move === 'swap' ? game.matchingSwaps() : game.matchingTurns()).not.toEqual([]);
  });
  expect(successes).toBeGreaterThan(60);
});

test('a restored game goes on exactly as the original does', () => {
  const steps = {
    lock: (game) => game.lockRandom(),
    remove: (game) => game.remove(game.cells.slice(-3)),
    fall: (game) => game.fall(),
    refill: (game) => game.refill(),
    wave: (game) => game.cascade().next(),
  };
  check(games, fc.array(fc.constantFrom(...Object.values(steps))), (game, chosen) => {
    for (const step of chosen) {
      const copy = copyOf(game);
      expect([step(copy), copy.save()]).toEqual([step(game), game.save()]);
    }
  });
});
