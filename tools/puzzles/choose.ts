import { formatBoard } from '../../src/games/turn/rules/grid.ts';
import { grow } from './grow.ts';
import { type Proved, prove } from './prove.ts';
import { Dice } from './random.ts';
import type { Recipe, Rung } from './recipes.ts';
import type { Study } from './stats.ts';
import { lookAlike, silhouette } from './variants.ts';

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
