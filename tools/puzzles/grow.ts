// Grows a puzzle backwards from the empty board, one turn of par at a time. A long board built in one go nearly
// always has a short cut, so each step tries several moves, proves each, and keeps the best.
import { countTiles, formatBoard, freeCells, type Grid } from '../../src/games/turn/rules/grid.ts';
import { SeededRandom } from './random.ts';
import type { ParGroup, Recipe } from './recipes.ts';
import { reverseMove, toDraft, toGrid, trim } from './reverse-move.ts';
import { QuickSolver } from './solutions.ts';
import { measure, type Proved, type PuzzleStats, prove, startPuzzle } from './stats.ts';
import { lookAlike, outline } from './variants.ts';

/** More free tiles than this are too many to reason about, and soon too many to search. */
const MOST_FREE = 10;

/** A step chooses among this many good moves. With more, every puzzle would find the same few tricks. */
const CHOICES = 8;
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

function measureIfGood(
  grid: Grid,
  recipe: Recipe,
  par: number,
  solver: QuickSolver,
): PuzzleStats | undefined {
  if (countTiles(grid) > recipe.mostTiles(par) || freeCells(grid).length > MOST_FREE) return undefined;
  const state = startPuzzle(formatBoard(grid));
  const solutions = solver.solutions(state, par, recipe.mostSolutions(par));
  const puzzle = solutions && measure(state, solutions, (after) => solver.isLost(after));
  return puzzle && isClean(puzzle) ? puzzle : undefined;
}

interface Growth {
  readonly recipe: Recipe;
  readonly finalPar: number;
  readonly solver: QuickSolver;
  readonly random: SeededRandom;
}

/** Good boards that are one move before `grid` and have the given par, best first. */
function stepsBack(grid: Grid, par: number, { recipe, finalPar, solver, random }: Growth): PuzzleStats[] {
  const isPromising = par === finalPar ? recipe.theme : (recipe.isPromising ?? (() => true));
  const choices: PuzzleStats[] = [];
  // A last move is chosen blindly, or all of a pack's puzzles would end alike.
  const wanted = par === 1 ? 1 : CHOICES;
  for (let tries = 0; tries < MOST_TRIES && choices.length < wanted; tries++) {
    const before = reverseMove(grid, recipe, random);
    const puzzle = before && measureIfGood(before, recipe, par, solver);
    if (puzzle && isPromising(puzzle)) choices.push(puzzle);
  }
  return choices.sort((first, second) => quality(second, recipe) - quality(first, recipe));
}

/** A clean puzzle on the recipe's theme, or nothing if this one met too many dead ends. */
function grow(recipe: Recipe, par: number, random: SeededRandom): Grid | undefined {
  const columns = random.between(...recipe.columns);
  const growth = { recipe, finalPar: par, solver: new QuickSolver(columns), random };
  let stepsLeft = STEPS_PER_TURN * par;
  const growFrom = (grid: Grid, turns: number): Grid | undefined => {
    if (turns === par) return trim(grid);
    if (stepsLeft-- < par - turns) return undefined;
    for (const { state } of stepsBack(grid, turns + 1, growth).slice(0, 2)) {
      const grown = growFrom(state, turns + 1);
      if (grown) return grown;
    }
    return undefined;
  };
  return growFrom(toGrid(Array.from({ length: columns }, () => [])), 0);
}

/** A group that is still not full after this many puzzles for each place has a recipe that cannot be met. */
const MOST_GROWN = 200;

export function areVariants(first: PuzzleStats, second: PuzzleStats): boolean {
  return first.ideas.some((idea) => second.ideas.includes(idea)) || lookAlike(first.state, second.state);
}

/** Puzzles of one par on the pack's theme. Each is grown apart, so that none is another with a move added. */
function* candidates(recipe: Recipe, { par, count }: ParGroup, seed: string): Generator<Proved> {
  const random = new SeededRandom(seed, `${recipe.id} ${par}`);
  for (let grown = 0; grown < MOST_GROWN * count; grown++) {
    const grid = grow(recipe, par, random);
    const puzzle = grid && prove(formatBoard(grid));
    if (puzzle && puzzle.par !== par)
      throw new Error(`The two searches disagree on ${formatBoard(puzzle.state)}.`);
    if (puzzle && recipe.theme(puzzle)) yield puzzle;
  }
  throw new Error(`${recipe.id} has too few puzzles of par ${par}. Loosen its recipe.`);
}

/** A pack's puzzles, easiest first. None is a variant of an earlier one, and each has an outline of its own. */
export function choosePack(recipe: Recipe, earlier: readonly PuzzleStats[], seed: string): Proved[] {
  const pack: Proved[] = [];
  const isNew = (puzzle: PuzzleStats): boolean =>
    pack.every((other) => outline(other.state) !== outline(puzzle.state)) &&
    [...earlier, ...pack].every((other) => !areVariants(other, puzzle));

  for (const group of recipe.groups) {
    const wanted = pack.length + group.count;
    for (const puzzle of candidates(recipe, group, seed)) {
      if (isNew(puzzle)) pack.push(puzzle);
      if (pack.length === wanted) break;
    }
  }
  return pack.sort((a, b) => a.par - b.par || a.difficulty - b.difficulty);
}
