// Makes a puzzle from a date, quickly enough to do on the player's device. Everyone must get the same one in every
// release, so nothing here or in `generator/` may change what a date gives.
import type { Work } from '../../../../core/pausable-work.ts';
import { formatBoard } from '../../rules/grid.ts';
import { type Effort, grow, type Recipe } from './generator/grow.ts';
import { SeededRandom } from './generator/random.ts';
import { startPuzzle } from './generator/stats.ts';
import { solve } from './solve.ts';

/** Every daily puzzle has a cascade and a trap, and is not cleared by taking the biggest match each time. */
const RECIPE: Recipe = {
  columns: [5, 6],
  mostRows: 7,
  mostTiles: (par) => 2 * par + 10,
  mostSolutions: (par) => par + 1,
  cascades: 25,
  misses: 25,
  decoys: 40,
  theme: (puzzle) =>
    puzzle.tiles >= 12 && puzzle.longestCascade >= 2 && puzzle.trappedTurns > 0 && !puzzle.greedyClears,
  bonus: (puzzle) => Math.min(puzzle.cascadeWaves, 2) + Math.min(puzzle.sidesteps, 1),
};

const LONGEST_SHORT_PAR = 5;

/** A short puzzle has few turns in which to meet the theme, and is cheap enough to choose with more care. */
const SHORT: [Recipe, Effort] = [
  { ...RECIPE, cascades: 40, misses: 15, decoys: 60 },
  { mostFreeTiles: (par) => par + 2, choices: 4, solverSteps: 1_000_000 },
];
const LONG: [Recipe, Effort] = [
  RECIPE,
  { mostFreeTiles: (par) => par + 1, choices: 2, solverSteps: 1_000_000 },
];

/** The board of a date's puzzle, whose par the solver has proved. Most first tries give one. */
export function* makeDailyPuzzle({ date, par }: { date: string; par: number }): Work<string> {
  const [recipe, effort] = par <= LONGEST_SHORT_PAR ? SHORT : LONG;
  const random = new SeededRandom(date, 'daily puzzle');
  for (;;) {
    const grid = yield* grow(recipe, par, effort, random);
    if (!grid) continue;
    const board = formatBoard(grid);
    const verdict = yield* solve(startPuzzle(board));
    if (verdict.kind === 'solved' && verdict.moves.length === par) return board;
  }
}
