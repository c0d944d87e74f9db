// Grows a puzzle backwards from the empty board, one turn of par at a time. A long board built in one go nearly
// always has a short cut, so each step tries several moves, proves each, and keeps the best.
import type { Work } from '../../../../../core/pausable-work.ts';
import { countTiles, formatBoard, freeCells, type Grid } from '../../../rules/grid.ts';
import { QuickSolver } from './quick-solver.ts';
import type { SeededRandom } from './random.ts';
import { reverseMove, type Style, toDraft, toGrid, trim } from './reverse-move.ts';
import { measure, type PuzzleStats, startPuzzle } from './stats.ts';

export interface Recipe extends Style {
  readonly columns: readonly [least: number, most: number];
  readonly mostTiles: (par: number) => number;
  /** Shortest solutions, counting every order of the same turns. */
  readonly mostSolutions: (par: number) => number;
  /** What the finished puzzle promises. */
  readonly theme: (puzzle: PuzzleStats) => boolean;
  /** What must hold on the way, so that a hopeless puzzle is dropped while it is still cheap to search. */
  readonly isPromising?: (puzzle: PuzzleStats) => boolean;
  /** Steers a growing puzzle towards the theme. */
  readonly bonus: (puzzle: PuzzleStats) => number;
}

/** How much search a puzzle may have. */
export interface Effort {
  /** By the par of the step being taken. */
  readonly mostFreeTiles: (par: number) => number;
  /** A step chooses among this many good moves. */
  readonly choices: number;
  /** For the lower bound, over all the boards that one puzzle tries. */
  readonly solverSteps: number;
}

const MOST_TRIES = 100;

/** How many steps a puzzle may take for each turn of par, counting those that it takes back. */
const STEPS_PER_TURN = 2;

/** One idea, and a par that comes from thinking: at most one turn, or one in four, spins a tile further. */
export function isClean({ ideas, spins, par }: PuzzleStats): boolean {
  return ideas.length === 1 && spins <= Math.max(1, par / 4);
}

/** How much neighbouring columns differ in height. A heap is easier to read than towers, and its tiles interact more. */
function raggedness(grid: Grid): number {
  const heights = toDraft(grid).map((column) => column.length);
  return heights.reduce((sum, height, column) => sum + Math.abs(height - (heights[column - 1] ?? height)), 0);
}

function quality(puzzle: PuzzleStats, recipe: Recipe): number {
  const depth = puzzle.trappedTurns + (puzzle.greedyClears ? 0 : 0.5);
  const clutter = 1.5 * puzzle.spins + 1.5 * Math.log2(puzzle.solutions) + raggedness(puzzle.state) / 4;
  return depth - clutter + recipe.bonus(puzzle);
}

interface Growth {
  readonly recipe: Recipe;
  readonly effort: Effort;
  readonly finalPar: number;
  readonly solver: QuickSolver;
  readonly random: SeededRandom;
}

function measureIfGood(grid: Grid, par: number, { recipe, effort, solver }: Growth): PuzzleStats | undefined {
  if (countTiles(grid) > recipe.mostTiles(par) || freeCells(grid).length > effort.mostFreeTiles(par))
    return undefined;
  const state = startPuzzle(formatBoard(grid));
  const solutions = solver.solutions(state, par, recipe.mostSolutions(par));
  const puzzle = solutions && measure(state, solutions, (after) => solver.isLost(after));
  return puzzle && isClean(puzzle) ? puzzle : undefined;
}

/** Good boards that are one move before `grid` and have the given par, best first. */
function* stepsBack(grid: Grid, par: number, growth: Growth): Work<PuzzleStats[]> {
  const { recipe, effort, finalPar, random } = growth;
  const isPromising = par === finalPar ? recipe.theme : (recipe.isPromising ?? (() => true));
  const choices: PuzzleStats[] = [];
  // A last move is chosen blindly, or all of a pack's puzzles would end alike.
  const wanted = par === 1 ? 1 : effort.choices;
  for (let tries = 0; tries < MOST_TRIES && choices.length < wanted; tries++) {
    const before = reverseMove(grid, recipe, random);
    const puzzle = before && measureIfGood(before, par, growth);
    if (puzzle && isPromising(puzzle)) choices.push(puzzle);
    yield;
  }
  return choices.sort((first, second) => quality(second, recipe) - quality(first, recipe));
}

/** A clean puzzle on the recipe's theme, or nothing if this one met too many dead ends. */
export function* grow(
  recipe: Recipe,
  par: number,
  effort: Effort,
  random: SeededRandom,
): Work<Grid | undefined> {
  const columns = random.between(...recipe.columns);
  const growth = {
    recipe,
    effort,
    finalPar: par,
    solver: new QuickSolver(columns, effort.solverSteps),
    random,
  };
  let stepsLeft = STEPS_PER_TURN * par;
  function* growFrom(grid: Grid, turns: number): Work<Grid | undefined> {
    if (turns === par) return trim(grid);
    if (stepsLeft-- < par - turns) return undefined;
    const choices = yield* stepsBack(grid, turns + 1, growth);
    for (const { state } of choices.slice(0, 2)) {
      const grown = yield* growFrom(state, turns + 1);
      if (grown) return grown;
    }
    return undefined;
  }
  return yield* growFrom(toGrid(Array.from({ length: columns }, () => [])), 0);
}
