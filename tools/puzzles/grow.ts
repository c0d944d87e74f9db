// Grows a puzzle backwards from the empty board, one turn of par at a time. A long board built in one go nearly
// always has a short cut, so each step tries several moves, proves each, and keeps the best.
import { countTiles, formatBoard, freeCells, type Grid } from '../../src/games/turn/rules/grid.ts';
import { Dice } from './random.ts';
import type { Recipe, Rung } from './recipes.ts';
import { toDraft, toGrid, trim, undoMove } from './reverse-move.ts';
import { Screen } from './solutions.ts';
import { type Proved, prove, type Study, startPuzzle, study } from './stats.ts';
import { lookAlike, silhouette } from './variants.ts';

/** More free tiles than this are too many to reason about, and soon too many to search. */
const MOST_FREE = 10;

/** A step chooses among this many good moves. With more, every puzzle would find the same few tricks. */
const CHOICES = 8;
const MOST_TRIES = 100;

/** How many steps a puzzle may take for each turn of par, counting those that it takes back. */
const STEPS_PER_TURN = 2;

/** One idea, and a par that comes from thinking: at most one turn, or one in four, spins a tile further. */
export function isClean({ ideas, spins, par }: Study): boolean {
  return ideas.length === 1 && spins <= Math.max(1, par / 4);
}

/** The ups and downs of the skyline. A heap is easier to read than towers, and its tiles interact more. */
function raggedness(grid: Grid): number {
  const heights = toDraft(grid).map((column) => column.length);
  return heights.reduce((sum, height, column) => sum + Math.abs(height - (heights[column - 1] ?? height)), 0);
}

function merit(puzzle: Study, recipe: Recipe): number {
  const depth = puzzle.trappedTurns + (puzzle.greedyClears ? 0 : 0.5);
  const clutter = 1.5 * puzzle.spins + 1.5 * Math.log2(puzzle.solutions) + raggedness(puzzle.state) / 4;
  return depth - clutter + recipe.bonus(puzzle);
}

function studyIfGood(grid: Grid, recipe: Recipe, par: number, screen: Screen): Study | undefined {
  if (countTiles(grid) > recipe.mostTiles(par) || freeCells(grid).length > MOST_FREE) return undefined;
  const state = startPuzzle(formatBoard(grid));
  const solutions = screen.solutions(state, par, recipe.mostSolutions(par));
  const puzzle = solutions && study(state, solutions, (after) => screen.isLost(after));
  return puzzle && isClean(puzzle) ? puzzle : undefined;
}

interface Growth {
  readonly recipe: Recipe;
  readonly finalPar: number;
  readonly screen: Screen;
  readonly dice: Dice;
}

/** Good boards that are one move before `grid` and have the given par, best first. */
function stepsBack(grid: Grid, par: number, { recipe, finalPar, screen, dice }: Growth): Study[] {
  const isOnCourse = par === finalPar ? recipe.theme : (recipe.course ?? (() => true));
  const choices: Study[] = [];
  // A last move is chosen blindly, or all of a pack's puzzles would end alike.
  const wanted = par === 1 ? 1 : CHOICES;
  for (let tries = 0; tries < MOST_TRIES && choices.length < wanted; tries++) {
    const before = undoMove(grid, recipe, dice);
    const puzzle = before && studyIfGood(before, recipe, par, screen);
    if (puzzle && isOnCourse(puzzle)) choices.push(puzzle);
  }
  return choices.sort((first, second) => merit(second, recipe) - merit(first, recipe));
}

/** A clean puzzle on the recipe's theme, or nothing if this one met too many dead ends. */
export function grow(recipe: Recipe, par: number, dice: Dice): Grid | undefined {
  const columns = dice.between(...recipe.columns);
  const growth = { recipe, finalPar: par, screen: new Screen(columns), dice };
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

/** A rung that is still not full after this many puzzles for each place has a recipe that cannot be met. */
const MOST_GROWN = 200;

export function areVariants(first: Study, second: Study): boolean {
  return first.ideas.some((idea) => second.ideas.includes(idea)) || lookAlike(first.state, second.state);
}

/** Puzzles of one par on the pack's theme. Each is grown apart, so that none is another with a move added. */
function* candidates(recipe: Recipe, { par, count }: Rung, seed: string): Generator<Proved> {
  const dice = new Dice(seed, `${recipe.id} ${par}`);
  for (let grown = 0; grown < MOST_GROWN * count; grown++) {
    const grid = grow(recipe, par, dice);
    const puzzle = grid && prove(formatBoard(grid));
    if (puzzle && puzzle.par !== par)
      throw new Error(`The two searches disagree on ${formatBoard(puzzle.state)}.`);
    if (puzzle && recipe.theme(puzzle)) yield puzzle;
  }
  throw new Error(`${recipe.id} has too few puzzles of par ${par}. Loosen its recipe.`);
}

/** A pack's puzzles, easiest first. None is a variant of an earlier one, and each has an outline of its own. */
export function choosePack(recipe: Recipe, earlier: readonly Study[], seed: string): Proved[] {
  const pack: Proved[] = [];
  const isNew = (puzzle: Study): boolean =>
    pack.every((other) => silhouette(other.state) !== silhouette(puzzle.state)) &&
    [...earlier, ...pack].every((other) => !areVariants(other, puzzle));

  for (const rung of recipe.rungs) {
    const wanted = pack.length + rung.count;
    for (const puzzle of candidates(recipe, rung, seed)) {
      if (isNew(puzzle)) pack.push(puzzle);
      if (pack.length === wanted) break;
    }
  }
  return pack.sort((a, b) => a.par - b.par || a.difficulty - b.difficulty);
}
