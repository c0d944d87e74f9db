import { finish } from '../../src/core/pausable-work.ts';
import { formatBoard } from '../../src/games/turn/rules/grid.ts';
import { type Effort, grow } from '../../src/games/turn/search/puzzles/generator/grow.ts';
import { SeededRandom } from '../../src/games/turn/search/puzzles/generator/random.ts';
import type { PuzzleStats } from '../../src/games/turn/search/puzzles/generator/stats.ts';
import { lookAlike, outline } from '../../src/games/turn/search/puzzles/generator/variants.ts';
import { type Proved, prove } from './prove.ts';
import type { PackRecipe, ParGroup } from './recipes.ts';

/**
 * More free tiles are too many to reason about, and soon too many to search. With more choices, every puzzle would
 * find the same few tricks.
 */
const EFFORT: Effort = { mostFreeTiles: () => 10, choices: 8, solverSteps: 10_000_000 };

/** A group that is still not full after this many puzzles for each place has a recipe that cannot be met. */
const MOST_GROWN = 200;

export function areVariants(first: PuzzleStats, second: PuzzleStats): boolean {
  return first.ideas.some((idea) => second.ideas.includes(idea)) || lookAlike(first.state, second.state);
}

/** Puzzles of one par on the pack's theme. Each is grown apart, so that none is another with a move added. */
function* candidates(recipe: PackRecipe, { par, count }: ParGroup, seed: string): Generator<Proved> {
  const random = new SeededRandom(seed, `${recipe.id} ${par}`);
  for (let grown = 0; grown < MOST_GROWN * count; grown++) {
    const grid = finish(grow(recipe, par, EFFORT, random));
    const puzzle = grid && prove(formatBoard(grid));
    if (puzzle && puzzle.par !== par)
      throw new Error(`The two searches disagree on ${formatBoard(puzzle.state)}.`);
    if (puzzle && recipe.theme(puzzle)) yield puzzle;
  }
  throw new Error(`${recipe.id} has too few puzzles of par ${par}. Loosen its recipe.`);
}

/** A pack's puzzles, easiest first. None is a variant of an earlier one, and each has an outline of its own. */
export function choosePack(recipe: PackRecipe, earlier: readonly PuzzleStats[], seed: string): Proved[] {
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
