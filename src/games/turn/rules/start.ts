import { roll, streamKey } from '../../../core/random.ts';
import { columnOf, type Grid } from './grid.ts';
import { dealStage } from './journey/deal.ts';
import { parseStage } from './journey/parse-stage.ts';
import { STANDARD, standardOf } from './modes.ts';
import type { Position } from './moves.ts';
import { hasMatchingMove, isOver } from './moves-left.ts';
import { parseBoard } from './parse-board.ts';
import { checkSetup } from './setup.ts';
import type { Setup, State } from './state.ts';
import { parseTile, type Tile } from './tile.ts';

/** Deals boards without a match until one offers a matching move. */
function dealBoard(seed: string, shape: Omit<Position, 'tiles'>): Grid {
  const { rows, columns, faces } = shape;
  const key = streamKey(seed, 'board');
  const allFaces = [...Array(faces).keys()];
  let rolls = 0;
  for (;;) {
    const tiles: Tile[] = [];
    for (let cell = 0; cell < rows * columns; cell++) {
      const completes = (face: number, step: number): boolean =>
        tiles[cell - step] === face && tiles[cell - 2 * step] === face;
      // The row and the column rule out a face each at most, so one of three or more is always left.
      const allowed = allFaces.filter(
        (face) => !completes(face, columns) && !(columnOf(shape, cell) >= 2 && completes(face, 1)),
      );
      tiles.push(allowed[roll(key, rolls++, allowed.length)] ?? 0);
    }
    if (hasMatchingMove({ ...shape, tiles })) return { rows, columns, tiles };
  }
}

/** The part of a first state that depends on the mode. */
type Opening = Grid & Pick<State, 'locks' | 'stage' | 'won' | 'goalsLeft'>;

function openStage(seed: string, text: string): Opening {
  const { stage, grid, locks } = parseStage(text);
  return { ...dealStage(seed, grid, stage), locks, stage, won: false, goalsLeft: stage.goals };
}

function openBoard(setup: Setup, { faces, action }: Pick<State, 'faces' | 'action'>): Opening {
  const { mode, seed, board, rows = STANDARD.rows, columns = STANDARD.columns } = setup;
  const grid = board
    ? parseBoard(board, faces, mode === 'puzzle')
    : dealBoard(seed, { rows, columns, faces, action });
  return { ...grid, locks: setup.locks ?? standardOf(mode).locks };
}

/** The first state of a game. Throws an Error naming the bad field. */
export function start(input: Setup): State {
  const setup = checkSetup(input);
  const { mode = 'levels', seed, faces = STANDARD.faces, action = STANDARD.action, supply = [] } = setup;
  const opening = setup.stage ? openStage(seed, setup.stage) : openBoard(setup, { faces, action });
  const columnKeys = Array.from({ length: opening.columns }, (_, column) =>
    streamKey(seed, `column ${column}`),
  );
  return {
    ...opening,
    mode,
    faces,
    action,
    score: 0,
    turns: 0,
    cleared: 0,
    level: 1,
    over: isOver({ ...opening, faces, action }),
    source: {
      supply: supply.map((letters) => [...letters].map(parseTile)),
      columnKeys,
      lockKey: streamKey(seed, 'locks'),
    },
    dealt: columnKeys.map(() => 0),
    lockRolls: 0,
  };
}
