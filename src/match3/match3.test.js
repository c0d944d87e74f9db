import { describe, expect, test } from 'vitest';
import { areNeighbours, Match3 } from './index.ts';

const at = (row, column) => ({ row, column });

/** Rows are joined by `/`. A digit is a kind, `.` is a gap and `#` is a hole. */
function gameOf(text, options) {
  const marks = text.split('/').map((row) => [...row]);
  const board = marks.map((row) => row.map((mark) => (/\d/.test(mark) ? Number(mark) : null)));
  const holes = marks.flatMap((each, row) =>
    each.flatMap((mark, column) => (mark === '#' ? at(row, column) : [])),
  );
  return new Match3({ kinds: 4, board, holes, ...options });
}

function textOf(game) {
  const markAt = (cell) => (game.has(cell) ? (game.at(cell)?.kind ?? '.') : '#');
  const rows = game.toArray().map((kinds, row) => kinds.map((_, column) => markAt(at(row, column))).join(''));
  return rows.join('/');
}

/** A `refill` that gives these kinds in order. */
const supplying =
  (...kinds) =>
  () =>
    kinds.shift();

const pathsOf = (movements) =>
  movements.map(({ from, to }) => `${from.row},${from.column} ${to.row},${to.column}`);

describe('dealing', () => {
  const deal = (seed) => new Match3({ rows: 8, columns: 7, kinds: 4, seed }).toArray();

  test('a seed decides the board, and a number is the same seed as its text', () => {
    expect(deal(7)).toEqual(deal('7'));
    expect(deal(undefined)).toEqual(deal(0));
    expect(deal(0.25)).not.toEqual(deal(0.5));
  });

  test.each([
    [3, 3, 2],
    [3, 3, 256],
    [2, 3, 5],
    [1, 4, 2],
    [9, 1, 40],
    [60, 60, 2],
  ])('%i × %i with %i kinds has no match, and both a turn and a swap', (rows, columns, kinds) => {
    for (let seed = 0; seed < 20; seed++) {
      const game = new Match3({ rows, columns, kinds, seed });
      expect(game.matches()).toEqual([]);
      expect(game.matchingTurns()).not.toEqual([]);
      expect(game.matchingSwaps()).not.toEqual([]);
    }
  });

  test('1 × 3, where no swap can match, has a turn', () => {
    expect(new Match3({ rows: 1, columns: 3, kinds: 6 }).matchingTurns()).toHaveLength(1);
  });

  test('every kind is about as common as the others', () => {
    const kinds = new Match3({ rows: 200, columns: 200, kinds: 4 }).toArray().flat();
    for (const kind of [0, 1, 2, 3])
      expect(kinds.filter((each) => each === kind).length / kinds.length).toBeCloseTo(0.25, 1.7);
  });

  test('a given board is kept as it is, with its matches, gaps and holes', () => {
    const game = gameOf('000/1.#');
    expect(game.toArray()).toEqual([
      [0, 0, 0],
      [1, null, null],
    ]);
    expect([game.rows, game.columns, game.kinds, game.cells.length]).toEqual([2, 3, 4, 5]);
    expect([at(1, 1), at(1, 2), at(2, 0), at(0, 0.5)].map((cell) => game.has(cell))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  const SIZE = { rows: 3, columns: 3, kinds: 3 };
  test.each([
    [undefined, 'options must be an object, not undefined.'],
    [{ ...SIZE, colums: 3 }, 'not "colums"'],
    [{ columns: 3, kinds: 3 }, 'rows must be a whole number from 1 to 256, not undefined.'],
    [{ ...SIZE, rows: '8' }, 'rows must be a whole number from 1 to 256, not "8".'],
    [{ ...SIZE, columns: 2.5 }, 'columns must be a whole number from 1 to 256, not 2.5.'],
    [{ ...SIZE, columns: 257 }, 'columns must be a whole number from 1 to 256, not 257.'],
    [{ ...SIZE, kinds: 1 }, 'kinds must be a whole number from 2 to 256, not 1.'],
    [{ ...SIZE, seed: Number.NaN }, 'seed must be text or a number, not NaN.'],
    [{ ...SIZE, seed: null }, 'seed must be text or a number, not null.'],
    [{ ...SIZE, refill: [1] }, 'refill must be a function, not a list.'],
    [{ ...SIZE, holes: at(0, 0) }, 'holes must be a list, not an object.'],
    [{ ...SIZE, holes: [at(3, 0)] }, 'The hole { row: 3, column: 0 } is off the board.'],
    [{ ...SIZE, rows: 2, columns: 2 }, 'No move is possible'],
    [{ ...SIZE, holes: [at(0, 0), at(1, 1), at(2, 2)] }, 'No move is possible'],
    [{ kinds: 3, board: '012' }, 'board must be a list, not "012".'],
    [{ kinds: 3, board: [] }, 'board[0] must be a list, not undefined.'],
    [{ kinds: 3, board: [0, 1] }, 'board[0] must be a list, not 0.'],
    [{ kinds: 3, board: [[0, 1], [2]] }, 'board[1].length must be 2, not 1.'],
    [{ kinds: 3, board: [[0, 3]] }, 'board[0][1] must be a whole number from 0 to 2, not 3.'],
    [{ kinds: 3, board: [Array(2)] }, 'board[0][0] must be a whole number from 0 to 2, not undefined.'],
    [{ kinds: 3, board: [[0]], rows: 2 }, 'board.length must be 2, not 1.'],
    [{ kinds: 3, board: [[0]], holes: [at(0, 0)] }, 'The cell { row: 0, column: 0 } is a hole.'],
  ])('%j is refused', (options, message) => {
    expect(() => new Match3(options)).toThrow(message);
  });
});

describe('changing tiles', () => {
  test('a tile keeps its id and data as it turns, is set and is swapped', () => {
    const game = gameOf('31/22');
    const tile = game.at(at(0, 0));
    tile.data = 'sprite';
    expect(game.turn(at(0, 0)).kind).toBe(0);
    game.set(at(0, 0), 3);
    expect(pathsOf(game.swap(at(0, 0), at(1, 1)))).toEqual(['0,0 1,1', '1,1 0,0']);
    expect(game.at(at(1, 1))).toBe(tile);
    expect(tile).toEqual({ id: 1, kind: 3, locked: false, data: 'sprite' });
  });

  test('`set` changes a locked tile, and makes a new one in a gap', () => {
    const game = gameOf('0.');
    game.lock(at(0, 0));
    expect(game.set(at(0, 0), 2)).toMatchObject({ id: 1, kind: 2, locked: true });
    expect(game.set(at(0, 1), 3)).toMatchObject({ id: 2, kind: 3, locked: false });
  });

  test('a locked tile has no move until it is unlocked', () => {
    const game = gameOf('1101');
    game.lock(at(0, 2));
    expect([game.matchingTurns(), game.matchingSwaps()]).toEqual([[], []]);
    game.unlock(at(0, 2));
    expect([game.matchingTurns(), game.matchingSwaps()]).toEqual([[at(0, 2)], [[at(0, 2), at(0, 3)]]]);
  });

  test('`lockRandom` locks each tile once, and then nothing', () => {
    const game = gameOf('0#1.2');
    const columns = Array.from({ length: 4 }, () => game.lockRandom()?.column);
    expect(columns.toSorted()).toEqual([0, 2, 4, undefined]);
  });

  test('neighbours share a side', () => {
    const others = [at(0, 1), at(1, 2), at(1, 1), at(0, 0), at(1, 3)];
    expect(others.map((cell) => areNeighbours(at(1, 1), cell))).toEqual([true, true, false, false, false]);
  });

  const [LOCKED, FREE, GAP, HOLE, OFF] = [0, 1, 2, 3, 4].map((column) => at(0, column));
  test.each([
    ['at', [OFF], 'The cell { row: 0, column: 4 } is off the board.'],
    ['at', [at(-1, 0)], '{ row: -1, column: 0 } is off'],
    ['at', [at(0, 0.5)], '{ row: 0, column: 0.5 } is off'],
    ['at', [0, 0], 'A cell must be an object, not 0.'],
    ['turn', [LOCKED], 'The cell { row: 0, column: 0 } is locked.'],
    ['turn', [GAP], 'The cell { row: 0, column: 2 } has no tile.'],
    ['turn', [HOLE], 'has no tile'],
    ['swap', [FREE, LOCKED], 'is locked'],
    ['swap', [FREE, GAP], 'has no tile'],
    ['swap', [FREE, OFF], 'is off the board'],
    ['set', [HOLE, 0], 'is a hole'],
    ['set', [GAP, 4], 'kind must be a whole number from 0 to 3, not 4.'],
    ['lock', [GAP], 'has no tile'],
    ['unlock', [OFF], 'is off the board'],
    ['remove', [[FREE, OFF]], 'is off the board'],
    ['remove', [FREE], 'The cells to remove must be a list or a Set, not an object.'],
    ['has', [{ row: '1', column: '2' }], 'A cell\'s row must be a number, not "1".'],
    ['at', [{ row: 1, col: 2 }], "A cell's column must be a number, not undefined."],
    ['shuffle', ['slide'], 'move must be "swap" or "turn", not "slide".'],
    ['shuffle', [], 'No shuffle was found with a move and no match.'],
    ['save', [true], 'saveData must be a function, not true.'],
  ])('%s of %j throws, and changes nothing', (method, args, message) => {
    const game = gameOf('01.#');
    game.lock(LOCKED);
    const before = game.save();
    expect(() => game[method](...args)).toThrow(message);
    expect(game.save()).toEqual(before);
  });
});

test.each([
  ['000', ['line 3 3']],
  ['0/0/0/0/0', ['line 5 5']],
  ['000/0../0..', ['L 3 5']],
  ['..0/..0/000', ['L 3 5']],
  ['00000/..0../..0..', ['T 5 7']],
  ['0../000/0..', ['T 3 5']],
  ['.0./000/.0.', ['cross 3 5']],
  ['000/000/000', ['cross 3 9']],
  ['0.0/000/0.0', ['T 3 7']],
  ['000/000', ['line 3 3', 'line 3 3']],
  ['000../..000', ['line 3 3', 'line 3 3']],
  ['000111', ['line 3 3', 'line 3 3']],
  ['000/0..', ['line 3 3']],
  ['00#0/..../####', []],
  ['100/021', []],
])('the matches in %s, by shape, length and cells, are %j', (text, expected) => {
  const matches = gameOf(text).matches();
  expect(matches.map(({ shape, length, cells }) => `${shape} ${length} ${cells.length}`)).toEqual(expected);
});

test('the largest board of one kind is one match', () => {
  const board = Array.from({ length: 256 }, () => Array(256).fill(0));
  const matches = new Match3({ kinds: 1, board }).matches();
  expect(matches.map(({ cells }) => cells.length)).toEqual([256 * 256]);
});

describe('removing, falling and refilling', () => {
  test('`remove` takes a locked tile, and skips gaps, holes and repeats', () => {
    const game = gameOf('01.#');
    const tile = game.lock(at(0, 0));
    expect(game.remove([at(0, 0), at(0, 0), at(0, 2), at(0, 3)])).toEqual([tile]);
    expect(textOf(game)).toBe('.1.#');
  });

  test('tiles fall past holes, and new ones come from above the board', () => {
    const game = gameOf('0#/1./#./.2/.#', { refill: supplying(3, 2, 1, 0) });
    expect(pathsOf(game.fall())).toEqual(['1,0 4,0', '0,0 3,0']);
    expect(pathsOf(game.refill())).toEqual(['-1,0 1,0', '-2,0 0,0', '-1,1 2,1', '-2,1 1,1']);
    expect(textOf(game)).toBe('2#/30/#1/02/1#');
  });

  test('`refill` before `fall` fills the gaps where they are', () => {
    const game = gameOf('./0/.', { refill: supplying(1, 2) });
    game.refill();
    expect([textOf(game), game.fall()]).toEqual(['2/0/1', []]);
  });

  test.each([4, -1, 0.5, '1', null, undefined])('a refill that gives %j places no tile', (kind) => {
    const game = gameOf('..', { refill: supplying(0, kind, 1, 2) });
    const before = game.save();
    expect(() => game.refill()).toThrow('The kind from refill must be a whole number from 0 to 3');
    expect(game.save()).toEqual(before);
    expect(game.refill()).toHaveLength(2);
  });
});

describe('a cascade', () => {
  test('pauses after each wave', () => {
    const game = gameOf('123/000', { refill: supplying(2, 2, 2, 0, 1, 0) });
    const steps = [];
    for (const { number, matches, removed, fallen, added } of game.cascade())
      steps.push([number, matches[0].kind, removed[0].cell, fallen.length, added.length, textOf(game)]);
    expect(steps).toEqual([
      [1, 0, at(1, 0), 3, 3, '222/123'],
      [2, 2, at(0, 0), 0, 3, '010/123'],
    ]);
  });

  test('removes the cells that the game chooses', () => {
    const game = gameOf('0001', { refill: supplying(1, 2, 3) });
    const [wave, ...others] = game.cascade(([match]) => [...match.cells.slice(1), at(0, 3)]);
    expect([wave.removed.map(({ tile }) => tile.id), others, textOf(game)]).toEqual([[2, 3, 4], [], '0123']);
  });

  test('settles gaps, even with no match', () => {
    const game = gameOf('0#/.1', { refill: () => 2 });
    expect([...game.cascade()].map(({ matches }) => matches)).toEqual([[]]);
    expect([textOf(game), [...game.cascade()]]).toEqual(['2#/01', []]);
  });

  test.each([
    ['a constant refill', { refill: () => 0 }, undefined],
    ['one kind', { kinds: 1 }, undefined],
    ['a game that removes nothing', {}, () => []],
  ])('is stopped if %s makes it endless', (_, options, choose) => {
    const game = gameOf('000', options);
    expect(() => [...game.cascade(choose)]).toThrow('The cascade has not ended after 1000 waves.');
    expect(textOf(game)).toBe('000');
  });
});

test.each([
  [3, 3, 2],
  [3, 3, 6],
  [1, 6, 3],
  [8, 8, 2],
  [8, 8, 30],
  [40, 40, 2],
  [100, 100, 3],
])('a dealt %i × %i board with %i kinds can be shuffled', (rows, columns, kinds) => {
  for (let seed = 0; seed < 10; seed++) {
    const game = new Match3({ rows, columns, kinds, seed });
    game.shuffle('turn');
    expect([game.matches().length, game.matchingTurns().length > 0]).toEqual([0, true]);
    game.shuffle();
    expect([game.matches().length, game.matchingSwaps().length > 0]).toEqual([0, true]);
  }
});

test.each(['000/000/000', '012/301', '...'])('a shuffle of %s gives up, and changes nothing', (text) => {
  const game = gameOf(text);
  const before = game.save();
  expect(() => game.shuffle()).toThrow('No shuffle was found');
  expect(game.save()).toEqual(before);
});

describe('saves', () => {
  test('keep only the data that the game asks for', () => {
    const game = gameOf('01');
    game.at(at(0, 0)).data = { sprite: game, bomb: true };
    expect(Match3.restore(game.save()).at(at(0, 0)).data).toBeUndefined();
    const restored = Match3.restore(game.save((tile) => tile.data?.bomb));
    expect(restored.cells.map((cell) => restored.at(cell).data)).toEqual([true, undefined]);
  });

  test('never reuse the id of a removed tile, and take `refill` again', () => {
    const game = gameOf('012');
    game.remove([at(0, 2)]);
    const [{ tile }] = Match3.restore(game.save(), { refill: () => 3 }).refill();
    expect(tile).toMatchObject({ id: 4, kind: 3 });
  });

  const SAVED = gameOf('01').save();
  const withTile = (change) => ({
    ...SAVED,
    board: [[SAVED.board[0][0], { ...SAVED.board[0][1], ...change }]],
  });
  test.each([
    [null, 'The save must be an object, not null.'],
    ['{"format":1}', 'The save must be an object, not "{"format":1}".'],
    [{ ...SAVED, format: 2 }, 'The save is from a newer version of Tileturn (format 2).'],
    ...Object.keys(SAVED).map((name) => [
      { ...SAVED, [name]: undefined },
      `The save is damaged: ${name} must be`,
    ]),
    [{ ...SAVED, rolls: -1 }, 'rolls must be'],
    [{ ...SAVED, board: [...SAVED.board, [null]] }, 'board[1].length must be 2, not 1.'],
    [{ ...SAVED, board: [[0, 1]] }, 'A tile must be an object, not 0.'],
    [{ ...SAVED, holes: [at(0, 0)] }, 'is a hole'],
    [withTile({ id: 1 }), 'id must be unique, not 1.'],
    [withTile({ id: 3 }), 'id must be a whole number from 1 to 2, not 3.'],
    [withTile({ kind: 4 }), 'board[0][1] must be a whole number from 0 to 3, not 4.'],
    [withTile({ kind: null }), 'kind must be a whole number, not null.'],
    [withTile({ locked: 1 }), 'locked must be true or false, not 1.'],
  ])('damaged save %$ is refused', (saved, message) => {
    expect(() => Match3.restore(saved)).toThrow(message);
  });
});

test('a save shares no data with the game that made it, or with those restored from it', () => {
  const game = new Match3({ kinds: 1, board: [[0]] });
  game.at(at(0, 0)).data = { ice: 2 };
  const saved = game.save(({ data }) => data);
  for (const each of [game, Match3.restore(saved)]) each.at(at(0, 0)).data.ice--;
  expect(saved.board[0][0].data).toEqual({ ice: 2 });
});

test('the cells to remove may be in a Set', () => {
  const game = new Match3({ kinds: 2, board: [[0, 1]] });
  expect(game.remove(new Set(game.cells)).map(({ kind }) => kind)).toEqual([0, 1]);
});
